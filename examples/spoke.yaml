# provider: upjet
# A spoke of hub.yaml, with no way out of its own. Its pods have a range that the hub does not route, so they go out
# behind a private NAT gateway.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: spoke, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.11.0.0/20
  secondaryCidrBlocks: [100.64.0.0/16]
  availabilityZoneCount: 2
  tiers:
  - {name: nodes}
  - {name: pods, role: Pods, within: 100.64.0.0/16}
  egress:
    mode: External
    targets: [{transitGatewayId: tgw-0123456789abcdef0}]
  transitGateway:
    id: tgw-0123456789abcdef0
    associationRouteTableId: tgw-rtb-0123456789abcdef1 # The spokes' table
    propagationRouteTableIds: [tgw-rtb-0123456789abcdef0] # The hub's table learns the way back.
  routes:
  - {name: pods, tiers: [pods], destinationCidrBlock: 0.0.0.0/0, privateNat: nodes}
