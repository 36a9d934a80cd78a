---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: addresspools.netclaim.dev
spec:
  group: netclaim.dev
  names:
    categories:
    - crossplane
    - netclaim
    kind: AddressPool
    listKind: AddressPoolList
    plural: addresspools
    singular: addresspool
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .spec.cidrBlocks
      name: RANGES
      type: string
    - jsonPath: .status.leases
      name: LEASES
      type: integer
    - jsonPath: .status.orphaned
      name: ORPHANED
      type: integer
    - jsonPath: .status.used
      name: USED
      type: string
    - jsonPath: .status.largestFree
      name: LARGEST-FREE
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: An AddressPool hands out ranges that overlap no others.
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
            description: PoolSpec says which ranges a pool hands out, and to whom.
            properties:
              cidrBlocks:
                description: CIDRBlocks are the IPv4 ranges to lease from.
                items:
                  pattern: ^([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}$
                  type: string
                maxItems: 256
                minItems: 1
                type: array
                x-kubernetes-list-type: set
              exclusions:
                description: Exclusions are ranges in use elsewhere, which this pool
                  never leases.
                items:
                  pattern: ^([0-9]{1,3}\.){3}[0-9]{1,3}/[0-9]{1,2}$
                  type: string
                maxItems: 1024
                type: array
                x-kubernetes-list-type: set
              maxLeasesPerNamespace:
                description: |-
                  MaxLeasesPerNamespace limits how many ranges one namespace can hold, including those of orphaned networks. By
                  default there is no limit.
                format: int32
                minimum: 0
                type: integer
              namespaces:
                description: |-
                  Namespaces lists the namespaces that may lease from the pool. A * matches any text. If you leave it out, only
                  the platform's own XNetworks can use the pool.
                items:
                  pattern: ^[a-z0-9*-]{1,63}$
                  type: string
                maxItems: 1024
                type: array
                x-kubernetes-list-type: set
              prefixLength:
                description: PrefixLength sets the smallest, largest and default size
                  of a lease.
                properties:
                  default:
                    description: |-
                      Default is the prefix length for leases that do not ask for one. If you leave it out, it is the allowed length
                      nearest to 20.
                    format: int32
                    maximum: 28
                    minimum: 16
                    type: integer
                  max:
                    description: Max is the longest prefix length allowed, which gives
                      the smallest range. The default is 28.
                    format: int32
                    maximum: 28
                    minimum: 16
                    type: integer
                  min:
                    description: Min is the shortest prefix length allowed, which
                      gives the largest range. The default is 16.
                    format: int32
                    maximum: 28
                    minimum: 16
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: 'min must not exceed max: min is the length of the largest
                    range'
                  rule: '!has(self.min) || !has(self.max) || self.min <= self.max'
                - message: default must lie between min and max
                  rule: '!has(self.default) || ((!has(self.min) || self.min <= self.default)
                    && (!has(self.max) || self.default <= self.max))'
            required:
            - cidrBlocks
            type: object
          status:
            description: PoolStatus shows how much of a pool is in use.
            properties:
              addresses:
                description: Addresses counts the pool's addresses, less its exclusions.
                format: int64
                type: integer
              conditions:
                description: Conditions of the resource.
                items:
                  description: A Condition that may apply to a resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        LastTransitionTime is the last time this condition transitioned from one
                        status to another.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        A Message containing details about this condition's last transition from
                        one status to another, if any.
                      type: string
                    observedGeneration:
                      description: |-
                        ObservedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      type: integer
                    reason:
                      description: A Reason for this condition's last transition from
                        one status to another.
                      type: string
                    status:
                      description: Status of this condition; is it currently True,
                        False, or Unknown?
                      type: string
                    type:
                      description: |-
                        Type of this condition. At most one of each condition type may apply to
                        a resource at any point in time.
                      type: string
                  required:
                  - lastTransitionTime
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              freeAddresses:
                description: FreeAddresses counts the addresses that are not leased,
                  from this pool or any other.
                format: int64
                type: integer
              largestFree:
                description: LargestFree is the size of the largest free range, such
                  as /17.
                type: string
              leases:
                description: Leases counts the ranges that this pool has granted,
                  orphaned ones included.
                format: int32
                type: integer
              orphaned:
                description: Orphaned counts the ranges that are kept for orphaned
                  networks.
                format: int32
                type: integer
              used:
                description: Used is the share of the addresses that is leased, such
                  as 25%.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
