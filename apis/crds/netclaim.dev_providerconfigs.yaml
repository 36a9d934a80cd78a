---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: providerconfigs.netclaim.dev
spec:
  group: netclaim.dev
  names:
    categories:
    - crossplane
    - provider
    - netclaim
    kind: ProviderConfig
    listKind: ProviderConfigList
    plural: providerconfigs
    singular: providerconfig
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.credentials.source
      name: SOURCE
      type: string
    - jsonPath: .spec.assumeRole.roleARN
      name: ROLE
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          A ProviderConfig gives surveys their AWS credentials. Name it after the AWS
          provider's ProviderConfig for the same account.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: ProviderConfigSpec says how to reach AWS.
            properties:
              assumeRole:
                description: AssumeRole names a role to assume with the credentials.
                properties:
                  externalID:
                    description: ExternalID is the value that the role's trust policy
                      asks for, if any.
                    type: string
                  roleARN:
                    description: RoleARN is the role to assume.
                    pattern: '^arn:'
                    type: string
                required:
                - roleARN
                type: object
              credentials:
                description: Credentials say where the AWS credentials come from.
                properties:
                  secretRef:
                    description: |-
                      SecretRef names a Secret's key that holds an AWS credentials file with a [default] profile. The AWS providers
                      use the same format.
                    properties:
                      key:
                        description: The key to select.
                        type: string
                      name:
                        description: Name of the secret.
                        type: string
                      namespace:
                        description: Namespace of the secret.
                        type: string
                    required:
                    - key
                    - name
                    - namespace
                    type: object
                  source:
                    description: |-
                      Source is Secret, or InjectedIdentity for the AWS SDK's default chain:
                      the environment, IRSA, EKS Pod Identity and the instance's role.
                    enum:
                    - Secret
                    - InjectedIdentity
                    type: string
                required:
                - source
                type: object
                x-kubernetes-validations:
                - message: secretRef goes with source Secret, and only with it
                  rule: (self.source == 'Secret') == has(self.secretRef)
              endpoint:
                description: Endpoint replaces AWS's own endpoints for EC2 and STS.
                properties:
                  url:
                    description: URL is where requests go.
                    pattern: ^https?://
                    type: string
                required:
                - url
                type: object
            required:
            - credentials
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
