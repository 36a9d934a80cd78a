# The kinds that the function composes. On Crossplane v2 a provider's kind may have no CRD until a policy names it.
apiVersion: apiextensions.crossplane.io/v1alpha1
kind: ManagedResourceActivationPolicy
metadata:
  name: netclaim-upjet
spec:
  activate:
  - defaultnetworkacls.ec2.aws.upbound.io
  - defaultsecuritygroups.ec2.aws.upbound.io
  - egressonlyinternetgateways.ec2.aws.upbound.io
  - eips.ec2.aws.upbound.io
  - flowlogs.ec2.aws.upbound.io
  - groups.cloudwatchlogs.aws.upbound.io
  - internetgateways.ec2.aws.upbound.io
  - natgateways.ec2.aws.upbound.io
  - networkaclrules.ec2.aws.upbound.io
  - networkacls.ec2.aws.upbound.io
  - rolepolicies.iam.aws.upbound.io
  - roles.iam.aws.upbound.io
  - routes.ec2.aws.upbound.io
  - routetableassociations.ec2.aws.upbound.io
  - routetables.ec2.aws.upbound.io
  - securitygroupegressrules.ec2.aws.upbound.io
  - securitygroupingressrules.ec2.aws.upbound.io
  - securitygroups.ec2.aws.upbound.io
  - subnetgroups.elasticache.aws.upbound.io
  - subnetgroups.rds.aws.upbound.io
  - subnets.ec2.aws.upbound.io
  - transitgatewayroutetableassociations.ec2.aws.upbound.io
  - transitgatewayroutetablepropagations.ec2.aws.upbound.io
  - transitgatewayvpcattachments.ec2.aws.upbound.io
  - vpcdhcpoptions.ec2.aws.upbound.io
  - vpcdhcpoptionsassociations.ec2.aws.upbound.io
  - vpcendpointroutetableassociations.ec2.aws.upbound.io
  - vpcendpoints.ec2.aws.upbound.io
  - vpcendpointsecuritygroupassociations.ec2.aws.upbound.io
  - vpcendpointsubnetassociations.ec2.aws.upbound.io
  - vpcipv4cidrblockassociations.ec2.aws.upbound.io
  - vpcpeeringconnections.ec2.aws.upbound.io
  - vpcs.ec2.aws.upbound.io
  - vpcpeeringconnectionaccepters.ec2.aws.upbound.io
  - vpngatewayroutepropagations.ec2.aws.upbound.io
  - vpngateways.ec2.aws.upbound.io
