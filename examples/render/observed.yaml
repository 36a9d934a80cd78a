# The VPC of xnetwork.yaml, as a cluster holds it once AWS has made it.
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: VPC
metadata:
  name: payments-vpc
  annotations:
    crossplane.io/composition-resource-name: vpc
    crossplane.io/external-name: vpc-0123456789abcdef0
spec:
  providerConfigRef: {name: default}
  forProvider: {region: eu-west-1, cidrBlock: 10.0.0.0/16}
status:
  conditions:
  - {type: Ready, status: "True"}
  - {type: Synced, status: "True"}
