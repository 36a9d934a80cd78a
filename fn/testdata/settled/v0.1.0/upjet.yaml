# Captured by test/cmd/capture. It stands for networks that are running, so never edit or regenerate it.
composite:
  apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata:
    creationTimestamp: "2027-01-02T16:24:30Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 6
    labels:
      crossplane.io/claim-name: upjet
      crossplane.io/claim-namespace: default
      crossplane.io/composite: upjet-5xdw2
      crossplane.io/in-use: "true"
    name: upjet-5xdw2
    resourceVersion: "1341"
    uid: d8890935-392c-4edb-a4d9-930a37ff85cb
  spec:
    addressPool:
      name: main
      prefixLength: 20
    availabilityZoneCount: 1
    claimRef:
      apiVersion: aws.netclaim.dev/v1alpha1
      kind: NetworkClaim
      name: upjet
      namespace: default
    compositionRef:
      name: upjet.xnetworks.aws.netclaim.dev
    compositionRevisionRef:
      name: upjet.xnetworks.aws.netclaim.dev-a1d7d2a
    compositionUpdatePolicy: Automatic
    endpoints:
    - service: s3
    - service: sts
    flowLogs:
      destinationArn: arn:aws:s3:::flows/upjet
      trafficType: Reject
    ipv6:
      dns64: true
      enabled: true
    providerConfigName: stand-in
    region: eu-west-1
    resourceRefs:
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: DefaultSecurityGroup
      name: upjet-5xdw2-default-group-dc022a18ff7d83
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EIP
      name: upjet-5xdw2-address-euw1-az1-dc022a18b47ea7
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EgressOnlyInternetGateway
      name: upjet-5xdw2-egress-gateway-dc022a1812a4d8
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: InternetGateway
      name: upjet-5xdw2-internet-gateway-dc022a182dfec5
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: NATGateway
      name: upjet-5xdw2-nat-euw1-az1-dc022a186b855c
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTableAssociation
      name: upjet-5xdw2-association-endpoints-euw1-az1-dc022a18e3bc45
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTableAssociation
      name: upjet-5xdw2-association-private-euw1-az1-dc022a18d50c01
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTableAssociation
      name: upjet-5xdw2-association-public-euw1-az1-dc022a1892ab94
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTable
      name: upjet-5xdw2-table-endpoints-euw1-az1-dc022a18c17f56
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTable
      name: upjet-5xdw2-table-private-euw1-az1-dc022a189d85fc
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTable
      name: upjet-5xdw2-table-public-euw1-az1-dc022a185f5ba9
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupEgressRule
      name: upjet-5xdw2-egress-nodes-all-0-0-0-0-0-dc022a18cf9f8e
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupEgressRule
      name: upjet-5xdw2-egress-nodes-all-0-dc022a18bd2017
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupIngressRule
      name: upjet-5xdw2-ingress-endpoints-tcp-443-10-64-0-0-dc022a18aca7fc
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupIngressRule
      name: upjet-5xdw2-ingress-nodes-all-group-nodes-dc022a1896f72c
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      name: upjet-5xdw2-group-endpoints-dc022a18eb372a
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      name: upjet-5xdw2-group-nodes-dc022a18b9288c
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      name: upjet-5xdw2-subnet-endpoints-euw1-az1-dc022a187c2ce2
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      name: upjet-5xdw2-subnet-private-euw1-az1-dc022a181d129e
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      name: upjet-5xdw2-subnet-public-euw1-az1-dc022a18c8a754
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointRouteTableAssociation
      name: upjet-5xdw2-endpoint-table-s3-private-euw1-az1-dc022a18d06662
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointRouteTableAssociation
      name: upjet-5xdw2-endpoint-table-s3-public-euw1-az1-dc022a1830848c
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointSecurityGroupAssociation
      name: upjet-5xdw2-endpoint-group-sts-dc022a18aa7265
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointSubnetAssociation
      name: upjet-5xdw2-endpoint-subnet-sts-endpoints-euw1-a-dc022a1896c959
    - apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      name: upjet-5xdw2-vpc-dc022a1838faba
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: FlowLog
      name: upjet-5xdw2-flow-log-dc022a18aad415
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      name: upjet-5xdw2-route-private-euw1-az1-0-0-0-0-0-dc022a18f56846
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      name: upjet-5xdw2-route-private-euw1-az1-0-dc022a18661709
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      name: upjet-5xdw2-route-private-euw1-az1-64-ff9b-96-dc022a188e900b
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      name: upjet-5xdw2-route-public-euw1-az1-0-0-0-0-0-dc022a18c238d4
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      name: upjet-5xdw2-route-public-euw1-az1-0-dc022a180a3492
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: VPCEndpoint
      name: upjet-5xdw2-endpoint-s3-gateway-dc022a18d24cca
    - apiVersion: ec2.aws.upbound.io/v1beta2
      kind: VPCEndpoint
      name: upjet-5xdw2-endpoint-sts-dc022a18769835
    - apiVersion: netclaim.dev/v1alpha1
      kind: AddressLease
      name: upjet-5xdw2-lease-main-78caa3be620365
    - apiVersion: netclaim.dev/v1alpha1
      kind: NetworkSurvey
      name: upjet-5xdw2-survey-ea523455f7fb73
    - apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      name: upjet-5xdw2-usage-guard-4c69dd42f81cff
    writeConnectionSecretToRef:
      name: d8890935-392c-4edb-a4d9-930a37ff85cb
      namespace: crossplane-system
  status:
    cidrBlock: 10.64.0.0/20
    claimConditionTypes:
    - Valid
    - Provisioned
    - Verified
    conditions:
    - lastTransitionTime: "2027-01-02T16:24:31Z"
      message: the spec is sound
      reason: Accepted
      status: "True"
      type: Valid
    - lastTransitionTime: "2027-01-02T16:24:41Z"
      message: all 34 resources are ready
      reason: Available
      status: "True"
      type: Provisioned
    - lastTransitionTime: "2027-01-02T16:24:34Z"
      message: 'there is no ProviderConfig "stand-in" in the group netclaim.dev: create
        one for the same account as the AWS provider''s'
      reason: NoProviderConfig
      status: Unknown
      type: Verified
    - lastTransitionTime: "2027-01-02T16:24:37Z"
      observedGeneration: 6
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2027-01-02T16:24:40Z"
      observedGeneration: 6
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2027-01-02T16:24:37Z"
      message: Too many watch events from RouteTable/upjet-5xdw2-table-endpoints-euw1-az1-dc022a18c17f56.
        Allowing events periodically.
      observedGeneration: 6
      reason: WatchCircuitOpen
      status: "False"
      type: Responsive
    connectionDetails:
      lastPublishedTime: "2027-01-02T16:24:40Z"
    deletionPolicy: Delete
    ipv6CidrBlock: 2001:db8:4:100::/56
    natPublicIps:
    - 203.0.113.20
    privateSubnetIds:
    - subnet-0000000000000001b
    providerConfigName: stand-in
    publicSubnetIds:
    - subnet-00000000000000010
    region: eu-west-1
    resources:
    - id: eipalloc-00000000000000014
      kind: EIP
      name: address/euw1-az1
      status: Ready
    - id: rtbassoc-0000000000000002b
      kind: RouteTableAssociation
      name: association/endpoints/euw1-az1
      status: Ready
    - id: rtbassoc-00000000000000024
      kind: RouteTableAssociation
      name: association/private/euw1-az1
      status: Ready
    - id: rtbassoc-00000000000000033
      kind: RouteTableAssociation
      name: association/public/euw1-az1
      status: Ready
    - id: sg-0000000000000001e
      kind: DefaultSecurityGroup
      name: default-group
      status: Ready
    - id: eigw-0000000000000001d
      kind: EgressOnlyInternetGateway
      name: egress-gateway
      status: Ready
    - id: sgr-00000000000000029
      kind: SecurityGroupEgressRule
      name: egress/nodes/all/0.0.0.0/0
      status: Ready
    - id: sgr-00000000000000026
      kind: SecurityGroupEgressRule
      name: egress/nodes/all/::/0
      status: Ready
    - id: a-vpce-0000000000000002d
      kind: VPCEndpointSecurityGroupAssociation
      name: endpoint-group/sts
      status: Ready
    - id: a-vpce-00000000000000028
      kind: VPCEndpointSubnetAssociation
      name: endpoint-subnet/sts/endpoints/euw1-az1
      status: Ready
    - id: a-vpce-00000000000000022
      kind: VPCEndpointRouteTableAssociation
      name: endpoint-table/s3/private/euw1-az1
      status: Ready
    - id: a-vpce-00000000000000034
      kind: VPCEndpointRouteTableAssociation
      name: endpoint-table/s3/public/euw1-az1
      status: Ready
    - id: vpce-0000000000000001c
      kind: VPCEndpoint
      name: endpoint/s3/gateway
      status: Ready
    - id: vpce-00000000000000012
      kind: VPCEndpoint
      name: endpoint/sts
      status: Ready
    - id: fl-00000000000000015
      kind: FlowLog
      name: flow-log
      status: Ready
    - id: sg-00000000000000011
      kind: SecurityGroup
      name: group/endpoints
      status: Ready
    - id: sg-0000000000000000f
      kind: SecurityGroup
      name: group/nodes
      status: Ready
    - id: sgr-0000000000000002a
      kind: SecurityGroupIngressRule
      name: ingress/endpoints/tcp:443/10.64.0.0/20
      status: Ready
    - id: sgr-00000000000000023
      kind: SecurityGroupIngressRule
      name: ingress/nodes/all/group/nodes
      status: Ready
    - id: igw-0000000000000001a
      kind: InternetGateway
      name: internet-gateway
      status: Ready
    - id: 10.64.0.0/20
      kind: AddressLease
      name: lease/main
      status: Ready
    - id: nat-0000000000000002c
      kind: NATGateway
      name: nat/euw1-az1
      status: Ready
    - id: r-00000000000000035
      kind: Route
      name: route/private/euw1-az1/0.0.0.0/0
      status: Ready
    - id: r-00000000000000031
      kind: Route
      name: route/private/euw1-az1/64:ff9b::/96
      status: Ready
    - id: r-00000000000000027
      kind: Route
      name: route/private/euw1-az1/::/0
      status: Ready
    - id: r-00000000000000030
      kind: Route
      name: route/public/euw1-az1/0.0.0.0/0
      status: Ready
    - id: r-00000000000000032
      kind: Route
      name: route/public/euw1-az1/::/0
      status: Ready
    - id: subnet-0000000000000000e
      kind: Subnet
      name: subnet/endpoints/euw1-az1
      status: Ready
    - id: subnet-0000000000000001b
      kind: Subnet
      name: subnet/private/euw1-az1
      status: Ready
    - id: subnet-00000000000000010
      kind: Subnet
      name: subnet/public/euw1-az1
      status: Ready
    - id: rtb-0000000000000000c
      kind: RouteTable
      name: table/endpoints/euw1-az1
      status: Ready
    - id: rtb-0000000000000000d
      kind: RouteTable
      name: table/private/euw1-az1
      status: Ready
    - id: rtb-0000000000000001f
      kind: RouteTable
      name: table/public/euw1-az1
      status: Ready
    - id: vpc-00000000000000004
      kind: VPC
      name: vpc
      status: Ready
    securityGroupIds:
      endpoints: sg-00000000000000011
      nodes: sg-0000000000000000f
    subnetIdsByTier:
      endpoints:
      - subnet-0000000000000000e
      private:
      - subnet-0000000000000001b
      public:
      - subnet-00000000000000010
    subnets:
    - all:
      - cidrBlock: 10.64.1.64/28
        id: subnet-0000000000000000e
        ipv6CidrBlock: 2001:db8:4:100::/64
        name: endpoints
        type: Isolated
      - cidrBlock: 10.64.0.0/24
        id: subnet-0000000000000001b
        ipv6CidrBlock: 2001:db8:4:101::/64
        name: private
        type: Private
      - cidrBlock: 10.64.1.0/26
        id: subnet-00000000000000010
        ipv6CidrBlock: 2001:db8:4:102::/64
        name: public
        type: Public
      availabilityZone: eu-west-1b
      availabilityZoneId: euw1-az1
      privateSubnet: subnet-0000000000000001b
      publicSubnet: subnet-00000000000000010
    vpcId: vpc-00000000000000004
