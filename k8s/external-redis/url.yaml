apiVersion: apps/v1
kind: Deployment
metadata:
  name: rulekeeper
spec:
  template:
    spec:
      containers:
        - name: rulekeeper
          env:
            - name: RULEKEEPER_REDIS_URL
              valueFrom:
                secretKeyRef:
                  name: rulekeeper
                  key: redis-url
