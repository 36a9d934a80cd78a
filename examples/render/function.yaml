# The Development runtime calls a function that already runs at localhost:9443, so the package is never pulled.
# v1.16 takes no other version of this kind.
apiVersion: pkg.crossplane.io/v1beta1
kind: Function
metadata:
  name: function-netclaim
  annotations: {render.crossplane.io/runtime: Development}
spec:
  package: registry.example.org/netclaim/function-netclaim:v0.0.0
