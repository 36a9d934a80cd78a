apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: issue-46, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: None}
  tiers:
  - {name: public, type: Public, mapPublicIpOnLaunch: false,
     cidrBlocks: {eu-west-1a: 10.0.0.0/22, eu-west-1b: 10.0.4.0/22, eu-west-1c: 10.0.8.0/22}}
  - {name: database, type: Isolated, subnetGroups: [RDS], availabilityZones: [eu-west-1a, eu-west-1b],
     cidrBlocks: {eu-west-1a: 10.0.128.0/24, eu-west-1b: 10.0.129.0/24}}
  - {name: elasticache, type: Isolated, subnetGroups: [ElastiCache],
     cidrBlocks: {eu-west-1a: 10.0.131.0/24, eu-west-1b: 10.0.132.0/24, eu-west-1c: 10.0.133.0/24}}
