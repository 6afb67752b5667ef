apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rulekeeper
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: rulekeeper
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels:
              rulekeeper/client: "true"
      ports:
        - port: http
        - port: grpc
    # This port asks for no key.
    - from:
        - namespaceSelector:
            matchLabels:
              rulekeeper/monitoring: "true"
      ports:
        - port: metrics
  # DNS, wherever the cluster runs it. The way to Redis is opened with each kind of Redis.
  egress:
    - ports:
        - port: 53
          protocol: UDP
        - port: 53
          protocol: TCP
