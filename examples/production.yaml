# provider: upjet
# A production network for EKS, on an address plan. It meets the VPC controls of the CIS AWS Foundations Benchmark:
# flow logs are on, the default security group is empty, and no ACL or group admits SSH or RDP from the internet.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: production, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.20.0.0/16
  availabilityZones: [euw1-az1, euw1-az2]
  cluster: {type: EKS, names: [production]}
  tiers:
  - name: public
    type: Public
    mapPublicIpOnLaunch: false
    cidrBlocks: {euw1-az1: 10.20.0.0/24, euw1-az2: 10.20.1.0/24}
  - name: control
    type: Isolated
    role: ControlPlane
    cidrBlocks: {euw1-az1: 10.20.4.0/28, euw1-az2: 10.20.4.16/28}
  - name: data
    type: Isolated
    subnetGroups: [RDS, ElastiCache]
    cidrBlocks: {euw1-az1: 10.20.8.0/24, euw1-az2: 10.20.9.0/24}
  - name: nodes
    cidrBlocks: {euw1-az1: 10.20.32.0/19, euw1-az2: 10.20.64.0/19}
  endpoints: [{service: s3}]
  defaultSecurityGroup: Empty
  defaultNetworkAcl:
    ingress:
    - {ruleNumber: 100, protocol: all, cidrBlock: 10.20.0.0/16}
    - {ruleNumber: 110, fromPort: 443, cidrBlock: 0.0.0.0/0}
    # Replies come back on any port from 1024. RDP's is left out.
    - {ruleNumber: 120, fromPort: 1024, toPort: 3388, cidrBlock: 0.0.0.0/0}
    - {ruleNumber: 130, fromPort: 3390, toPort: 65535, cidrBlock: 0.0.0.0/0}
    egress:
    - {ruleNumber: 100, protocol: all, cidrBlock: 0.0.0.0/0}
  # The platform's settings must allow roles.
  flowLogs: {retentionDays: 365}
  nameTemplate: "{network}-{kind}-{name}-{tier}-{zoneId}"
  tags: {environment: production}
  resourceTags:
    natGateway: {cost-centre: egress}
