apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rulekeeper-to-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: rulekeeper
  policyTypes: [Egress]
  egress:
    # The usual ports of Redis, Redis over TLS and Sentinel, at any address. Narrow it with `to`.
    - ports:
        - port: 6379
        - port: 6380
        - port: 26379
