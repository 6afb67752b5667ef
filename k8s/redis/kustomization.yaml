# One Redis that writes each command to disk before it answers.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - stateful-set.yaml
  - network-policy.yaml
configMapGenerator:
  - name: redis
    files: [start.sh]
patches:
  - path: url.yaml
