apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-netclaim
  annotations:
    meta.crossplane.io/source: github.com/netclaim/netclaim
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Surveys AWS networks and hands out address ranges. It never writes to AWS.
    meta.crossplane.io/readme: Tested on Crossplane v1.20.5, v2.3.0 and v2.4.3, against a mock AWS.
# It watches all of its kinds from the start, so it does not declare safe-start, which would leave them inactive.
spec:
  crossplane:
    version: ">=v1.20.0"
