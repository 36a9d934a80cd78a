apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: issue-44, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: Single}
  tiers:
  - {name: private, availabilityZones: [eu-west-1a],
     cidrBlocks: {eu-west-1a: 10.0.1.0/24}}
  - {name: public, type: Public, mapPublicIpOnLaunch: false, availabilityZones: [eu-west-1a, eu-west-1b],
     cidrBlocks: {eu-west-1a: 10.0.101.0/24, eu-west-1b: 10.0.102.0/24}}
  - {name: database, subnetGroups: [RDS],
     cidrBlocks: {eu-west-1a: 10.0.21.0/24, eu-west-1b: 10.0.22.0/24, eu-west-1c: 10.0.23.0/24}}
