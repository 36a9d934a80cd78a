# A tier for databases with its subnet groups, and flow logs that need no set-up.
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: databases, namespace: team-a}
spec:
  region: eu-west-1
  cidrBlock: 10.40.0.0/16
  availabilityZoneCount: 2
  tiers:
  - {name: data, type: Isolated, subnetGroups: [RDS, ElastiCache]}
  flowLogs: {retentionDays: 30}
