# Crossplane lets a provider do all but delete its own kinds, and a range is freed by deleting its allocation.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: netclaim:provider
rules:
- apiGroups: [netclaim.dev]
  resources: [addressallocations]
  verbs: [delete]
# The metrics describe each network's status.
- apiGroups: [aws.netclaim.dev]
  resources: [xnetworks, networks]
  verbs: [list]
---
# A provider's ServiceAccount is named after its revision, and so changes with each upgrade. If a
# DeploymentRuntimeConfig gives it a fixed name, bind that alone.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: netclaim:provider
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: netclaim:provider
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:serviceaccounts:crossplane-system
