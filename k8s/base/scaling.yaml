apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rulekeeper
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: rulekeeper
  minReplicas: 2
  maxReplicas: 20
  metrics:
    # Half a core. A worker can use one, so this leaves room for the loss of one pod in two.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 100
  behavior:
    # The watchers of a pod that goes all reconnect at once.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - type: Pods
          value: 1
          periodSeconds: 120
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rulekeeper
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: rulekeeper
