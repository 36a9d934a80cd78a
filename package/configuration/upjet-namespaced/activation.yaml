# The kinds that the function composes. On Crossplane v2 a provider's kind may have no CRD until a policy names it.
apiVersion: apiextensions.crossplane.io/v1alpha1
kind: ManagedResourceActivationPolicy
metadata:
  name: netclaim-upjet-namespaced
spec:
  activate:
  - defaultnetworkacls.ec2.aws.m.upbound.io
  - defaultsecuritygroups.ec2.aws.m.upbound.io
  - egressonlyinternetgateways.ec2.aws.m.upbound.io
  - eips.ec2.aws.m.upbound.io
  - flowlogs.ec2.aws.m.upbound.io
  - groups.cloudwatchlogs.aws.m.upbound.io
  - internetgateways.ec2.aws.m.upbound.io
  - natgateways.ec2.aws.m.upbound.io
  - networkaclrules.ec2.aws.m.upbound.io
  - networkacls.ec2.aws.m.upbound.io
  - rolepolicies.iam.aws.m.upbound.io
  - roles.iam.aws.m.upbound.io
  - routes.ec2.aws.m.upbound.io
  - routetableassociations.ec2.aws.m.upbound.io
  - routetables.ec2.aws.m.upbound.io
  - securitygroupegressrules.ec2.aws.m.upbound.io
  - securitygroupingressrules.ec2.aws.m.upbound.io
  - securitygroups.ec2.aws.m.upbound.io
  - subnetgroups.elasticache.aws.m.upbound.io
  - subnetgroups.rds.aws.m.upbound.io
  - subnets.ec2.aws.m.upbound.io
  - transitgatewayroutetableassociations.ec2.aws.m.upbound.io
  - transitgatewayroutetablepropagations.ec2.aws.m.upbound.io
  - transitgatewayvpcattachments.ec2.aws.m.upbound.io
  - vpcdhcpoptions.ec2.aws.m.upbound.io
  - vpcdhcpoptionsassociations.ec2.aws.m.upbound.io
  - vpcendpointroutetableassociations.ec2.aws.m.upbound.io
  - vpcendpoints.ec2.aws.m.upbound.io
  - vpcendpointsecuritygroupassociations.ec2.aws.m.upbound.io
  - vpcendpointsubnetassociations.ec2.aws.m.upbound.io
  - vpcipv4cidrblockassociations.ec2.aws.m.upbound.io
  - vpcpeeringconnections.ec2.aws.m.upbound.io
  - vpcs.ec2.aws.m.upbound.io
  - vpcpeeringconnectionaccepters.ec2.aws.m.upbound.io
  - vpngatewayroutepropagations.ec2.aws.m.upbound.io
  - vpngateways.ec2.aws.m.upbound.io
