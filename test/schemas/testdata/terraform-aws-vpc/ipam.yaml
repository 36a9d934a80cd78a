# provider: upjet
# Not said: the second VPC, which takes an exact range from the pool.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: ipam, namespace: team-a}
spec:
  region: eu-west-1
  ipamPool: {id: ipam-pool-0123456789abcdef0, prefixLength: 16}
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: None}
  tiers:
  - {name: private, prefixLength: 20}
  - {name: public, type: Public, mapPublicIpOnLaunch: false, prefixLength: 20}
