# An example for REST: change the host, and label the controller's namespace rulekeeper/client=true.
# The annotations are ingress-nginx's. Another controller needs the same effects in its own terms.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: rulekeeper
  annotations:
    # Events go out as they happen. A quiet watch has a comment every 15 seconds.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "60"
    # Imports are large, and are read as they come.
    nginx.ingress.kubernetes.io/proxy-body-size: 256m
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    # An EventSource has its token in the URL.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
spec:
  ingressClassName: nginx
  tls:
    - hosts: [rulekeeper.example.com]
      secretName: rulekeeper-tls
  rules:
    - host: rulekeeper.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: rulekeeper
                port:
                  name: http
