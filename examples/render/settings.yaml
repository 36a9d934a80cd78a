apiVersion: apiextensions.crossplane.io/v1beta1
kind: EnvironmentConfig
metadata: {name: netclaim}
data:
  allowedRegions: ["eu-*"]
  tags: {cost-centre: platform}
