# provider: upjet
# The hub's VPC, through which every spoke reaches the internet. See spoke.yaml. The transit gateway, its two route
# tables, and the default route to this attachment in the spokes' table are the platform's.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: hub, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.10.0.0/24
  availabilityZoneCount: 2
  tiers:
  - {name: edge, type: Public, prefixLength: 27, mapPublicIpOnLaunch: false}
  # What arrives from a spoke goes on to the NAT gateway of its zone.
  - {name: transit, type: Private}
  egress: {tier: edge, addressesPerGateway: 2}
  transitGateway:
    id: tgw-0123456789abcdef0
    associationRouteTableId: tgw-rtb-0123456789abcdef0 # The hub's table
    applianceMode: true
  routes:
  - {name: spokes, tiers: [edge], destinationCidrBlock: 10.0.0.0/8, transitGatewayId: tgw-0123456789abcdef0}
  vpnGateway: {amazonSideAsn: 64600, propagateTo: [transit]}