connectionDetails:
  availabilityZones: eu-west-1b
  cidrBlock: 10.64.0.0/20
  isolatedSubnetIds: ""
  podSubnetIds: ""
  privateSubnetIds: subnet-0000000000000001b
  publicSubnetIds: subnet-00000000000000010
  region: eu-west-1
  securityGroupIds: '{"endpoints":"sg-00000000000000011","nodes":"sg-0000000000000000f"}'
  subnetIds: subnet-00000000000000010,subnet-0000000000000001b
  subnetsByZone: '{"eu-west-1b":{"endpoints":"subnet-0000000000000000e","private":"subnet-0000000000000001b","public":"subnet-00000000000000010"}}'
  vpcId: vpc-00000000000000004
pools:
- apiVersion: netclaim.dev/v1alpha1
  kind: AddressPool
  metadata:
    creationTimestamp: "2027-01-02T16:24:30Z"
    generation: 1
    name: main
    resourceVersion: "573"
    uid: 29b1c390-4a8d-499c-9725-7ea121c9f37d
  spec:
    cidrBlocks:
    - 10.64.0.0/12
    namespaces:
    - default
provider: upjet
resources:
  address/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider domain
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EIP
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: address/euw1-az1
          crossplane.io/external-name: eipalloc-00000000000000014
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-address-euw1-az1-dc022a18b47ea7
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1223"
        uid: 42f2d6fa-c300-4f57-9bc5-4da38d057247
      spec:
        deletionPolicy: Delete
        forProvider:
          domain: vpc
          publicIpv4Pool: amazon
          region: eu-west-1
          tags:
            Name: default-upjet-address-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: address/euw1-az1
            crossplane-kind: eip.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-address-euw1-az1-dc022a18b47ea7
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          domain: vpc
          id: eipalloc-00000000000000014
          publicIp: 203.0.113.20
          publicIpv4Pool: amazon
          region: eu-west-1
          tags:
            Name: default-upjet-address-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: address/euw1-az1
            crossplane-kind: eip.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-address-euw1-az1-dc022a18b47ea7
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  association/endpoints/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider subnetId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/endpoints/euw1-az1 ~subnet/endpoints/euw1-az1
          aws.netclaim.dev/serves: subnet/endpoints/euw1-az1
          crossplane.io/composition-resource-name: association/endpoints/euw1-az1
          crossplane.io/external-name: rtbassoc-0000000000000002b
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: endpoints
          aws.netclaim.dev/type: Isolated
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-association-endpoints-euw1-az1-dc022a18e3bc45
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1252"
        uid: 21f0349c-9344-447d-b151-b2f2d3f460a6
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          routeTableId: rtb-0000000000000000c
          subnetId: subnet-0000000000000000e
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: rtbassoc-0000000000000002b
          region: eu-west-1
          routeTableId: rtb-0000000000000000c
          subnetId: subnet-0000000000000000e
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  association/private/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider subnetId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 ~subnet/private/euw1-az1
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: association/private/euw1-az1
          crossplane.io/external-name: rtbassoc-00000000000000024
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-association-private-euw1-az1-dc022a18d50c01
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1212"
        uid: 985f0928-5437-411c-959b-94650b5f63e1
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
          subnetId: subnet-0000000000000001b
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: rtbassoc-00000000000000024
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
          subnetId: subnet-0000000000000001b
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  association/public/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider subnetId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/public/euw1-az1 ~subnet/public/euw1-az1
          aws.netclaim.dev/serves: subnet/public/euw1-az1
          crossplane.io/composition-resource-name: association/public/euw1-az1
          crossplane.io/external-name: rtbassoc-00000000000000033
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: public
          aws.netclaim.dev/type: Public
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-association-public-euw1-az1-dc022a1892ab94
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1308"
        uid: f713c94b-4ac1-4a8f-86eb-1bb19db0424f
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
          subnetId: subnet-00000000000000010
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: rtbassoc-00000000000000033
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
          subnetId: subnet-00000000000000010
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          reason: Available
          status: "True"
          type: Ready
  default-group:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: DefaultSecurityGroup
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: default-group
          crossplane.io/external-name: sg-0000000000000001e
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-default-group-dc022a18ff7d83
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1164"
        uid: c369a397-5e69-48dc-8dc3-f559fb61d08b
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-default-group
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: default-group
            crossplane-kind: defaultsecuritygroup.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-default-group-dc022a18ff7d83
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: sg-0000000000000001e
          region: eu-west-1
          tags:
            Name: default-upjet-default-group
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: default-group
            crossplane-kind: defaultsecuritygroup.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-default-group-dc022a18ff7d83
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  egress-gateway:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EgressOnlyInternetGateway
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: egress-gateway
          crossplane.io/external-name: eigw-0000000000000001d
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-egress-gateway-dc022a1812a4d8
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1160"
        uid: 0019624d-ef6c-42fa-bfa5-f9d3eed82c49
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-egress-gateway
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: egress-gateway
            crossplane-kind: egressonlyinternetgateway.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-egress-gateway-dc022a1812a4d8
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: eigw-0000000000000001d
          region: eu-west-1
          tags:
            Name: default-upjet-egress-gateway
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: egress-gateway
            crossplane-kind: egressonlyinternetgateway.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-egress-gateway-dc022a1812a4d8
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  egress/nodes/all/::/0:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider cidrIpv6
    - spec forProvider ipProtocol
    - spec forProvider region
    - spec forProvider securityGroupId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupEgressRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/nodes
          crossplane.io/composition-resource-name: egress/nodes/all/::/0
          crossplane.io/external-name: sgr-00000000000000026
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-egress-nodes-all-0-dc022a18bd2017
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1286"
        uid: e6aee2b8-6b26-4867-842d-92c6263dbeb7
      spec:
        deletionPolicy: Delete
        forProvider:
          cidrIpv6: ::/0
          ipProtocol: "-1"
          region: eu-west-1
          securityGroupId: sg-0000000000000000f
          tags:
            Name: default-upjet-egress-nodes-all-::-0
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: egress/nodes/all/::/0
            crossplane-kind: securitygroupegressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-egress-nodes-all-0-dc022a18bd2017
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          cidrIpv6: ::/0
          id: sgr-00000000000000026
          ipProtocol: "-1"
          region: eu-west-1
          securityGroupId: sg-0000000000000000f
          tags:
            Name: default-upjet-egress-nodes-all-::-0
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: egress/nodes/all/::/0
            crossplane-kind: securitygroupegressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-egress-nodes-all-0-dc022a18bd2017
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  egress/nodes/all/0.0.0.0/0:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider cidrIpv4
    - spec forProvider ipProtocol
    - spec forProvider region
    - spec forProvider securityGroupId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupEgressRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/nodes
          crossplane.io/composition-resource-name: egress/nodes/all/0.0.0.0/0
          crossplane.io/external-name: sgr-00000000000000029
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-egress-nodes-all-0-0-0-0-0-dc022a18cf9f8e
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1284"
        uid: 32f4ae4f-696e-43a9-9e21-263d3099ef1d
      spec:
        deletionPolicy: Delete
        forProvider:
          cidrIpv4: 0.0.0.0/0
          ipProtocol: "-1"
          region: eu-west-1
          securityGroupId: sg-0000000000000000f
          tags:
            Name: default-upjet-egress-nodes-all-0.0.0.0-0
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: egress/nodes/all/0.0.0.0/0
            crossplane-kind: securitygroupegressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-egress-nodes-all-0-0-0-0-0-dc022a18cf9f8e
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          cidrIpv4: 0.0.0.0/0
          id: sgr-00000000000000029
          ipProtocol: "-1"
          region: eu-west-1
          securityGroupId: sg-0000000000000000f
          tags:
            Name: default-upjet-egress-nodes-all-0.0.0.0-0
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: egress/nodes/all/0.0.0.0/0
            crossplane-kind: securitygroupegressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-egress-nodes-all-0-0-0-0-0-dc022a18cf9f8e
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  endpoint-group/sts:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider replaceDefaultAssociation
    - spec forProvider securityGroupId
    - spec forProvider vpcEndpointId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointSecurityGroupAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/endpoints ~endpoint/sts
          aws.netclaim.dev/serves: endpoint/sts
          crossplane.io/composition-resource-name: endpoint-group/sts
          crossplane.io/external-name: a-vpce-0000000000000002d
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-endpoint-group-sts-dc022a18aa7265
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1260"
        uid: 44af75b6-cc74-43d1-bad2-d51775305195
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          replaceDefaultAssociation: true
          securityGroupId: sg-00000000000000011
          vpcEndpointId: vpce-00000000000000012
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: a-vpce-0000000000000002d
          region: eu-west-1
          replaceDefaultAssociation: true
          securityGroupId: sg-00000000000000011
          vpcEndpointId: vpce-00000000000000012
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  endpoint-subnet/sts/endpoints/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider subnetId
    - spec forProvider vpcEndpointId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointSubnetAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: subnet/endpoints/euw1-az1 ~endpoint/sts
          aws.netclaim.dev/serves: endpoint/sts
          crossplane.io/composition-resource-name: endpoint-subnet/sts/endpoints/euw1-az1
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-endpoint-subnet-sts-endpoints-euw1-a-dc022a1896c959
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1233"
        uid: ce507f49-cd6e-4fcc-ad47-2f9316586b79
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          subnetId: subnet-0000000000000000e
          vpcEndpointId: vpce-00000000000000012
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: a-vpce-00000000000000028
          region: eu-west-1
          subnetId: subnet-0000000000000000e
          vpcEndpointId: vpce-00000000000000012
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  endpoint-table/s3/private/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider vpcEndpointId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointRouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 ~endpoint/s3/gateway
          aws.netclaim.dev/serves: subnet/private/euw1-az1 endpoint/s3/gateway
          crossplane.io/composition-resource-name: endpoint-table/s3/private/euw1-az1
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-endpoint-table-s3-private-euw1-az1-dc022a18d06662
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1199"
        uid: 1474a497-6813-4c7a-af6f-06740b6ecbf2
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
          vpcEndpointId: vpce-0000000000000001c
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: a-vpce-00000000000000022
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
          vpcEndpointId: vpce-0000000000000001c
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  endpoint-table/s3/public/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider vpcEndpointId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCEndpointRouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/public/euw1-az1 ~endpoint/s3/gateway
          aws.netclaim.dev/serves: subnet/public/euw1-az1 endpoint/s3/gateway
          crossplane.io/composition-resource-name: endpoint-table/s3/public/euw1-az1
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: public
          aws.netclaim.dev/type: Public
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-endpoint-table-s3-public-euw1-az1-dc022a1830848c
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1309"
        uid: 790c0412-cc3f-478a-adcf-2f3bc2bd920e
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
          vpcEndpointId: vpce-0000000000000001c
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: a-vpce-00000000000000034
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
          vpcEndpointId: vpce-0000000000000001c
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          reason: Available
          status: "True"
          type: Ready
  endpoint/s3/gateway:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider privateDnsEnabled
    - spec forProvider region
    - spec forProvider serviceName
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcEndpointType
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: VPCEndpoint
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: '*'
          crossplane.io/composition-resource-name: endpoint/s3/gateway
          crossplane.io/external-name: vpce-0000000000000001c
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-endpoint-s3-gateway-dc022a18d24cca
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1165"
        uid: 71331319-abc4-4d80-b812-b1bf7427464f
      spec:
        deletionPolicy: Delete
        forProvider:
          policy: '{"Statement":[{"Action":"*","Effect":"Allow","Principal":"*","Resource":"*"}]}'
          privateDnsEnabled: false
          region: eu-west-1
          serviceName: com.amazonaws.eu-west-1.s3
          tags:
            Name: default-upjet-endpoint-s3-gateway
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: endpoint/s3/gateway
            crossplane-kind: vpcendpoint.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-endpoint-s3-gateway-dc022a18d24cca
            crossplane-providerconfig: stand-in
            owner: platform
          vpcEndpointType: Gateway
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: vpce-0000000000000001c
          policy: '{"Statement":[{"Action":"*","Effect":"Allow","Principal":"*","Resource":"*"}]}'
          privateDnsEnabled: false
          region: eu-west-1
          serviceName: com.amazonaws.eu-west-1.s3
          state: available
          tags:
            Name: default-upjet-endpoint-s3-gateway
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: endpoint/s3/gateway
            crossplane-kind: vpcendpoint.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-endpoint-s3-gateway-dc022a18d24cca
            crossplane-providerconfig: stand-in
            owner: platform
          vpcEndpointType: Gateway
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  endpoint/sts:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider privateDnsEnabled
    - spec forProvider region
    - spec forProvider serviceName
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcEndpointType
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: VPCEndpoint
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: '*'
          crossplane.io/composition-resource-name: endpoint/sts
          crossplane.io/external-name: vpce-00000000000000012
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-endpoint-sts-dc022a18769835
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1102"
        uid: 37b7e92b-ec5d-4320-a783-9d3d2becaff8
      spec:
        deletionPolicy: Delete
        forProvider:
          policy: '{"Statement":[{"Action":"*","Effect":"Allow","Principal":"*","Resource":"*"}]}'
          privateDnsEnabled: true
          region: eu-west-1
          serviceName: com.amazonaws.eu-west-1.sts
          tags:
            Name: default-upjet-endpoint-sts
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: endpoint/sts
            crossplane-kind: vpcendpoint.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-endpoint-sts-dc022a18769835
            crossplane-providerconfig: stand-in
            owner: platform
          vpcEndpointType: Interface
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: vpce-00000000000000012
          policy: '{"Statement":[{"Action":"*","Effect":"Allow","Principal":"*","Resource":"*"}]}'
          privateDnsEnabled: true
          region: eu-west-1
          serviceName: com.amazonaws.eu-west-1.sts
          state: available
          tags:
            Name: default-upjet-endpoint-sts
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: endpoint/sts
            crossplane-kind: vpcendpoint.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-endpoint-sts-dc022a18769835
            crossplane-providerconfig: stand-in
            owner: platform
          vpcEndpointType: Interface
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  flow-log:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider logDestination
    - spec forProvider logDestinationType
    - spec forProvider logFormat
    - spec forProvider maxAggregationInterval
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider trafficType
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: FlowLog
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: '*'
          crossplane.io/composition-resource-name: flow-log
          crossplane.io/external-name: fl-00000000000000015
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-flow-log-dc022a18aad415
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1107"
        uid: e906c015-2ac3-4a1c-a3c6-3beba01e1b3a
      spec:
        deletionPolicy: Delete
        forProvider:
          logDestination: arn:aws:s3:::flows/upjet
          logDestinationType: s3
          logFormat: ${version} ${account-id} ${interface-id} ${srcaddr} ${dstaddr}
            ${srcport} ${dstport} ${protocol} ${packets} ${bytes} ${start} ${end}
            ${action} ${log-status}
          maxAggregationInterval: 600
          region: eu-west-1
          tags:
            Name: default-upjet-flow-log
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: flow-log
            crossplane-kind: flowlog.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-flow-log-dc022a18aad415
            crossplane-providerconfig: stand-in
            owner: platform
          trafficType: REJECT
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: fl-00000000000000015
          logDestination: arn:aws:s3:::flows/upjet
          logDestinationType: s3
          logFormat: ${version} ${account-id} ${interface-id} ${srcaddr} ${dstaddr}
            ${srcport} ${dstport} ${protocol} ${packets} ${bytes} ${start} ${end}
            ${action} ${log-status}
          maxAggregationInterval: 600
          region: eu-west-1
          tags:
            Name: default-upjet-flow-log
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: flow-log
            crossplane-kind: flowlog.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-flow-log-dc022a18aad415
            crossplane-providerconfig: stand-in
            owner: platform
          trafficType: REJECT
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  group/endpoints:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider description
    - spec forProvider name
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: group/endpoints
          crossplane.io/external-name: sg-00000000000000011
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-group-endpoints-dc022a18eb372a
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1081"
        uid: 9a707869-3518-4fb4-ba2c-d7c0f107d1a9
      spec:
        deletionPolicy: Delete
        forProvider:
          description: Managed by netclaim
          name: netclaim-endpoints-dc022a180e799fec
          region: eu-west-1
          tags:
            Name: default-upjet-group-endpoints
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: group/endpoints
            crossplane-kind: securitygroup.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-group-endpoints-dc022a18eb372a
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          description: Managed by netclaim
          id: sg-00000000000000011
          name: netclaim-endpoints-dc022a180e799fec
          region: eu-west-1
          tags:
            Name: default-upjet-group-endpoints
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: group/endpoints
            crossplane-kind: securitygroup.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-group-endpoints-dc022a18eb372a
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  group/nodes:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider description
    - spec forProvider name
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: group/nodes
          crossplane.io/external-name: sg-0000000000000000f
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-group-nodes-dc022a18b9288c
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1070"
        uid: 43f364af-6a0c-484f-8e91-671dcb52cd18
      spec:
        deletionPolicy: Delete
        forProvider:
          description: Managed by netclaim
          name: netclaim-nodes-dc022a180e799fec
          region: eu-west-1
          tags:
            Name: default-upjet-group-nodes
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: group/nodes
            crossplane-kind: securitygroup.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-group-nodes-dc022a18b9288c
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          description: Managed by netclaim
          id: sg-0000000000000000f
          name: netclaim-nodes-dc022a180e799fec
          region: eu-west-1
          tags:
            Name: default-upjet-group-nodes
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: group/nodes
            crossplane-kind: securitygroup.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-group-nodes-dc022a18b9288c
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  ingress/endpoints/tcp:443/10.64.0.0/20:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider cidrIpv4
    - spec forProvider fromPort
    - spec forProvider ipProtocol
    - spec forProvider region
    - spec forProvider securityGroupId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider toPort
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupIngressRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/endpoints
          aws.netclaim.dev/serves: '*'
          crossplane.io/composition-resource-name: ingress/endpoints/tcp:443/10.64.0.0/20
          crossplane.io/external-name: sgr-0000000000000002a
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-ingress-endpoints-tcp-443-10-64-0-0-dc022a18aca7fc
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1311"
        uid: b8b2637e-7e69-436b-91e1-7f31840bce15
      spec:
        deletionPolicy: Delete
        forProvider:
          cidrIpv4: 10.64.0.0/20
          fromPort: 443
          ipProtocol: tcp
          region: eu-west-1
          securityGroupId: sg-00000000000000011
          tags:
            Name: default-upjet-ingress-endpoints-tcp:443-10.64.0.0-20
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: ingress/endpoints/tcp:443/10.64.0.0/20
            crossplane-kind: securitygroupingressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-ingress-endpoints-tcp-443-10-64-0-0-dc022a18aca7fc
            crossplane-providerconfig: stand-in
            owner: platform
          toPort: 443
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          cidrIpv4: 10.64.0.0/20
          fromPort: 443
          id: sgr-0000000000000002a
          ipProtocol: tcp
          region: eu-west-1
          securityGroupId: sg-00000000000000011
          tags:
            Name: default-upjet-ingress-endpoints-tcp:443-10.64.0.0-20
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: ingress/endpoints/tcp:443/10.64.0.0/20
            crossplane-kind: securitygroupingressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-ingress-endpoints-tcp-443-10-64-0-0-dc022a18aca7fc
            crossplane-providerconfig: stand-in
            owner: platform
          toPort: 443
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  ingress/nodes/all/group/nodes:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider ipProtocol
    - spec forProvider referencedSecurityGroupId
    - spec forProvider region
    - spec forProvider securityGroupId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupIngressRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/nodes
          crossplane.io/composition-resource-name: ingress/nodes/all/group/nodes
          crossplane.io/external-name: sgr-00000000000000023
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-ingress-nodes-all-group-nodes-dc022a1896f72c
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1289"
        uid: cfe62a48-7dc7-40a2-b5cc-c555632bd5af
      spec:
        deletionPolicy: Delete
        forProvider:
          ipProtocol: "-1"
          referencedSecurityGroupId: sg-0000000000000000f
          region: eu-west-1
          securityGroupId: sg-0000000000000000f
          tags:
            Name: default-upjet-ingress-nodes-all-group-nodes
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: ingress/nodes/all/group/nodes
            crossplane-kind: securitygroupingressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-ingress-nodes-all-group-nodes-dc022a1896f72c
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: sgr-00000000000000023
          ipProtocol: "-1"
          referencedSecurityGroupId: sg-0000000000000000f
          region: eu-west-1
          securityGroupId: sg-0000000000000000f
          tags:
            Name: default-upjet-ingress-nodes-all-group-nodes
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: ingress/nodes/all/group/nodes
            crossplane-kind: securitygroupingressrule.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-ingress-nodes-all-group-nodes-dc022a1896f72c
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  internet-gateway:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: InternetGateway
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: internet-gateway
          crossplane.io/external-name: igw-0000000000000001a
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-internet-gateway-dc022a182dfec5
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1140"
        uid: 40ae5d10-84d7-46ef-ba20-2f4e936ff5f4
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-internet-gateway
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: internet-gateway
            crossplane-kind: internetgateway.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-internet-gateway-dc022a182dfec5
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: igw-0000000000000001a
          region: eu-west-1
          tags:
            Name: default-upjet-internet-gateway
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: internet-gateway
            crossplane-kind: internetgateway.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-internet-gateway-dc022a182dfec5
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  lease/main:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider cidrBlock
    - spec forProvider holder
    - spec forProvider namespace
    - spec forProvider pool
    - spec forProvider prefixLength
    object:
      apiVersion: netclaim.dev/v1alpha1
      kind: AddressLease
      metadata:
        annotations:
          crossplane.io/composition-resource-name: lease/main
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - netclaim.dev/allocation
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-lease-main-78caa3be620365
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "890"
        uid: 79c656c6-1812-4b73-81cb-bbe80c68f8de
      spec:
        deletionPolicy: Delete
        forProvider:
          cidrBlock: 10.64.0.0/20
          holder: upjet/bead54a90b605bbcc3945a45fda02e0c/lease/main
          namespace: default
          pool: main
          prefixLength: 20
      status:
        atProvider:
          cidrBlock: 10.64.0.0/20
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 2
          reason: Available
          status: "True"
          type: Ready
  nat/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider allocationId
    - spec forProvider connectivityType
    - spec forProvider region
    - spec forProvider subnetId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: NATGateway
      metadata:
        annotations:
          aws.netclaim.dev/needs: subnet/public/euw1-az1 internet-gateway address/euw1-az1
          crossplane.io/composition-resource-name: nat/euw1-az1
          crossplane.io/external-name: nat-0000000000000002c
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-nat-euw1-az1-dc022a186b855c
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1254"
        uid: 135dcf79-7e73-49c4-bff2-396d2b9ca56f
      spec:
        deletionPolicy: Delete
        forProvider:
          allocationId: eipalloc-00000000000000014
          availabilityMode: zonal
          connectivityType: public
          region: eu-west-1
          subnetId: subnet-00000000000000010
          tags:
            Name: default-upjet-nat-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: nat/euw1-az1
            crossplane-kind: natgateway.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-nat-euw1-az1-dc022a186b855c
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          allocationId: eipalloc-00000000000000014
          availabilityMode: zonal
          connectivityType: public
          id: nat-0000000000000002c
          publicIp: 203.0.113.20
          region: eu-west-1
          subnetId: subnet-00000000000000010
          tags:
            Name: default-upjet-nat-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: nat/euw1-az1
            crossplane-kind: natgateway.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-nat-euw1-az1-dc022a186b855c
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  route/private/euw1-az1/::/0:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider destinationIpv6CidrBlock
    - spec forProvider egressOnlyGatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 egress-gateway
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: route/private/euw1-az1/::/0
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-route-private-euw1-az1-0-dc022a18661709
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1230"
        uid: 5a98057f-d40e-4a1f-84ff-27b62c94548e
      spec:
        deletionPolicy: Delete
        forProvider:
          destinationIpv6CidrBlock: ::/0
          egressOnlyGatewayId: eigw-0000000000000001d
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          destinationIpv6CidrBlock: ::/0
          egressOnlyGatewayId: eigw-0000000000000001d
          id: r-00000000000000027
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  route/private/euw1-az1/0.0.0.0/0:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider destinationCidrBlock
    - spec forProvider natGatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 nat/euw1-az1
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: route/private/euw1-az1/0.0.0.0/0
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-route-private-euw1-az1-0-0-0-0-0-dc022a18f56846
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1313"
        uid: 2b4810b5-c647-4548-99f5-72ab9a91d8ab
      spec:
        deletionPolicy: Delete
        forProvider:
          destinationCidrBlock: 0.0.0.0/0
          natGatewayId: nat-0000000000000002c
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          destinationCidrBlock: 0.0.0.0/0
          id: r-00000000000000035
          natGatewayId: nat-0000000000000002c
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          reason: Available
          status: "True"
          type: Ready
  route/private/euw1-az1/64:ff9b::/96:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider destinationIpv6CidrBlock
    - spec forProvider natGatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 nat/euw1-az1
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: route/private/euw1-az1/64:ff9b::/96
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-route-private-euw1-az1-64-ff9b-96-dc022a188e900b
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1300"
        uid: 57743585-933a-4cf7-8a39-b1bc0e713c25
      spec:
        deletionPolicy: Delete
        forProvider:
          destinationIpv6CidrBlock: 64:ff9b::/96
          natGatewayId: nat-0000000000000002c
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          destinationIpv6CidrBlock: 64:ff9b::/96
          id: r-00000000000000031
          natGatewayId: nat-0000000000000002c
          region: eu-west-1
          routeTableId: rtb-0000000000000000d
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          reason: Available
          status: "True"
          type: Ready
  route/public/euw1-az1/::/0:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider destinationIpv6CidrBlock
    - spec forProvider gatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/public/euw1-az1 internet-gateway
          aws.netclaim.dev/serves: subnet/public/euw1-az1
          crossplane.io/composition-resource-name: route/public/euw1-az1/::/0
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: public
          aws.netclaim.dev/type: Public
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-route-public-euw1-az1-0-dc022a180a3492
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1305"
        uid: ed5e019d-3b35-4d96-ad01-fda6fe9971a6
      spec:
        deletionPolicy: Delete
        forProvider:
          destinationIpv6CidrBlock: ::/0
          gatewayId: igw-0000000000000001a
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          destinationIpv6CidrBlock: ::/0
          gatewayId: igw-0000000000000001a
          id: r-00000000000000032
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          reason: Available
          status: "True"
          type: Ready
  route/public/euw1-az1/0.0.0.0/0:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider destinationCidrBlock
    - spec forProvider gatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta2
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/public/euw1-az1 internet-gateway
          aws.netclaim.dev/serves: subnet/public/euw1-az1
          crossplane.io/composition-resource-name: route/public/euw1-az1/0.0.0.0/0
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: public
          aws.netclaim.dev/type: Public
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-route-public-euw1-az1-0-0-0-0-0-dc022a18c238d4
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1288"
        uid: 83c4cae6-8ed4-4000-b341-769be752880e
      spec:
        deletionPolicy: Delete
        forProvider:
          destinationCidrBlock: 0.0.0.0/0
          gatewayId: igw-0000000000000001a
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          destinationCidrBlock: 0.0.0.0/0
          gatewayId: igw-0000000000000001a
          id: r-00000000000000030
          region: eu-west-1
          routeTableId: rtb-0000000000000001f
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          reason: Available
          status: "True"
          type: Ready
  subnet/endpoints/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/primary
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider assignIpv6AddressOnCreation
    - spec forProvider availabilityZoneId
    - spec forProvider cidrBlock
    - spec forProvider enableDns64
    - spec forProvider ipv6CidrBlock
    - spec forProvider mapPublicIpOnLaunch
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: subnet/endpoints/euw1-az1
          crossplane.io/external-name: subnet-0000000000000000e
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 5
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/primary: "false"
          aws.netclaim.dev/tier: endpoints
          aws.netclaim.dev/type: Isolated
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-subnet-endpoints-euw1-az1-dc022a187c2ce2
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1066"
        uid: bad4fda9-e7c6-4d40-9711-b33cd5c5dea0
      spec:
        deletionPolicy: Delete
        forProvider:
          assignIpv6AddressOnCreation: true
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.64.1.64/28
          enableDns64: false
          ipv6CidrBlock: 2001:db8:4:100::/64
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-subnet-endpoints-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: subnet/endpoints/euw1-az1
            crossplane-kind: subnet.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-subnet-endpoints-euw1-az1-dc022a187c2ce2
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          assignIpv6AddressOnCreation: true
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.64.1.64/28
          enableDns64: false
          id: subnet-0000000000000000e
          ipv6CidrBlock: 2001:db8:4:100::/64
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-subnet-endpoints-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: subnet/endpoints/euw1-az1
            crossplane-kind: subnet.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-subnet-endpoints-euw1-az1-dc022a187c2ce2
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 5
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  subnet/private/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/primary
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider assignIpv6AddressOnCreation
    - spec forProvider availabilityZoneId
    - spec forProvider cidrBlock
    - spec forProvider enableDns64
    - spec forProvider ipv6CidrBlock
    - spec forProvider mapPublicIpOnLaunch
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags kubernetes.io/role/internal-elb
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: subnet/private/euw1-az1
          crossplane.io/external-name: subnet-0000000000000001b
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 6
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/primary: "true"
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-subnet-private-euw1-az1-dc022a181d129e
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1325"
        uid: 280c7104-2464-4ccf-98d2-36c7b8bf7a1f
      spec:
        deletionPolicy: Delete
        forProvider:
          assignIpv6AddressOnCreation: true
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.64.0.0/24
          enableDns64: true
          ipv6CidrBlock: 2001:db8:4:101::/64
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-subnet-private-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: subnet/private/euw1-az1
            crossplane-kind: subnet.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-subnet-private-euw1-az1-dc022a181d129e
            crossplane-providerconfig: stand-in
            kubernetes.io/role/internal-elb: "1"
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          assignIpv6AddressOnCreation: true
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.64.0.0/24
          enableDns64: true
          id: subnet-0000000000000001b
          ipv6CidrBlock: 2001:db8:4:101::/64
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-subnet-private-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: subnet/private/euw1-az1
            crossplane-kind: subnet.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-subnet-private-euw1-az1-dc022a181d129e
            crossplane-providerconfig: stand-in
            kubernetes.io/role/internal-elb: "1"
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:40Z"
          observedGeneration: 6
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  subnet/public/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/primary
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider assignIpv6AddressOnCreation
    - spec forProvider availabilityZoneId
    - spec forProvider cidrBlock
    - spec forProvider enableDns64
    - spec forProvider ipv6CidrBlock
    - spec forProvider mapPublicIpOnLaunch
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags kubernetes.io/role/elb
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: subnet/public/euw1-az1
          crossplane.io/external-name: subnet-00000000000000010
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 5
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/primary: "true"
          aws.netclaim.dev/tier: public
          aws.netclaim.dev/type: Public
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-subnet-public-euw1-az1-dc022a18c8a754
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1079"
        uid: 21728868-92c6-4175-b77a-b8089d9b64b5
      spec:
        deletionPolicy: Delete
        forProvider:
          assignIpv6AddressOnCreation: true
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.64.1.0/26
          enableDns64: false
          ipv6CidrBlock: 2001:db8:4:102::/64
          mapPublicIpOnLaunch: true
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-subnet-public-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: subnet/public/euw1-az1
            crossplane-kind: subnet.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-subnet-public-euw1-az1-dc022a18c8a754
            crossplane-providerconfig: stand-in
            kubernetes.io/role/elb: "1"
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          assignIpv6AddressOnCreation: true
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.64.1.0/26
          enableDns64: false
          id: subnet-00000000000000010
          ipv6CidrBlock: 2001:db8:4:102::/64
          mapPublicIpOnLaunch: true
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-subnet-public-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: subnet/public/euw1-az1
            crossplane-kind: subnet.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-subnet-public-euw1-az1-dc022a18c8a754
            crossplane-providerconfig: stand-in
            kubernetes.io/role/elb: "1"
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 5
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  survey:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider region
    - spec forProvider revision
    - spec forProvider vpcId
    - spec providerConfigRef name
    object:
      apiVersion: netclaim.dev/v1alpha1
      kind: NetworkSurvey
      metadata:
        annotations:
          crossplane.io/composition-resource-name: survey
        creationTimestamp: "2027-01-02T16:24:31Z"
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-survey-ea523455f7fb73
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1339"
        uid: fac49f79-50ec-4afe-8b8d-88b391d53432
      spec:
        forProvider:
          region: eu-west-1
          revision: d77152bdcef8
          vpcId: vpc-00000000000000004
        providerConfigRef:
          name: stand-in
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:41Z"
          message: 'there is no ProviderConfig "stand-in" in the group netclaim.dev:
            create one for the same account as the AWS provider''s'
          observedGeneration: 3
          reason: NoProviderConfig
          status: "False"
          type: Ready
        - lastTransitionTime: "2027-01-02T16:24:41Z"
          message: 'there is no ProviderConfig "stand-in" in the group netclaim.dev:
            create one for the same account as the AWS provider''s'
          observedGeneration: 3
          reason: NoProviderConfig
          status: "False"
          type: Synced
  table/endpoints/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTable
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: subnet/endpoints/euw1-az1
          crossplane.io/composition-resource-name: table/endpoints/euw1-az1
          crossplane.io/external-name: rtb-0000000000000000c
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: endpoints
          aws.netclaim.dev/type: Isolated
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-table-endpoints-euw1-az1-dc022a18c17f56
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1047"
        uid: b19e6507-7925-40df-a7a9-09a517f22b8c
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-table-endpoints-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: table/endpoints/euw1-az1
            crossplane-kind: routetable.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-table-endpoints-euw1-az1-dc022a18c17f56
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: rtb-0000000000000000c
          region: eu-west-1
          tags:
            Name: default-upjet-table-endpoints-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: table/endpoints/euw1-az1
            crossplane-kind: routetable.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-table-endpoints-euw1-az1-dc022a18c17f56
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  table/private/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTable
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: table/private/euw1-az1
          crossplane.io/external-name: rtb-0000000000000000d
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-table-private-euw1-az1-dc022a189d85fc
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1053"
        uid: 1ad183b4-e5a4-4fa1-afb9-f53942765563
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-table-private-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: table/private/euw1-az1
            crossplane-kind: routetable.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-table-private-euw1-az1-dc022a189d85fc
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: rtb-0000000000000000d
          region: eu-west-1
          tags:
            Name: default-upjet-table-private-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: table/private/euw1-az1
            crossplane-kind: routetable.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-table-private-euw1-az1-dc022a189d85fc
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  table/public/euw1-az1:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - metadata labels aws.netclaim.dev/tier
    - metadata labels aws.netclaim.dev/type
    - metadata labels aws.netclaim.dev/zone
    - spec deletionPolicy
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: RouteTable
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: subnet/public/euw1-az1
          crossplane.io/composition-resource-name: table/public/euw1-az1
          crossplane.io/external-name: rtb-0000000000000001f
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: public
          aws.netclaim.dev/type: Public
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-table-public-euw1-az1-dc022a185f5ba9
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1170"
        uid: 9908c688-1de5-470b-89d5-a6a80a280846
      spec:
        deletionPolicy: Delete
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-table-public-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: table/public/euw1-az1
            crossplane-kind: routetable.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-table-public-euw1-az1-dc022a185f5ba9
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          id: rtb-0000000000000001f
          region: eu-west-1
          tags:
            Name: default-upjet-table-public-euw1-az1
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: table/public/euw1-az1
            crossplane-kind: routetable.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-table-public-euw1-az1-dc022a185f5ba9
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000004
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          reason: Available
          status: "True"
          type: Ready
  usage/guard:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec reason
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: ClusterUsage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/guard
          crossplane.io/usage-details: it belongs to NetworkClaim default/upjet; delete
            that, and the network is taken apart in order
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-usage-guard-4c69dd42f81cff
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "638"
        uid: 6673561c-6d4b-416c-bb38-6393430a73bb
      spec:
        of:
          apiVersion: aws.netclaim.dev/v1alpha1
          kind: XNetwork
          resourceRef:
            name: upjet-5xdw2
        reason: it belongs to NetworkClaim default/upjet; delete that, and the network
          is taken apart in order
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:31Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  vpc:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/record
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec deletionPolicy
    - spec forProvider assignGeneratedIpv6CidrBlock
    - spec forProvider cidrBlock
    - spec forProvider enableDnsHostnames
    - spec forProvider enableDnsSupport
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      metadata:
        annotations:
          aws.netclaim.dev/needs: lease/main
          aws.netclaim.dev/record: '{"spec":{"region":"eu-west-1","addressPool":{"name":"main","prefixLength":20},"availabilityZoneCount":1,"endpoints":[{"service":"s3"},{"service":"sts"}],"flowLogs":{"destinationArn":"arn:aws:s3:::flows/upjet","trafficType":"Reject"},"ipv6":{"enabled":true,"dns64":true},"providerConfigName":"stand-in"},"platformTags":{"owner":"platform"},"zones":["euw1-az1"],"range":"10.64.0.0/20","rangeV6":"2001:db8:4:100::/56"}'
          crossplane.io/composition-resource-name: vpc
          crossplane.io/external-name: vpc-00000000000000004
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet
          aws.netclaim.dev/network-id: bead54a90b605bbcc3945a45fda02e0c
          aws.netclaim.dev/network-namespace: default
          crossplane.io/claim-name: upjet
          crossplane.io/claim-namespace: default
          crossplane.io/composite: upjet-5xdw2
        name: upjet-5xdw2-vpc-dc022a1838faba
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: XNetwork
          name: upjet-5xdw2
          uid: d8890935-392c-4edb-a4d9-930a37ff85cb
        resourceVersion: "1227"
        uid: 4e8cb51f-9dc0-4540-88c4-4682654e1033
      spec:
        deletionPolicy: Delete
        forProvider:
          assignGeneratedIpv6CidrBlock: true
          cidrBlock: 10.64.0.0/20
          enableDnsHostnames: true
          enableDnsSupport: true
          instanceTenancy: default
          ipv6CidrBlockNetworkBorderGroup: eu-west-1
          region: eu-west-1
          tags:
            Name: default-upjet-vpc
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: vpc
            crossplane-kind: vpc.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-vpc-dc022a1838faba
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          name: stand-in
      status:
        atProvider:
          assignGeneratedIpv6CidrBlock: true
          cidrBlock: 10.64.0.0/20
          enableDnsHostnames: true
          enableDnsSupport: true
          id: vpc-00000000000000004
          instanceTenancy: default
          ipv6CidrBlock: 2001:db8:4:100::/56
          ipv6CidrBlockNetworkBorderGroup: eu-west-1
          region: eu-west-1
          tags:
            Name: default-upjet-vpc
            aws.netclaim.dev/network: default/upjet
            aws.netclaim.dev/resource: vpc
            crossplane-kind: vpc.ec2.aws.upbound.io
            crossplane-name: upjet-5xdw2-vpc-dc022a1838faba
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:37Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          reason: Available
          status: "True"
          type: Ready
settings:
  apiVersion: apiextensions.crossplane.io/v1beta1
  data:
    access:
    - namespaces:
      - default
      providerConfigs:
      - stand-in
      resources:
      - tgw-*
      - arn:aws:s3:::flows/*
    tags:
      owner: platform
  kind: EnvironmentConfig
  metadata:
    creationTimestamp: "2027-01-02T16:24:30Z"
    generation: 1
    name: netclaim
    resourceVersion: "572"
    uid: 5dcbfaa3-14cf-4df0-b179-4520e8808766
time: "2027-01-02T16:24:42Z"
