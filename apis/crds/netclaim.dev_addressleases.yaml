---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: addressleases.netclaim.dev
spec:
  group: netclaim.dev
  names:
    categories:
    - crossplane
    - managed
    - netclaim
    kind: AddressLease
    listKind: AddressLeaseList
    plural: addressleases
    singular: addresslease
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: REASON
      type: string
    - jsonPath: .spec.forProvider.pool
      name: POOL
      type: string
    - jsonPath: .status.atProvider.cidrBlock
      name: RANGE
      type: string
    - jsonPath: .spec.forProvider.holder
      name: HOLDER
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: An AddressLease asks an AddressPool for a range that overlaps
          no other.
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
            description: LeaseSpec asks for a range.
            properties:
              deletionPolicy:
                default: Delete
                description: |-
                  DeletionPolicy says what happens to the range when the lease is deleted. Delete releases it, unless
                  forProvider.inUse is set. Orphan keeps it reserved until you delete its AddressAllocation.
                enum:
                - Orphan
                - Delete
                type: string
              forProvider:
                description: LeaseParameters ask a pool for a range.
                properties:
                  avoid:
                    description: Avoid lists ranges that the pool must not overlap
                      when it chooses one.
                    items:
                      type: string
                    maxItems: 256
                    type: array
                  cidrBlock:
                    description: CIDRBlock asks for exactly this range. It overrides
                      prefixLength and avoid.
                    type: string
                  holder:
                    description: |-
                      Holder identifies the network that the range is for, and stays the same after a restore from backup. Within a
                      namespace, each holder has one range.
                    maxLength: 1024
                    minLength: 1
                    type: string
                    x-kubernetes-validations:
                    - message: holder is immutable
                      rule: self == oldSelf
                  inUse:
                    description: |-
                      InUse says that a VPC may already have the range. The pool then gives the range to no one else, even if it
                      refuses this lease. If a granted lease is deleted while in use, the pool keeps its range for the holder's next
                      lease.
                    type: boolean
                  namespace:
                    description: |-
                      Namespace is the namespace that the lease counts against. It is empty for the platform's own networks. A
                      namespaced lease ignores this and uses its own namespace.
                    maxLength: 63
                    type: string
                  pool:
                    description: Pool names the AddressPool. It is not read again
                      once a range is granted.
                    minLength: 1
                    type: string
                  prefixLength:
                    description: PrefixLength is the size to lease. The pool sets
                      the default.
                    format: int32
                    type: integer
                required:
                - holder
                - pool
                type: object
            required:
            - forProvider
            type: object
            x-kubernetes-validations:
            - message: forProvider.namespace is immutable
              rule: has(self.forProvider.__namespace__) == has(oldSelf.forProvider.__namespace__)
                && (!has(self.forProvider.__namespace__) || self.forProvider.__namespace__
                == oldSelf.forProvider.__namespace__)
          status:
            description: LeaseStatus holds the granted range, or why there is none.
            properties:
              atProvider:
                description: LeaseObservation is what a lease was granted.
                properties:
                  cidrBlock:
                    description: CIDRBlock is the granted range.
                    type: string
                type: object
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
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
