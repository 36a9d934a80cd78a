apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: simple, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: None}
  tiers:
  - {name: private,
     cidrBlocks: {eu-west-1a: 10.0.0.0/20, eu-west-1b: 10.0.16.0/20, eu-west-1c: 10.0.32.0/20}}
