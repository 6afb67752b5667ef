# The service with a Redis of its own.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rulekeeper
resources: [base]
components: [redis]
