apiVersion: v1
kind: Service
metadata:
  name: rulekeeper
spec:
  selector:
    app.kubernetes.io/name: rulekeeper
  ports:
    - name: http
      port: 8080
      targetPort: http
---
# Headless, as a gRPC connection stays with one pod: clients find them all and take turns.
apiVersion: v1
kind: Service
metadata:
  name: rulekeeper-grpc
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: rulekeeper
  ports:
    - name: grpc
      port: 50051
      targetPort: grpc
      appProtocol: grpc
