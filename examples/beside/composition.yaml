# netclaim builds no DNS zones, resolvers or VPN connections. A platform composes such things in a later step, from the
# network's status. A claim picks this Composition with `compositionRef: {name: network-with-dns}`.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: network-with-dns}
spec:
  compositeTypeRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork}
  writeConnectionSecretsToNamespace: crossplane-system
  mode: Pipeline
  pipeline:
  - step: network
    functionRef: {name: function-netclaim}
  - step: dns
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: private-zone
        base:
          apiVersion: route53.aws.crossplane.io/v1alpha1
          kind: HostedZone
          spec:
            forProvider:
              config: {privateZone: true}
        patches:
        - fromFieldPath: spec.claimRef.name
          toFieldPath: spec.forProvider.name
          transforms: [{type: string, string: {type: Format, fmt: "%s.internal"}}]
        # The zone is not composed until the network has published these.
        - {fromFieldPath: status.vpcId, toFieldPath: spec.forProvider.vpc.vpcId, policy: {fromFieldPath: Required}}
        - {fromFieldPath: status.region, toFieldPath: spec.forProvider.vpc.vpcRegion, policy: {fromFieldPath: Required}}
        - {fromFieldPath: status.providerConfigName, toFieldPath: spec.providerConfigRef.name, policy: {fromFieldPath: Required}}
