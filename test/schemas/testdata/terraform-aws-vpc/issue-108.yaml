apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: issue-108, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: Single}
  tiers:
  - {name: private,
     cidrBlocks: {eu-west-1a: 10.0.0.0/24, eu-west-1b: 10.0.1.0/24, eu-west-1c: 10.0.2.0/24}}
  - {name: public, type: Public, mapPublicIpOnLaunch: false,
     cidrBlocks: {eu-west-1a: 10.0.254.240/28, eu-west-1b: 10.0.254.224/28, eu-west-1c: 10.0.254.208/28}}
