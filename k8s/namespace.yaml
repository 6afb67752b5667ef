# It is in no kustomization, so that `kubectl delete -k` leaves the Secret and Redis's volume.
apiVersion: v1
kind: Namespace
metadata:
  name: rulekeeper
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
