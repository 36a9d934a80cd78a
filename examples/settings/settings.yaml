# The platform's settings. They open to team-a all that the other examples name.
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data:
  allowedRegions: [eu-*]
  allowedRanges: [10.0.0.0/8, 100.64.0.0/10]
  tags: {managed-by: platform}
  roles: {create: true}
  # A labelled object of one of these kinds keeps its network from being deleted.
  consumers:
  - {apiVersion: eks.aws.upbound.io/v1beta2, kind: Cluster}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane}
  - {apiVersion: kops.k8s.io/v1alpha2, kind: Cluster}
  access:
  - namespaces: [team-a]
    resources:
    - vpc-0123456789abcdef0
    - vpc-0123456789abcdef1
    - tgw-0123456789abcdef0
    - tgw-rtb-0123456789abcdef0
    - tgw-rtb-0123456789abcdef1
    - vpce-0123456789abcdef1
    - vpce-0123456789abcdef2
    - eipalloc-0123456789abcdef0
    - eipalloc-0123456789abcdef1
    - ipam-pool-0123456789abcdef0
    - arn:aws:s3:::example-flow-logs/team-a*
    acceptPeering: [vpc-0123456789abcdef1]
