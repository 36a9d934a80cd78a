# provider: upjet
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: network-acls, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZones: [eu-west-1a, eu-west-1b, eu-west-1c]
  egress: {mode: None}
  ipv6: {enabled: true}
  tiers:
  - {name: private,
     cidrBlocks: {eu-west-1a: 10.0.0.0/24, eu-west-1b: 10.0.1.0/24, eu-west-1c: 10.0.2.0/24}}
  - {name: public, type: Public, mapPublicIpOnLaunch: false, tags: {Name: overridden-name-public},
     cidrBlocks: {eu-west-1a: 10.0.4.0/24, eu-west-1b: 10.0.5.0/24, eu-west-1c: 10.0.6.0/24}}
  - {name: elasticache, subnetGroups: [ElastiCache],
     cidrBlocks: {eu-west-1a: 10.0.8.0/24, eu-west-1b: 10.0.9.0/24, eu-west-1c: 10.0.10.0/24}}
  resourceTags: {vpc: {Name: vpc-name}}
  networkAcls:
  - name: public
    ingress:
    - {ruleNumber: 100, fromPort: 80, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 110, fromPort: 443, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 120, fromPort: 22, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 130, fromPort: 3389, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 140, fromPort: 80, cidrBlock: "::/0"}
    - {ruleNumber: 900, fromPort: 1024, toPort: 65535, cidrBlock: 0.0.0.0/0}
    egress:
    - {ruleNumber: 100, fromPort: 80, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 110, fromPort: 443, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 120, fromPort: 1433, cidrBlock: 10.0.100.0/22}
    - {ruleNumber: 130, fromPort: 22, cidrBlock: 10.0.100.0/22}
    - {ruleNumber: 140, protocol: icmp, fromPort: 8, cidrBlock: 10.0.0.0/22}
    - {ruleNumber: 150, fromPort: 90, cidrBlock: "::/0"}
    - {ruleNumber: 900, fromPort: 32768, toPort: 65535, cidrBlock: 0.0.0.0/0}
  - name: elasticache
    ingress:
    - {ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}
    egress:
    - {ruleNumber: 100, fromPort: 80, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 110, fromPort: 443, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 140, protocol: icmp, fromPort: 12, cidrBlock: 10.0.0.0/22}
    - {ruleNumber: 150, fromPort: 90, cidrBlock: "::/0"}
    - {ruleNumber: 900, fromPort: 32768, toPort: 65535, cidrBlock: 0.0.0.0/0}
  defaultNetworkAcl:
    ingress: &all
    - {ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 101, protocol: all, cidrBlock: "::/0"}
    egress: *all
