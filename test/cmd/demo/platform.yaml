# What a platform team would have set up before it applies examples/platform.

# On a real cluster the upjet provider defines this kind. Here it has no schema and no controller, so a Cluster is
# stored and nothing is built for it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clusters.eks.aws.upbound.io}
spec:
  group: eks.aws.upbound.io
  names: {kind: Cluster, plural: clusters}
  scope: Cluster
  versions:
  - name: v1beta2
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
# On a real cluster Crossplane's RBAC manager grants this.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: demo:platform
  labels: {rbac.crossplane.io/aggregate-to-crossplane: "true"}
rules:
- {apiGroups: [platform.example.org, eks.aws.upbound.io], resources: ["*"], verbs: ["*"]}
---
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data:
  consumers:
  - {apiVersion: eks.aws.upbound.io/v1beta2, kind: Cluster}
  # The tutorial adds an entry to this list.
  access: []
