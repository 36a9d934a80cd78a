# The networks to capture. Each one's name is that of its file.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: basic, namespace: default}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZoneCount: 3
  writeConnectionSecretToRef: {name: basic}
---
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: cluster, namespace: default}
spec:
  region: eu-west-1
  cidrBlock: 10.1.0.0/16
  secondaryCidrBlocks: [100.64.0.0/16]
  availabilityZones: [eu-west-1a, eu-west-1c]
  tiers:
  - {name: public, type: Public}
  - {name: private}
  - {name: pods, role: Pods, within: 100.64.0.0/16}
  egress: {mode: Single}
  cluster: {type: EKS, names: [blue]}
  securityGroups:
  - name: db
    description: Databases
    ingress: [{protocol: tcp, fromPort: 5432, securityGroups: [nodes], cidrBlocks: [192.168.0.0/16], description: PostgreSQL}]
    egress: []
  tags: {team: a}
  deletionPolicy: Orphan
  writeConnectionSecretToRef: {name: cluster}
---
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: attached, namespace: default}
spec:
  region: eu-west-1
  cidrBlock: 10.2.0.0/16
  availabilityZoneCount: 2
  tiers: [{name: private}]
  transitGateway: {id: $TRANSIT_GATEWAY, destinationCidrBlocks: [192.168.0.0/16]}
  egress: {mode: External, targets: [{transitGatewayId: $TRANSIT_GATEWAY}]}
  endpoints: [{service: s3}, {service: sts}]
  writeConnectionSecretToRef: {name: attached}
---
apiVersion: aws.netclaim.dev/v1alpha1
kind: XNetwork
metadata: {name: platform}
spec:
  region: eu-west-1
  cidrBlock: 10.3.0.0/16
  subnets:
  - {name: edge, type: Public, availabilityZone: eu-west-1a, cidrBlock: 10.3.0.0/24}
  - {name: apps, type: Private, availabilityZone: eu-west-1a, prefixLength: 22}
  writeConnectionSecretToRef: {name: platform, namespace: crossplane-system}
---
# The upjet stand-in keeps its resources in memory, where provider-netclaim cannot survey them. So
# these two name a provider config that provider-netclaim does not have.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: upjet, namespace: default}
spec:
  compositionRef: {name: upjet.xnetworks.aws.netclaim.dev}
  providerConfigName: stand-in
  region: eu-west-1
  addressPool: {name: main, prefixLength: 20}
  availabilityZoneCount: 1
  ipv6: {enabled: true, dns64: true}
  endpoints: [{service: s3}, {service: sts}]
  flowLogs: {destinationArn: "arn:aws:s3:::flows/upjet", trafficType: Reject}
  writeConnectionSecretToRef: {name: upjet}
---
apiVersion: aws.netclaim.dev/v1alpha1
kind: Network
metadata: {name: upjet-namespaced, namespace: default}
spec:
  providerConfigName: stand-in
  region: eu-west-1
  cidrBlock: 10.4.0.0/16
  availabilityZoneCount: 2
  tiers: [{name: private}]
  egress: {mode: Regional}
  dhcpOptions: {domainName: corp.example.com, ntpServers: [169.254.169.123]}
  networkAcls:
  - name: private
    ingress: [{ruleNumber: 100, fromPort: 443, cidrBlock: 10.4.0.0/16}]
    egress: [{ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}]
