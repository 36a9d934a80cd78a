# `make packages` puts its REGISTRY and VERSION in place of registry.example.com/netclaim and v0.0.0.
apiVersion: meta.pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: configuration-netclaim-upjet
  annotations:
    meta.crossplane.io/source: github.com/netclaim/netclaim
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: AWS networks for Kubernetes clusters. NetworkClaim and XNetwork, built with provider-upjet-aws.
    meta.crossplane.io/readme: Tested on Crossplane v2.3.0 and v2.4.3, against a mock AWS.
spec:
  crossplane:
    version: ">=v2.3.0"
  dependsOn:
  - apiVersion: pkg.crossplane.io/v1
    kind: Function
    package: registry.example.com/netclaim/function-netclaim
    version: ">=v0.0.0"
  - apiVersion: pkg.crossplane.io/v1
    kind: Provider
    package: registry.example.com/netclaim/provider-netclaim
    version: ">=v0.0.0"
  - apiVersion: pkg.crossplane.io/v1
    kind: Provider
    package: xpkg.crossplane.io/crossplane-contrib/provider-aws-ec2
    version: ">=v2.6.0"
