# Not said: the Redshift subnet group.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: separate-route-tables, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: Single}
  tiers:
  - {name: private,
     cidrBlocks: {eu-west-1a: 10.0.0.0/24, eu-west-1b: 10.0.1.0/24, eu-west-1c: 10.0.2.0/24}}
  - {name: public, type: Public, mapPublicIpOnLaunch: false,
     cidrBlocks: {eu-west-1a: 10.0.4.0/24, eu-west-1b: 10.0.5.0/24, eu-west-1c: 10.0.6.0/24}}
  - {name: database, type: Isolated, subnetGroups: [RDS],
     cidrBlocks: {eu-west-1a: 10.0.8.0/24, eu-west-1b: 10.0.9.0/24, eu-west-1c: 10.0.10.0/24}}
  - {name: elasticache, type: Isolated, subnetGroups: [ElastiCache],
     cidrBlocks: {eu-west-1a: 10.0.12.0/24, eu-west-1b: 10.0.13.0/24, eu-west-1c: 10.0.14.0/24}}
  - {name: redshift, type: Isolated,
     cidrBlocks: {eu-west-1a: 10.0.16.0/24, eu-west-1b: 10.0.17.0/24, eu-west-1c: 10.0.18.0/24}}
  - {name: intra, type: Isolated,
     cidrBlocks: {eu-west-1a: 10.0.20.0/24, eu-west-1b: 10.0.21.0/24, eu-west-1c: 10.0.22.0/24}}
