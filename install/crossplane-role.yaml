# What Crossplane needs in order to compose networks. With its RBAC manager off, bind this role to its ServiceAccount.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: netclaim:crossplane
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
- apiGroups: [ec2.aws.crossplane.io]
  resources:
  - addresses
  - flowlogs
  - internetgateways
  - natgateways
  - routes
  - routetables
  - securitygrouprules
  - securitygroups
  - subnets
  - transitgatewayvpcattachments
  - vpccidrblocks
  - vpcendpoints
  - vpcpeeringconnections
  - vpcs
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [cache.aws.crossplane.io]
  resources: [cachesubnetgroups]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [cloudwatchlogs.aws.crossplane.io]
  resources: [loggroups]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [database.aws.crossplane.io]
  resources: [dbsubnetgroups]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [iam.aws.crossplane.io, iam.aws.upbound.io, iam.aws.m.upbound.io]
  resources: [rolepolicies, roles]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [cloudwatchlogs.aws.upbound.io, cloudwatchlogs.aws.m.upbound.io]
  resources: [groups]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [elasticache.aws.upbound.io, elasticache.aws.m.upbound.io, rds.aws.upbound.io, rds.aws.m.upbound.io]
  resources: [subnetgroups]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [ec2.aws.upbound.io, ec2.aws.m.upbound.io]
  resources:
  - defaultnetworkacls
  - defaultsecuritygroups
  - egressonlyinternetgateways
  - eips
  - flowlogs
  - internetgateways
  - natgateways
  - networkaclrules
  - networkacls
  - routes
  - routetableassociations
  - routetables
  - securitygroupegressrules
  - securitygroupingressrules
  - securitygroups
  - subnets
  - transitgatewayroutetableassociations
  - transitgatewayroutetablepropagations
  - transitgatewayvpcattachments
  - vpcdhcpoptions
  - vpcdhcpoptionsassociations
  - vpcendpointroutetableassociations
  - vpcendpoints
  - vpcendpointsecuritygroupassociations
  - vpcendpointsubnetassociations
  - vpcipv4cidrblockassociations
  - vpcpeeringconnections
  - vpcs
  - vpcpeeringconnectionaccepters
  - vpngatewayroutepropagations
  - vpngateways
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [netclaim.dev, m.netclaim.dev]
  resources: [addressleases, networksurveys]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apiextensions.crossplane.io, protection.crossplane.io]
  resources: [clusterusages, usages]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [netclaim.dev]
  resources: [addresspools, providerconfigs]
  verbs: [get, list, watch]
- apiGroups: [apiextensions.crossplane.io]
  resources: [environmentconfigs]
  verbs: [get, list, watch]
