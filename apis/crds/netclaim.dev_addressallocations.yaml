---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: addressallocations.netclaim.dev
spec:
  group: netclaim.dev
  names:
    categories:
    - crossplane
    - netclaim
    kind: AddressAllocation
    listKind: AddressAllocationList
    plural: addressallocations
    singular: addressallocation
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.cidrBlock
      name: RANGE
      type: string
    - jsonPath: .spec.pool
      name: POOL
      type: string
    - jsonPath: .spec.namespace
      name: TENANT
      type: string
    - jsonPath: .spec.holder
      name: HOLDER
      type: string
    - jsonPath: .spec.orphaned
      name: ORPHANED
      type: boolean
    - jsonPath: .spec.lease
      name: LEASE
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          An AddressAllocation is the durable record of a granted range. It has no
          owner and no status, so it outlasts its lease and survives any restore.
          Deleting an orphaned one releases the range.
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
            description: AllocationSpec is the whole record of a granted range.
            properties:
              cidrBlock:
                description: CIDRBlock is the range.
                maxLength: 18
                pattern: ^([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}$
                type: string
                x-kubernetes-validations:
                - message: cidrBlock is immutable
                  rule: self == oldSelf
              holder:
                description: Holder is the lease's holder.
                type: string
              lease:
                description: Lease is the name of the AddressLease, as NAMESPACE/NAME
                  for a namespaced one.
                type: string
              namespace:
                description: Namespace is the network's namespace. It is empty for
                  the platform's own networks.
                type: string
              orphaned:
                description: Orphaned says that the lease is gone and the network
                  was left in AWS.
                type: boolean
              pool:
                description: Pool names the AddressPool that granted it.
                type: string
            required:
            - cidrBlock
            - holder
            - pool
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
