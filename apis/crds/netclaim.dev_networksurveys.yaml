---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: networksurveys.netclaim.dev
spec:
  group: netclaim.dev
  names:
    categories:
    - crossplane
    - managed
    - netclaim
    kind: NetworkSurvey
    listKind: NetworkSurveyList
    plural: networksurveys
    singular: networksurvey
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: REASON
      type: string
    - jsonPath: .spec.forProvider.region
      name: REGION
      type: string
    - jsonPath: .spec.forProvider.vpcId
      name: VPC
      type: string
    - jsonPath: .status.atProvider.observedAt
      name: SURVEYED
      type: date
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A NetworkSurvey reports what AWS holds. It only reads, and has
          no finalizer.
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
            description: SurveySpec says what to read, and with which credentials.
            properties:
              forProvider:
                description: SurveyParameters say what to read.
                properties:
                  adoptedIds:
                    description: |-
                      AdoptedIDs lists an adopted VPC, and the NAT gateways, endpoints and attachments that netclaim manages in it.
                      They are listed by ID because some of them never get netclaim's tag.
                    items:
                      type: string
                    maxItems: 400
                    type: array
                  inventory:
                    description: Inventory asks for a full description of a VPC that
                      is to be adopted.
                    properties:
                      acceptedPeerings:
                        description: AcceptedPeerings also asks for the peering connections
                          that other VPCs have requested.
                        type: boolean
                      groups:
                        description: |-
                          Groups are names of a spec's security groups. Rules and tags are read for those, for netclaim's own groups,
                          for the default group and for the groups of endpoints.
                        items:
                          type: string
                        maxItems: 64
                        type: array
                      transitTableIds:
                        description: TransitTableIDs are route tables of transit gateways.
                          An attachment's links are read only for those.
                        items:
                          type: string
                        maxItems: 32
                        type: array
                      vpcId:
                        type: string
                    required:
                    - vpcId
                    type: object
                  region:
                    description: Region to read.
                    pattern: ^[a-z][a-z0-9-]{1,62}$
                    type: string
                  revision:
                    description: |-
                      Revision is any string. Changing it starts a survey at once. The status repeats it, so you can tell which
                      request the result answers.
                    type: string
                  subnetIds:
                    description: |-
                      SubnetIDs limits the survey to these subnets and what they route through.
                      Network interfaces are then left out.
                    items:
                      type: string
                    maxItems: 200
                    type: array
                  twins:
                    description: Twins asks for the VPCs that are tagged with a network's
                      name.
                    properties:
                      installation:
                        description: Installation is the control plane's name. A VPC
                          that is tagged with any other is left out of the answer.
                        type: string
                      network:
                        description: Network is the value of the tag aws.netclaim.dev/network.
                        type: string
                    required:
                    - network
                    type: object
                  vpcId:
                    description: VPCID names the VPC to read. Without it only the
                      zones are read, beside any twins or inventory.
                    type: string
                required:
                - region
                type: object
              providerConfigRef:
                default:
                  name: default
                description: |-
                  ProviderConfigRef names a ProviderConfig, which is cluster-scoped for
                  surveys of either scope.
                properties:
                  name:
                    minLength: 1
                    type: string
                required:
                - name
                type: object
            required:
            - forProvider
            type: object
          status:
            description: SurveyStatus holds the facts of the last survey that succeeded.
            properties:
              atProvider:
                description: SurveyObservation is what AWS held at one time. Every
                  list is sorted.
                properties:
                  endpoints:
                    description: Endpoints are the VPC's endpoints.
                    items:
                      description: An Endpoint is a VPC endpoint.
                      properties:
                        groupIds:
                          items:
                            type: string
                          type: array
                        id:
                          type: string
                        ours:
                          description: Ours says that the endpoint carries netclaim's
                            tag, or was adopted.
                          type: boolean
                        privateDns:
                          type: boolean
                        routeTableIds:
                          items:
                            type: string
                          type: array
                        service:
                          description: Service is the full name, such as com.amazonaws.eu-west-1.s3.
                          type: string
                        state:
                          description: State is in lower case.
                          type: string
                        subnetIds:
                          items:
                            type: string
                          type: array
                        type:
                          description: |-
                            Type is Gateway, Interface or another of AWS's words. It and the next four are read only when subnets
                            are named, or the VPC was adopted.
                          type: string
                      required:
                      - id
                      - service
                      type: object
                    type: array
                  firstObservedAt:
                    description: FirstObservedAt is when AWS was first read for this
                      version of the spec.
                    format: date-time
                    type: string
                  foreignInterfaces:
                    description: ForeignInterfaces are read only when no subnets are
                      named.
                    properties:
                      count:
                        format: int32
                        type: integer
                      sample:
                        description: Sample holds the first few by ID.
                        items:
                          description: An Interface is a network interface.
                          properties:
                            description:
                              type: string
                            id:
                              type: string
                            instanceId:
                              type: string
                            subnetId:
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                    required:
                    - count
                    type: object
                  internetGatewayIds:
                    description: InternetGatewayIDs are the gateways attached to the
                      VPC.
                    items:
                      type: string
                    type: array
                  inventory:
                    description: An Inventory is a VPC with all that it holds, in
                      the detail that adopting it needs. Every list is sorted.
                    properties:
                      acceptedPeerings:
                        items:
                          description: A Peering is a connection to another VPC that
                            is active or awaits an answer.
                          properties:
                            id:
                              type: string
                            ownerId:
                              type: string
                            peerRemoteDns:
                              type: boolean
                            pending:
                              description: Pending says that it has yet to be accepted.
                              type: boolean
                            region:
                              type: string
                            remoteDns:
                              description: RemoteDNS and PeerRemoteDNS are the option
                                to resolve host names from the other VPC, on each
                                side.
                              type: boolean
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                            vpcId:
                              description: VPCID, OwnerID and Region are the other
                                side's.
                              type: string
                          required:
                          - id
                          - vpcId
                          type: object
                        type: array
                      attachments:
                        items:
                          description: An Attachment joins the VPC to a transit gateway.
                          properties:
                            appliance:
                              type: boolean
                            associationTableId:
                              description: AssociationTableID and PropagationTableIDs
                                are read only where the query names tables.
                              type: string
                            gatewayId:
                              type: string
                            id:
                              type: string
                            ipv6:
                              type: boolean
                            propagationTableIds:
                              items:
                                type: string
                              type: array
                            subnetIds:
                              items:
                                type: string
                              type: array
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - gatewayId
                          - id
                          type: object
                        type: array
                      dhcpOptions:
                        description: DHCPOptions is the VPC's set of options.
                        properties:
                          domainName:
                            type: string
                          id:
                            type: string
                          nameServers:
                            items:
                              type: string
                            type: array
                          ntpServers:
                            items:
                              type: string
                            type: array
                          tags:
                            additionalProperties:
                              type: string
                            type: object
                          unsupported:
                            description: Unsupported names a trait of the resource
                              that netclaim cannot manage, such as "dedicated tenancy".
                            type: string
                        required:
                        - id
                        type: object
                      egressOnlyGateways:
                        items:
                          description: A Resource is what every entry of an inventory
                            has.
                          properties:
                            id:
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                      endpoints:
                        items:
                          description: EndpointDetail is a VPC endpoint of an inventory.
                          properties:
                            gateway:
                              type: boolean
                            groupIds:
                              items:
                                type: string
                              type: array
                            id:
                              type: string
                            inboundOnly:
                              description: InboundOnly says that its private name
                                serves only inbound resolver endpoints.
                              type: boolean
                            policy:
                              type: string
                            privateDns:
                              type: boolean
                            routeTableIds:
                              items:
                                type: string
                              type: array
                            service:
                              type: string
                            subnetIds:
                              items:
                                type: string
                              type: array
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          - service
                          type: object
                        type: array
                      flowLogs:
                        items:
                          description: A FlowLog records the traffic of the whole
                            VPC. Its words are AWS's.
                          properties:
                            destination:
                              type: string
                            format:
                              type: string
                            hive:
                              type: boolean
                            hourly:
                              type: boolean
                            id:
                              type: string
                            interval:
                              format: int32
                              type: integer
                            parquet:
                              type: boolean
                            roleArn:
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            traffic:
                              type: string
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                      internetGateways:
                        items:
                          description: A Resource is what every entry of an inventory
                            has.
                          properties:
                            id:
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                      natGateways:
                        items:
                          description: NATDetail is a NAT gateway that is available
                            or pending.
                          properties:
                            addresses:
                              description: Addresses are its Elastic IPs, the primary
                                one first.
                              items:
                                description: A Resource is what every entry of an
                                  inventory has.
                                properties:
                                  id:
                                    type: string
                                  tags:
                                    additionalProperties:
                                      type: string
                                    type: object
                                  unsupported:
                                    description: Unsupported names a trait of the
                                      resource that netclaim cannot manage, such as
                                      "dedicated tenancy".
                                    type: string
                                required:
                                - id
                                type: object
                              type: array
                            id:
                              type: string
                            private:
                              type: boolean
                            subnetId:
                              description: SubnetID is absent for a regional gateway.
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                      networkAcls:
                        items:
                          description: ACLDetail is a network ACL of an inventory.
                          properties:
                            default:
                              type: boolean
                            id:
                              type: string
                            rules:
                              description: Rules leaves out the last ones, by which
                                AWS denies all else.
                              items:
                                description: ACLRuleDetail is one rule of a network
                                  ACL.
                                properties:
                                  cidrBlock:
                                    type: string
                                  deny:
                                    type: boolean
                                  egress:
                                    type: boolean
                                  from:
                                    format: int32
                                    type: integer
                                  number:
                                    format: int32
                                    type: integer
                                  protocol:
                                    type: string
                                  to:
                                    format: int32
                                    type: integer
                                required:
                                - cidrBlock
                                - number
                                - protocol
                                type: object
                              type: array
                            subnetIds:
                              items:
                                type: string
                              type: array
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                      peerings:
                        items:
                          description: A Peering is a connection to another VPC that
                            is active or awaits an answer.
                          properties:
                            id:
                              type: string
                            ownerId:
                              type: string
                            peerRemoteDns:
                              type: boolean
                            pending:
                              description: Pending says that it has yet to be accepted.
                              type: boolean
                            region:
                              type: string
                            remoteDns:
                              description: RemoteDNS and PeerRemoteDNS are the option
                                to resolve host names from the other VPC, on each
                                side.
                              type: boolean
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                            vpcId:
                              description: VPCID, OwnerID and Region are the other
                                side's.
                              type: string
                          required:
                          - id
                          - vpcId
                          type: object
                        type: array
                      routeTables:
                        items:
                          description: RouteTableDetail is a route table of an inventory.
                          properties:
                            associations:
                              items:
                                description: An Association ties a subnet to a route
                                  table.
                                properties:
                                  id:
                                    type: string
                                  subnetId:
                                    type: string
                                required:
                                - id
                                - subnetId
                                type: object
                              type: array
                            gatewayIds:
                              description: GatewayIDs are the gateways whose incoming
                                traffic the table routes.
                              items:
                                type: string
                              type: array
                            id:
                              type: string
                            main:
                              description: Main says that the table serves every subnet
                                with no association.
                              type: boolean
                            propagatingGatewayIds:
                              description: PropagatingGatewayIDs are the virtual private
                                gateways whose routes the table learns.
                              items:
                                type: string
                              type: array
                            routes:
                              description: Routes leaves out the VPC's own local routes.
                              items:
                                description: A Route is one entry of a route table.
                                properties:
                                  blackhole:
                                    description: Blackhole says that the target is
                                      gone, and the traffic dropped.
                                    type: boolean
                                  destination:
                                    description: Destination is an IPv4 range, an
                                      IPv6 range or the ID of a prefix list.
                                    type: string
                                  instanceId:
                                    description: InstanceID is the instance behind
                                      a target that is a network interface.
                                    type: string
                                  propagated:
                                    description: Propagated says that a gateway or
                                      route server put the route there.
                                    type: boolean
                                  target:
                                    description: Target is the ID or ARN of where
                                      the traffic goes.
                                    type: string
                                required:
                                - destination
                                type: object
                              type: array
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                          required:
                          - id
                          type: object
                        type: array
                      securityGroups:
                        items:
                          description: GroupDetail is a security group of an inventory.
                            The query says which have their tags and rules.
                          properties:
                            description:
                              type: string
                            id:
                              type: string
                            name:
                              type: string
                            rules:
                              items:
                                description: RuleDetail is one rule of a security
                                  group.
                                properties:
                                  description:
                                    type: string
                                  egress:
                                    type: boolean
                                  from:
                                    format: int32
                                    type: integer
                                  id:
                                    type: string
                                  kubernetes:
                                    type: boolean
                                  peer:
                                    description: Peer and Kubernetes are as in Rule.
                                    type: string
                                  protocol:
                                    type: string
                                  tags:
                                    additionalProperties:
                                      type: string
                                    type: object
                                  to:
                                    format: int32
                                    type: integer
                                  unsupported:
                                    description: Unsupported names a trait of the
                                      resource that netclaim cannot manage, such as
                                      "dedicated tenancy".
                                    type: string
                                required:
                                - id
                                - peer
                                - protocol
                                type: object
                              type: array
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                          required:
                          - id
                          - name
                          type: object
                        type: array
                      subnets:
                        items:
                          description: SubnetDetail is a subnet of an inventory.
                          properties:
                            aRecords:
                              description: ARecords and AAAARecords say which DNS
                                records an instance's resource name gets.
                              type: boolean
                            aaaaRecords:
                              type: boolean
                            cidrBlock:
                              type: string
                            dns64:
                              type: boolean
                            id:
                              type: string
                            ipv6Addresses:
                              type: boolean
                            ipv6CidrBlock:
                              type: string
                            publicIps:
                              description: PublicIPs and IPv6Addresses say which addresses
                                a new instance gets.
                              type: boolean
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                            zone:
                              type: string
                            zoneId:
                              type: string
                          required:
                          - id
                          - zone
                          type: object
                        type: array
                      vpc:
                        description: VPCDetail is the VPC of an inventory.
                        properties:
                          amazonIpv6:
                            description: AmazonIPv6 says that its only IPv6 range
                              is one that Amazon provides.
                            type: boolean
                          cidrBlock:
                            type: string
                          dnsHostnames:
                            type: boolean
                          id:
                            type: string
                          ipv6CidrBlocks:
                            items:
                              type: string
                            type: array
                          ownerId:
                            type: string
                          secondaryRanges:
                            description: SecondaryRanges have the IDs of their associations.
                            items:
                              description: A SecondaryRange is a further IPv4 range
                                of a VPC.
                              properties:
                                cidrBlock:
                                  type: string
                                id:
                                  type: string
                                tags:
                                  additionalProperties:
                                    type: string
                                  type: object
                                unsupported:
                                  description: Unsupported names a trait of the resource
                                    that netclaim cannot manage, such as "dedicated
                                    tenancy".
                                  type: string
                              required:
                              - cidrBlock
                              - id
                              type: object
                            type: array
                          tags:
                            additionalProperties:
                              type: string
                            type: object
                          unsupported:
                            description: Unsupported names a trait of the resource
                              that netclaim cannot manage, such as "dedicated tenancy".
                            type: string
                        required:
                        - cidrBlock
                        - id
                        - ownerId
                        type: object
                      vpnGateways:
                        items:
                          description: A VPNGateway is a virtual private gateway that
                            is attached to the VPC.
                          properties:
                            asn:
                              format: int64
                              type: integer
                            id:
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              type: object
                            unsupported:
                              description: Unsupported names a trait of the resource
                                that netclaim cannot manage, such as "dedicated tenancy".
                              type: string
                            zone:
                              type: string
                          required:
                          - id
                          type: object
                        type: array
                    required:
                    - vpc
                    type: object
                  missingSubnetIds:
                    description: MissingSubnetIDs were named, but the account sees
                      no such subnets.
                    items:
                      type: string
                    type: array
                  natGateways:
                    description: NATGateways include failed and deleted ones, while
                      AWS lists them.
                    items:
                      description: A NATGateway is a NAT gateway of the surveyed VPC.
                      properties:
                        failure:
                          description: Failure is AWS's account of why the gateway
                            failed.
                          type: string
                        id:
                          type: string
                        private:
                          description: Private says that the gateway has no way to
                            the internet of its own.
                          type: boolean
                        publicIps:
                          items:
                            type: string
                          type: array
                        state:
                          description: State is pending, available, failed, deleting
                            or deleted.
                          type: string
                        subnetId:
                          description: SubnetID is absent for a regional gateway.
                          type: string
                      required:
                      - id
                      - state
                      type: object
                    type: array
                  networkAcls:
                    description: NetworkACLs are read only when subnets are named,
                      and where the credentials allow it.
                    items:
                      description: A NetworkACL is a network ACL of the surveyed VPC.
                      properties:
                        id:
                          type: string
                        rules:
                          description: Rules are in the order of their numbers.
                          items:
                            description: An ACLRule is one rule of a network ACL.
                            properties:
                              cidrBlock:
                                type: string
                              deny:
                                type: boolean
                              egress:
                                type: boolean
                              traffic:
                                description: Traffic is as in Rule.
                                type: string
                            required:
                            - cidrBlock
                            - traffic
                            type: object
                          type: array
                        subnetIds:
                          items:
                            type: string
                          type: array
                      required:
                      - id
                      type: object
                    type: array
                  observedAt:
                    description: |-
                      ObservedAt is when AWS was read. If later surveys find no change, it is updated only shortly before validUntil,
                      because each write makes Crossplane apply the whole network.
                    format: date-time
                    type: string
                  otherIds:
                    description: |-
                      OtherIDs lists an adopted VPC's egress-only gateways, VPN gateways and network ACLs, except the default ACL. It
                      is empty for other VPCs.
                    items:
                      type: string
                    type: array
                  revision:
                    description: Revision is the revision that was asked for.
                    type: string
                  routeTables:
                    description: RouteTables serve the subnets and the NAT gateways.
                    items:
                      description: A RouteTable is a route table of the surveyed VPC.
                      properties:
                        associations:
                          items:
                            description: An Association ties a subnet to a route table.
                            properties:
                              id:
                                type: string
                              subnetId:
                                type: string
                            required:
                            - id
                            - subnetId
                            type: object
                          type: array
                        gatewayIds:
                          description: GatewayIDs are the gateways whose incoming
                            traffic the table routes.
                          items:
                            type: string
                          type: array
                        id:
                          type: string
                        main:
                          description: Main says that the table serves every subnet
                            with no association.
                          type: boolean
                        propagatingGatewayIds:
                          description: PropagatingGatewayIDs are the virtual private
                            gateways whose routes the table learns.
                          items:
                            type: string
                          type: array
                        routes:
                          description: Routes leaves out the VPC's own local routes.
                          items:
                            description: A Route is one entry of a route table.
                            properties:
                              blackhole:
                                description: Blackhole says that the target is gone,
                                  and the traffic dropped.
                                type: boolean
                              destination:
                                description: Destination is an IPv4 range, an IPv6
                                  range or the ID of a prefix list.
                                type: string
                              instanceId:
                                description: InstanceID is the instance behind a target
                                  that is a network interface.
                                type: string
                              propagated:
                                description: Propagated says that a gateway or route
                                  server put the route there.
                                type: boolean
                              target:
                                description: Target is the ID or ARN of where the
                                  traffic goes.
                                type: string
                            required:
                            - destination
                            type: object
                          type: array
                      required:
                      - id
                      type: object
                    type: array
                  securityGroups:
                    description: SecurityGroups are all of the VPC's groups. If subnetIds
                      is set, they are only the groups of its endpoints.
                    items:
                      description: A SecurityGroup is a security group of the surveyed
                        VPC.
                      properties:
                        id:
                          type: string
                        name:
                          description: Name is "default" for the group that AWS creates
                            and deletes with the VPC.
                          type: string
                        ours:
                          description: |-
                            Ours says that the group carries netclaim's tag. A survey of a whole VPC reads the rules of only
                            such groups, and of an adopted VPC's default group.
                          type: boolean
                        rules:
                          items:
                            description: A Rule is one rule of a security group.
                            properties:
                              egress:
                                type: boolean
                              id:
                                type: string
                              kubernetes:
                                description: |-
                                  Kubernetes says that the description marks the rule as that of the load
                                  balancer controller or the cloud controller.
                                type: boolean
                              peer:
                                description: Peer is a range, or the ID of a group
                                  or a prefix list.
                                type: string
                              traffic:
                                description: Traffic is "all", or a protocol with
                                  its ports, such as tcp/443.
                                type: string
                            required:
                            - id
                            type: object
                          type: array
                      required:
                      - id
                      type: object
                    type: array
                  straySubnetIds:
                    description: StraySubnetIDs were asked for, but are in another
                      VPC. That VPC's ID is not disclosed.
                    items:
                      type: string
                    type: array
                  subnetIds:
                    description: SubnetIDs are the subnets that were asked for, in
                      the order given.
                    items:
                      type: string
                    type: array
                  subnets:
                    description: Subnets are the named subnets that lie in the VPC,
                      or all of its subnets.
                    items:
                      description: A Subnet is a subnet of the surveyed VPC.
                      properties:
                        cidrBlock:
                          type: string
                        foreignInterfaceId:
                          description: ForeignInterfaceID is the first of those interfaces
                            by ID.
                          type: string
                        foreignInterfaces:
                          description: |-
                            ForeignInterfaces counts the subnet's network interfaces that are neither
                            netclaim's nor GuardDuty's. They are read only when no subnets are named.
                          format: int32
                          type: integer
                        freeAddresses:
                          description: FreeAddresses counts unused IPv4 addresses.
                            From 16 up it is rounded down, by less than an eighth.
                          format: int32
                          type: integer
                        id:
                          type: string
                        ipv6CidrBlocks:
                          items:
                            type: string
                          type: array
                        publicIps:
                          description: PublicIPs says whether instances get a public
                            address.
                          type: boolean
                        tags:
                          additionalProperties:
                            type: string
                          description: Tags holds only Name and the tags by which
                            clusters find subnets.
                          type: object
                        zone:
                          type: string
                        zoneId:
                          type: string
                      required:
                      - freeAddresses
                      - id
                      - zone
                      type: object
                    type: array
                  twins:
                    description: Twins and Inventory answer the parameters of those
                      names.
                    items:
                      description: A Twin is a VPC that carries a network's name.
                      properties:
                        id:
                          type: string
                        installation:
                          description: Installation and Kind are from its tags. A
                            control plane with no name writes neither.
                          type: string
                        kind:
                          type: string
                      required:
                      - id
                      type: object
                    type: array
                  validUntil:
                    description: ValidUntil is when this result becomes too old to
                      rely on.
                    format: date-time
                    type: string
                  vpc:
                    description: VPC is absent when only the zones were read.
                    properties:
                      cidrBlock:
                        description: CIDRBlock is the primary range.
                        type: string
                      dnsHostnames:
                        description: DNSHostnames is absent when the owner of a shared
                          VPC does not show it.
                        type: boolean
                      dnsSupport:
                        description: DNSSupport is absent when the owner of a shared
                          VPC does not show it.
                        type: boolean
                      id:
                        type: string
                      ipv6CidrBlocks:
                        items:
                          type: string
                        type: array
                      nameServers:
                        description: NameServers are those of its DHCP options. They
                          are read as NetworkACLs are.
                        items:
                          type: string
                        type: array
                      ownerId:
                        type: string
                      participantId:
                        description: ParticipantID is the account that read a shared
                          VPC, if STS could tell.
                        type: string
                      secondaryCidrBlocks:
                        items:
                          type: string
                        type: array
                      shared:
                        description: |-
                          Shared says that another account owns the VPC, whose tags, NAT gateways
                          and endpoints cannot be seen.
                        type: boolean
                    required:
                    - id
                    type: object
                  vpcId:
                    description: VPCID is the VPC that was asked for.
                    type: string
                  zones:
                    description: Zones are the region's zones as this account sees
                      them.
                    items:
                      description: A Zone is an Availability Zone, Local Zone or Wavelength
                        Zone.
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                        optIn:
                          description: OptIn is opt-in-not-required, opted-in or not-opted-in.
                          type: string
                        state:
                          description: State is available, information, impaired,
                            unavailable or constrained.
                          type: string
                        type:
                          description: Type is availability-zone, local-zone or wavelength-zone.
                          type: string
                      required:
                      - id
                      - name
                      type: object
                    type: array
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
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  atProvider answers.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
