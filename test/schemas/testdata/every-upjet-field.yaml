# provider: upjet
# The fields that no example has, and that only upjet can build.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: every-upjet-field, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZoneCount: 1
  ipv6: {enabled: true}
  routes: [{name: hub, destinationPrefixListId: pl-1, transitGatewayId: tgw-1}]
  flowLogs: {destinationArn: "arn:aws:s3:::flows", fileFormat: Parquet, hiveCompatiblePartitions: true, perHourPartition: true}
  defaultNetworkAcl:
    ingress: [{ruleNumber: 1, protocol: icmp, cidrBlock: 0.0.0.0/0}, {ruleNumber: 2, protocol: all, cidrBlock: "::/0"}]
  networkAcls:
  - name: public
    ingress:
    - {ruleNumber: 1, action: Deny, protocol: icmpv6, fromPort: 128, cidrBlock: "::/0"}
    - {ruleNumber: 2, protocol: all, cidrBlock: 0.0.0.0/0}
---
apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data: {access: [{namespaces: [team-a], resources: ["*"]}]}
