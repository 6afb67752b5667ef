apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
  labels: &labels
    app.kubernetes.io/name: redis
spec:
  serviceName: redis
  # A second would be a separate store, not a replica.
  replicas: 1
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: redis
          image: redis:7.2-bookworm
          command: [sh, /etc/redis/start.sh]
          # Half the container's memory: a rewrite of the file forks, and can copy every page.
          args: [--maxmemory, 1gb]
          workingDir: /data
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef:
                  name: rulekeeper
                  key: redis-password
          ports:
            - name: redis
              containerPort: 6379
          readinessProbe:
            exec:
              command: [redis-cli, -e, ping]
            periodSeconds: 3
            timeoutSeconds: 3
          # Not a ping, which fails for as long as the data is loading.
          livenessProbe:
            tcpSocket:
              port: redis
            initialDelaySeconds: 60
            periodSeconds: 10
          resources:
            requests:
              cpu: 250m
              memory: 2Gi
            limits:
              memory: 2Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
            - name: start
              mountPath: /etc/redis
              readOnly: true
      volumes:
        - name: start
          configMap:
            name: redis
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 10Gi
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  # Not headless: the address outlives the pod, so no caller waits on a stale DNS answer.
  selector:
    app.kubernetes.io/name: redis
  ports:
    - name: redis
      port: 6379
      targetPort: redis
