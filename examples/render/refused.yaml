# The settings beside this file allow only regions in Europe.
apiVersion: aws.netclaim.dev/v1alpha1
kind: XNetwork
metadata: {name: payments}
spec:
  region: us-east-1
  cidrBlock: 10.0.0.0/16
