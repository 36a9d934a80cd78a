# Crossplane's own render takes a composite, not a claim. docs/guides/render.md has the commands.
apiVersion: aws.netclaim.dev/v1alpha1
kind: XNetwork
metadata: {name: payments}
spec:
  region: eu-west-1
  cidrBlock: 10.0.0.0/16
  availabilityZoneCount: 3
