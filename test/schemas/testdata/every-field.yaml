# The fields that no example has, and that every provider can build.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: every-field, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.64.0.0/16 # In the pool, so that it is leased.
  secondaryCidrBlocks: [10.65.0.0/16]
  availabilityZoneCount: 1
  deletionPolicy: Orphan
  cluster: {type: KOps}
  cni: {preset: Calico}
  egress:
    mode: External
    targets: [{networkInterfaceId: eni-1}]
  routes:
  - {name: nat, destinationCidrBlock: 10.1.0.0/16, natGatewayId: nat-1}
  - {name: firewall, destinationCidrBlock: 10.2.0.0/16, vpcEndpointId: vpce-1}
  - {name: vpn, destinationCidrBlock: 10.3.0.0/16, vpnGatewayId: vgw-1}
  - {name: peer, destinationCidrBlock: 10.4.0.0/16, vpcPeeringConnectionId: pcx-1}
  peerings: [{name: far, vpcId: vpc-1, ownerId: "111122223333", region: eu-west-1}]
  endpoints:
  - service: sts
    type: Interface
    privateDns: true
    policy: '{"Statement": [{"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}]}'
    tier: private
    securityGroups: [web]
    tags: {team: identity}
  securityGroups:
  - name: web
    description: Web servers
    ingress: [{fromPort: 443, securityGroupIds: [sg-1]}]
    egress: [{protocol: icmp, prefixListIds: [pl-1], description: Ping}]
  flowLogs:
    destinationArn: arn:aws:logs:eu-west-1:111122223333:log-group:flows
    roleArn: arn:aws:iam::111122223333:role/flows
    maxAggregationInterval: 60
---
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data: {access: [{namespaces: [team-a], resources: ["*"]}]}
