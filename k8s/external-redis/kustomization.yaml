# The service with a Redis that you run: its URL is the Secret's `redis-url`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rulekeeper
resources:
  - ../base
  - network-policy.yaml
patches:
  - path: url.yaml
