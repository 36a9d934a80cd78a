# provider: upjet
# Not said: which /64 each subnet gets.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: ipv6-dualstack, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  ipv6: {enabled: true, dns64: true}
  tiers:
  - {name: private,
     cidrBlocks: {eu-west-1a: 10.0.0.0/24, eu-west-1b: 10.0.1.0/24, eu-west-1c: 10.0.2.0/24}}
  - {name: public, type: Public, mapPublicIpOnLaunch: false, role: Primary,
     cidrBlocks: {eu-west-1a: 10.0.4.0/24, eu-west-1b: 10.0.5.0/24, eu-west-1c: 10.0.6.0/24}}
  - {name: database, type: Public, mapPublicIpOnLaunch: false, subnetGroups: [RDS],
     cidrBlocks: {eu-west-1a: 10.0.8.0/24, eu-west-1b: 10.0.9.0/24, eu-west-1c: 10.0.10.0/24}}
