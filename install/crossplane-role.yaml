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
- apiGroups: [ec2.aws.upbound.io, ec2.aws.m.upbound.io]
  resources:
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
  resources: [addresspools]
  verbs: [get, list, watch]
- apiGroups: [apiextensions.crossplane.io]
  resources: [environmentconfigs]
  verbs: [get, list, watch]
