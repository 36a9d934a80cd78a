# Private subnets go out through a firewall endpoint in their own zone, and the replies come back through it.
# Apply it without the routes first, put the firewall in the tier of that name, and then add the routes.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: firewall, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.30.0.0/16
  availabilityZones: [euw1-az1, euw1-az2]
  tiers:
  - {name: public, type: Public}
  - {name: private}
  # It goes out through the NAT gateways, as every Private tier does by default.
  - {name: firewall, prefixLength: 28}
  routes:
  - {name: out-1, tiers: [private], availabilityZones: [euw1-az1], destinationCidrBlock: 0.0.0.0/0, vpcEndpointId: vpce-0123456789abcdef1}
  - {name: out-2, tiers: [private], availabilityZones: [euw1-az2], destinationCidrBlock: 0.0.0.0/0, vpcEndpointId: vpce-0123456789abcdef2}
  - {name: back-1, tiers: [public], availabilityZones: [euw1-az1], destinationTier: private, vpcEndpointId: vpce-0123456789abcdef1}
  - {name: back-2, tiers: [public], availabilityZones: [euw1-az2], destinationTier: private, vpcEndpointId: vpce-0123456789abcdef2}
