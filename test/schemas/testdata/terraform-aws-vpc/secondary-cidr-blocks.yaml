apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: secondary-cidr-blocks, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: None}
  secondaryCidrBlocks: [10.1.0.0/16, 10.2.0.0/16]
  tiers:
  - {name: private,
     cidrBlocks: {eu-west-1a: 10.0.0.0/20, eu-west-1b: 10.0.16.0/20, eu-west-1c: 10.0.32.0/20}}
  - {name: private-1,
     cidrBlocks: {eu-west-1a: 10.1.0.0/18, eu-west-1b: 10.1.64.0/18, eu-west-1c: 10.1.128.0/18}}
  - {name: private-2,
     cidrBlocks: {eu-west-1a: 10.2.0.0/18, eu-west-1b: 10.2.64.0/18, eu-west-1c: 10.2.128.0/18}}
  - {name: public, type: Public, mapPublicIpOnLaunch: false,
     cidrBlocks: {eu-west-1a: 10.0.48.0/24, eu-west-1b: 10.0.49.0/24, eu-west-1c: 10.0.50.0/24}}
