# provider: upjet
# Not said: the Redshift subnet group, customer gateways, an endpoint's fixed addresses, and free names for single subnets
# of a tier. A policy can name the VPC's ID only once that is known.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: complete, namespace: team-a}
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
  - {name: database,
     cidrBlocks: {eu-west-1a: 10.0.8.0/24, eu-west-1b: 10.0.9.0/24, eu-west-1c: 10.0.10.0/24}}
  - {name: elasticache, subnetGroups: [ElastiCache],
     cidrBlocks: {eu-west-1a: 10.0.12.0/24, eu-west-1b: 10.0.13.0/24, eu-west-1c: 10.0.14.0/24}}
  - {name: redshift,
     cidrBlocks: {eu-west-1a: 10.0.16.0/24, eu-west-1b: 10.0.17.0/24, eu-west-1c: 10.0.18.0/24}}
  - {name: intra, type: Isolated,
     cidrBlocks: {eu-west-1a: 10.0.20.0/24, eu-west-1b: 10.0.21.0/24, eu-west-1c: 10.0.22.0/24}}
  vpnGateway: {}
  dhcpOptions: {domainName: service.consul, domainNameServers: [127.0.0.1, 10.10.0.2]}
  securityGroups: [{name: rds, ingress: [{fromPort: 5432, cidrBlocks: [10.0.0.0/16]}]}]
  endpoints:
  - {service: s3, type: Interface, privateDns: true, tier: private, tags: {Name: s3-vpc-endpoint}}
  - service: dynamodb
    tags: {Name: dynamodb-vpc-endpoint}
    policy: &own-vpc-only |
      {"Statement": [{"Effect": "Deny", "Principal": "*", "Action": "*", "Resource": "*",
        "Condition": {"StringNotEquals": {"aws:SourceVpc": "vpc-0123456789abcdef0"}}}]}
  - {service: ecs, tier: private}
  - {service: ecr.api, tier: private, policy: *own-vpc-only}
  - {service: ecr.dkr, tier: private, policy: *own-vpc-only}
  - {service: rds, tier: private, securityGroups: [endpoints, rds]}
  resourceTags: {endpoint: {Project: Secret}}
