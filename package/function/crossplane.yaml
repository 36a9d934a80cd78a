apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-netclaim
  annotations:
    meta.crossplane.io/source: github.com/netclaim/netclaim
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Composes an AWS network that a Kubernetes cluster can be put in.
    meta.crossplane.io/readme: Tested on Crossplane v1.20.5, v2.3.0 and v2.4.3, against a mock AWS.
spec:
  crossplane:
    version: ">=v1.20.0"
  capabilities: [composition]
