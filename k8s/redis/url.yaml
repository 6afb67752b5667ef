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
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: rulekeeper
                  key: redis-password
            - name: RULEKEEPER_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379
