# Locust against the service in this namespace. The Job fails if the run does.
apiVersion: batch/v1
kind: Job
metadata:
  name: loadtest
spec:
  backoffLimit: 0
  activeDeadlineSeconds: 900
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      labels:
        app.kubernetes.io/name: loadtest
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: locust
          image: rulekeeper-loadtest
          args:
            - Table
            - --headless
            - --only-summary
            - --host=http://rulekeeper:8080
            - --grpc-address=dns:///rulekeeper-grpc:50051
            - --users=100
            - --spawn-rate=10
            - --run-time=5m
            - --stop-timeout=15
            - --max-p99=1000
          env:
            - name: LOADTEST_API_KEY
              valueFrom:
                secretKeyRef:
                  name: loadtest
                  key: api-key
          resources:
            requests:
              cpu: "1"
              memory: 1Gi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir: {}
