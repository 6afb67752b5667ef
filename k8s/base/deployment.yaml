apiVersion: apps/v1
kind: Deployment
metadata:
  name: rulekeeper
  labels: &labels
    app.kubernetes.io/name: rulekeeper
spec:
  # No `replicas`: the autoscaler owns the number.
  selector:
    matchLabels: *labels
  minReadySeconds: 5
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      # A Service's links are variables named RULEKEEPER_…, which could pass for settings.
      enableServiceLinks: false
      # More than the drain and the grace together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: rulekeeper
          image: rulekeeper
          args: [serve]
          envFrom:
            - configMapRef:
                name: rulekeeper
          env:
            - name: RULEKEEPER_SECRET_FILE
              value: /etc/rulekeeper/secret
            - name: RULEKEEPER_API_KEYS_FILE
              value: /etc/rulekeeper/api-keys
            - name: RULEKEEPER_STATELESS_KEYS
              valueFrom:
                secretKeyRef:
                  name: rulekeeper
                  key: stateless-keys
                  optional: true
          ports:
            - name: http
              containerPort: 8080
            - name: grpc
              containerPort: 50051
            - name: metrics
              containerPort: 9090
          # No probe asks Redis: the stateless verbs outlive it.
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          # No CPU limit: throttling would stall every call of a worker at once.
          resources:
            requests:
              cpu: 500m
              memory: 512Mi
            limits:
              memory: 2Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: secrets
              mountPath: /etc/rulekeeper
              readOnly: true
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: secrets
          secret:
            secretName: rulekeeper
            defaultMode: 0440
            items:
              - key: secret
                path: secret
              - key: api-keys
                path: api-keys
        - name: tmp
          emptyDir:
            sizeLimit: 256Mi
