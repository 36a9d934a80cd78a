# Captured by test/cmd/capture. It stands for networks that are running, so never edit or regenerate it.
composite:
  apiVersion: aws.netclaim.dev/v1alpha1
  kind: Network
  metadata:
    creationTimestamp: "2027-01-02T16:24:30Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 5
    labels:
      crossplane.io/composite: upjet-namespaced
    name: upjet-namespaced
    namespace: default
    resourceVersion: "1337"
    uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
  spec:
    availabilityZoneCount: 2
    cidrBlock: 10.4.0.0/16
    crossplane:
      compositionRef:
        name: networks.aws.netclaim.dev
      compositionRevisionRef:
        name: networks.aws.netclaim.dev-5fa259b
      compositionUpdatePolicy: Automatic
      resourceRefs:
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: DefaultSecurityGroup
        name: upjet-namespaced-default-group-d2a184e4ff7d83
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: InternetGateway
        name: upjet-namespaced-internet-gateway-d2a184e42dfec5
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: NATGateway
        name: upjet-namespaced-nat-regional-d2a184e4ee6996
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: NetworkACLRule
        name: upjet-namespaced-acl-rule-private-egress-100-d2a184e4f65ece
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: NetworkACLRule
        name: upjet-namespaced-acl-rule-private-ingress-100-d2a184e47cd0db
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: NetworkACL
        name: upjet-namespaced-acl-private-d2a184e47b0958
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: RouteTableAssociation
        name: upjet-namespaced-association-private-euw1-az1-d2a184e4d50c01
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: RouteTableAssociation
        name: upjet-namespaced-association-private-euw1-az2-d2a184e45a8033
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: RouteTable
        name: upjet-namespaced-table-private-euw1-az1-d2a184e49d85fc
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: RouteTable
        name: upjet-namespaced-table-private-euw1-az2-d2a184e45a3f58
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: Route
        name: upjet-namespaced-route-private-euw1-az1-0-0-0-0-d2a184e4f56846
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: Route
        name: upjet-namespaced-route-private-euw1-az2-0-0-0-0-d2a184e498976c
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroupEgressRule
        name: upjet-namespaced-egress-nodes-all-0-0-0-0-0-d2a184e4cf9f8e
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroupIngressRule
        name: upjet-namespaced-ingress-nodes-all-group-nodes-d2a184e496f72c
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        name: upjet-namespaced-group-nodes-d2a184e4b9288c
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: Subnet
        name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: Subnet
        name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPCDHCPOptionsAssociation
        name: upjet-namespaced-dhcp-association-d2a184e4ab8230
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPCDHCPOptions
        name: upjet-namespaced-dhcp-options-f9e7894a-d2a184e42b725d
      - apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        name: upjet-namespaced-vpc-d2a184e438faba
      - apiVersion: m.netclaim.dev/v1alpha1
        kind: NetworkSurvey
        name: upjet-namespaced-survey-3a3931131068c1
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-acl-private-61bb10bc36ebad
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-acl-rule-private-egress-1-176d12231b85a3
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-acl-rule-private-ingress-080a90dfada42b
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-association-private-euw1-7ea8627e1d07d0
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-association-private-euw1-9f03249b2a9c63
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-default-group-6e7653b214a391
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-dhcp-association-edceea9510c920
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-dhcp-options-f9e7894a-c0d7a4dd8ddedc
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-egress-nodes-all-0-0-0-0-5b5d8d567c5649
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-group-nodes-67660ef37d4d45
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-ingress-nodes-all-group-n-32b3aeca3946e5
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-internet-gateway-78c9936b8baa85
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-nat-regional-0e38b26c9763eb
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-private-subnets-286cedee35b433
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-private-subnets-subnet-pr-54dc3bbb44ca2a
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-private-subnets-subnet-pr-d58c9f675be085
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-route-private-euw1-az1-0-03e1d221391713
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-route-private-euw1-az2-0-18123f1b87668a
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-subnets-subnet-private-eu-99a8f194c215aa
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-subnets-subnet-private-eu-fc76f9c7d5490a
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-table-private-euw1-az1-f074fd42c70cbb
      - apiVersion: protection.crossplane.io/v1beta1
        kind: Usage
        name: upjet-namespaced-usage-table-private-euw1-az2-d5e8b8c188d9b9
      - apiVersion: v1
        kind: Secret
        name: upjet-namespaced-connection
    dhcpOptions:
      domainName: corp.example.com
      ntpServers:
      - 169.254.169.123
    egress:
      mode: Regional
    networkAcls:
    - egress:
      - cidrBlock: 0.0.0.0/0
        protocol: all
        ruleNumber: 100
      ingress:
      - cidrBlock: 10.4.0.0/16
        fromPort: 443
        ruleNumber: 100
      name: private
    providerConfigName: stand-in
    region: eu-west-1
    tiers:
    - name: private
  status:
    cidrBlock: 10.4.0.0/16
    conditions:
    - lastTransitionTime: "2027-01-02T16:24:31Z"
      message: the spec is sound
      reason: Accepted
      status: "True"
      type: Valid
    - lastTransitionTime: "2027-01-02T16:24:39Z"
      message: all 20 resources are ready
      reason: Available
      status: "True"
      type: Provisioned
    - lastTransitionTime: "2027-01-02T16:24:33Z"
      message: 'there is no ProviderConfig "stand-in" in the group netclaim.dev: create
        one for the same account as the AWS provider''s'
      reason: NoProviderConfig
      status: Unknown
      type: Verified
    - lastTransitionTime: "2027-01-02T16:24:40Z"
      observedGeneration: 5
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2027-01-02T16:24:40Z"
      observedGeneration: 5
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2027-01-02T16:24:40Z"
      message: Too many watch events from NATGateway/upjet-namespaced-nat-regional-d2a184e4ee6996
        (default). Allowing events periodically.
      observedGeneration: 5
      reason: WatchCircuitOpen
      status: "False"
      type: Responsive
    deletionPolicy: Delete
    natPublicIps:
    - 203.0.113.37
    observedGeneration: 5
    privateSubnetIds:
    - subnet-0000000000000000b
    - subnet-00000000000000005
    providerConfigName: stand-in
    region: eu-west-1
    resources:
    - id: nacl-00000000000000018
      kind: NetworkACLRule
      name: acl-rule/private/egress/100
      status: Ready
    - id: nacl-00000000000000016
      kind: NetworkACLRule
      name: acl-rule/private/ingress/100
      status: Ready
    - id: acl-00000000000000003
      kind: NetworkACL
      name: acl/private
      status: Ready
    - id: rtbassoc-00000000000000020
      kind: RouteTableAssociation
      name: association/private/euw1-az1
      status: Ready
    - id: rtbassoc-00000000000000017
      kind: RouteTableAssociation
      name: association/private/euw1-az2
      status: Ready
    - id: sg-0000000000000000a
      kind: DefaultSecurityGroup
      name: default-group
      status: Ready
    - id: dopt-assoc-00000000000000021
      kind: VPCDHCPOptionsAssociation
      name: dhcp-association
      status: Ready
    - id: dopt-00000000000000009
      kind: VPCDHCPOptions
      name: dhcp-options/f9e7894a
      status: Ready
    - id: sgr-00000000000000019
      kind: SecurityGroupEgressRule
      name: egress/nodes/all/0.0.0.0/0
      status: Ready
    - id: sg-00000000000000007
      kind: SecurityGroup
      name: group/nodes
      status: Ready
    - id: sgr-00000000000000013
      kind: SecurityGroupIngressRule
      name: ingress/nodes/all/group/nodes
      status: Ready
    - id: igw-00000000000000006
      kind: InternetGateway
      name: internet-gateway
      status: Ready
    - id: nat-00000000000000025
      kind: NATGateway
      name: nat/regional
      status: Ready
    - id: r-0000000000000002e
      kind: Route
      name: route/private/euw1-az1/0.0.0.0/0
      status: Ready
    - id: r-0000000000000002f
      kind: Route
      name: route/private/euw1-az2/0.0.0.0/0
      status: Ready
    - id: subnet-0000000000000000b
      kind: Subnet
      name: subnet/private/euw1-az1
      status: Ready
    - id: subnet-00000000000000005
      kind: Subnet
      name: subnet/private/euw1-az2
      status: Ready
    - id: rtb-00000000000000008
      kind: RouteTable
      name: table/private/euw1-az1
      status: Ready
    - id: rtb-00000000000000002
      kind: RouteTable
      name: table/private/euw1-az2
      status: Ready
    - id: vpc-00000000000000001
      kind: VPC
      name: vpc
      status: Ready
    securityGroupIds:
      nodes: sg-00000000000000007
    subnetIdsByTier:
      private:
      - subnet-0000000000000000b
      - subnet-00000000000000005
    subnets:
    - all:
      - cidrBlock: 10.4.0.0/20
        id: subnet-0000000000000000b
        name: private
        type: Private
      availabilityZone: eu-west-1b
      availabilityZoneId: euw1-az1
      privateSubnet: subnet-0000000000000000b
    - all:
      - cidrBlock: 10.4.16.0/20
        id: subnet-00000000000000005
        name: private
        type: Private
      availabilityZone: eu-west-1c
      availabilityZoneId: euw1-az2
      privateSubnet: subnet-00000000000000005
    vpcId: vpc-00000000000000001
connectionDetails: {}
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
provider: upjet-namespaced
resources:
  acl-rule/private/egress/100:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider cidrBlock
    - spec forProvider egress
    - spec forProvider networkAclId
    - spec forProvider protocol
    - spec forProvider region
    - spec forProvider ruleAction
    - spec forProvider ruleNumber
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: NetworkACLRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: ~acl/private
          aws.netclaim.dev/serves: acl/private
          crossplane.io/composition-resource-name: acl-rule/private/egress/100
          crossplane.io/external-name: nacl-00000000000000018
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-acl-rule-private-egress-100-d2a184e4f65ece
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1133"
        uid: df0f0e49-3f07-4fc1-88f8-cd24c39f0cae
      spec:
        forProvider:
          cidrBlock: 0.0.0.0/0
          egress: true
          networkAclId: acl-00000000000000003
          protocol: "-1"
          region: eu-west-1
          ruleAction: allow
          ruleNumber: 100
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          cidrBlock: 0.0.0.0/0
          egress: true
          id: nacl-00000000000000018
          networkAclId: acl-00000000000000003
          protocol: "-1"
          region: eu-west-1
          ruleAction: allow
          ruleNumber: 100
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  acl-rule/private/ingress/100:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider cidrBlock
    - spec forProvider egress
    - spec forProvider fromPort
    - spec forProvider networkAclId
    - spec forProvider protocol
    - spec forProvider region
    - spec forProvider ruleAction
    - spec forProvider ruleNumber
    - spec forProvider toPort
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: NetworkACLRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: ~acl/private
          aws.netclaim.dev/serves: acl/private
          crossplane.io/composition-resource-name: acl-rule/private/ingress/100
          crossplane.io/external-name: nacl-00000000000000016
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-acl-rule-private-ingress-100-d2a184e47cd0db
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1126"
        uid: d052f293-0b08-4f59-9fd5-a13abc13b520
      spec:
        forProvider:
          cidrBlock: 10.4.0.0/16
          egress: false
          fromPort: 443
          networkAclId: acl-00000000000000003
          protocol: "6"
          region: eu-west-1
          ruleAction: allow
          ruleNumber: 100
          toPort: 443
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          cidrBlock: 10.4.0.0/16
          egress: false
          fromPort: 443
          id: nacl-00000000000000016
          networkAclId: acl-00000000000000003
          protocol: "6"
          region: eu-west-1
          ruleAction: allow
          ruleNumber: 100
          toPort: 443
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          reason: Available
          status: "True"
          type: Ready
  acl/private:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider region
    - spec forProvider subnetIds
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: NetworkACL
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc ~subnet/private/euw1-az1 ~subnet/private/euw1-az2
          aws.netclaim.dev/serves: '*'
          crossplane.io/composition-resource-name: acl/private
          crossplane.io/external-name: acl-00000000000000003
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 5
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-acl-private-d2a184e47b0958
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1279"
        uid: 8ba96a35-0129-4ef3-b198-83bea8f905f6
      spec:
        forProvider:
          region: eu-west-1
          subnetIds:
          - subnet-0000000000000000b
          - subnet-00000000000000005
          tags:
            Name: default-upjet-namespaced-acl-private
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: acl/private
            crossplane-kind: networkacl.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-acl-private-d2a184e47b0958
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: acl-00000000000000003
          region: eu-west-1
          subnetIds:
          - subnet-0000000000000000b
          - subnet-00000000000000005
          tags:
            Name: default-upjet-namespaced-acl-private
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: acl/private
            crossplane-kind: networkacl.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-acl-private-d2a184e47b0958
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 5
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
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
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider subnetId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: RouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 ~subnet/private/euw1-az1
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: association/private/euw1-az1
          crossplane.io/external-name: rtbassoc-00000000000000020
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-association-private-euw1-az1-d2a184e4d50c01
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1175"
        uid: f021a232-1ee1-4d3a-9733-bc8c11ccbd2d
      spec:
        forProvider:
          region: eu-west-1
          routeTableId: rtb-00000000000000008
          subnetId: subnet-0000000000000000b
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: rtbassoc-00000000000000020
          region: eu-west-1
          routeTableId: rtb-00000000000000008
          subnetId: subnet-0000000000000000b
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
  association/private/euw1-az2:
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
    - spec forProvider region
    - spec forProvider routeTableId
    - spec forProvider subnetId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: RouteTableAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az2 ~subnet/private/euw1-az2
          aws.netclaim.dev/serves: subnet/private/euw1-az2
          crossplane.io/composition-resource-name: association/private/euw1-az2
          crossplane.io/external-name: rtbassoc-00000000000000017
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az2
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-association-private-euw1-az2-d2a184e45a8033
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1129"
        uid: dc4ffdca-a8df-40b9-b4a5-6680a11b54d6
      spec:
        forProvider:
          region: eu-west-1
          routeTableId: rtb-00000000000000002
          subnetId: subnet-00000000000000005
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: rtbassoc-00000000000000017
          region: eu-west-1
          routeTableId: rtb-00000000000000002
          subnetId: subnet-00000000000000005
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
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
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: DefaultSecurityGroup
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: default-group
          crossplane.io/external-name: sg-0000000000000000a
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-default-group-d2a184e4ff7d83
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "980"
        uid: a8942a8a-0ab7-4524-b9c7-b769ef56cea8
      spec:
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-default-group
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: default-group
            crossplane-kind: defaultsecuritygroup.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-default-group-d2a184e4ff7d83
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: sg-0000000000000000a
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-default-group
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: default-group
            crossplane-kind: defaultsecuritygroup.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-default-group-d2a184e4ff7d83
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          reason: Available
          status: "True"
          type: Ready
  dhcp-association:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations aws.netclaim.dev/serves
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider dhcpOptionsId
    - spec forProvider region
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPCDHCPOptionsAssociation
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc dhcp-options/f9e7894a
          aws.netclaim.dev/serves: '*'
          crossplane.io/composition-resource-name: dhcp-association
          crossplane.io/external-name: dopt-assoc-00000000000000021
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-dhcp-association-d2a184e4ab8230
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1188"
        uid: 3045fa20-ff76-4c8e-8432-d3bcc8ae8a62
      spec:
        forProvider:
          dhcpOptionsId: dopt-00000000000000009
          region: eu-west-1
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          dhcpOptionsId: dopt-00000000000000009
          id: dopt-assoc-00000000000000021
          region: eu-west-1
          vpcId: vpc-00000000000000001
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
  dhcp-options/f9e7894a:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider domainName
    - spec forProvider domainNameServers
    - spec forProvider ntpServers
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPCDHCPOptions
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: dhcp-options/f9e7894a
          crossplane.io/external-name: dopt-00000000000000009
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-dhcp-options-f9e7894a-d2a184e42b725d
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "982"
        uid: eb73eedf-7816-40b5-a786-64ee72c6dd69
      spec:
        forProvider:
          domainName: corp.example.com
          domainNameServers:
          - AmazonProvidedDNS
          ntpServers:
          - 169.254.169.123
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-dhcp-options-f9e7894a
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: dhcp-options/f9e7894a
            crossplane-kind: vpcdhcpoptions.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-dhcp-options-f9e7894a-d2a184e42b725d
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          domainName: corp.example.com
          domainNameServers:
          - AmazonProvidedDNS
          id: dopt-00000000000000009
          ntpServers:
          - 169.254.169.123
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-dhcp-options-f9e7894a
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: dhcp-options/f9e7894a
            crossplane-kind: vpcdhcpoptions.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-dhcp-options-f9e7894a-d2a184e42b725d
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 2
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:35Z"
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
    - spec forProvider cidrIpv4
    - spec forProvider ipProtocol
    - spec forProvider region
    - spec forProvider securityGroupId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroupEgressRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/nodes
          crossplane.io/composition-resource-name: egress/nodes/all/0.0.0.0/0
          crossplane.io/external-name: sgr-00000000000000019
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-egress-nodes-all-0-0-0-0-0-d2a184e4cf9f8e
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1269"
        uid: 031ff748-b2c0-449f-a157-4f77066ca06e
      spec:
        forProvider:
          cidrIpv4: 0.0.0.0/0
          ipProtocol: "-1"
          region: eu-west-1
          securityGroupId: sg-00000000000000007
          tags:
            Name: default-upjet-namespaced-egress-nodes-all-0.0.0.0-0
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: egress/nodes/all/0.0.0.0/0
            crossplane-kind: securitygroupegressrule.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-egress-nodes-all-0-0-0-0-0-d2a184e4cf9f8e
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          cidrIpv4: 0.0.0.0/0
          id: sgr-00000000000000019
          ipProtocol: "-1"
          region: eu-west-1
          securityGroupId: sg-00000000000000007
          tags:
            Name: default-upjet-namespaced-egress-nodes-all-0.0.0.0-0
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: egress/nodes/all/0.0.0.0/0
            crossplane-kind: securitygroupegressrule.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-egress-nodes-all-0-0-0-0-0-d2a184e4cf9f8e
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 4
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
    - spec forProvider description
    - spec forProvider name
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroup
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: group/nodes
          crossplane.io/external-name: sg-00000000000000007
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-group-nodes-d2a184e4b9288c
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "996"
        uid: e9f8ba7c-8801-49f7-b61e-7c1d774c09cf
      spec:
        forProvider:
          description: Managed by netclaim
          name: netclaim-nodes-d2a184e436995e4d
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-group-nodes
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: group/nodes
            crossplane-kind: securitygroup.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-group-nodes-d2a184e4b9288c
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          description: Managed by netclaim
          id: sg-00000000000000007
          name: netclaim-nodes-d2a184e436995e4d
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-group-nodes
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: group/nodes
            crossplane-kind: securitygroup.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-group-nodes-d2a184e4b9288c
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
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
    - spec forProvider ipProtocol
    - spec forProvider referencedSecurityGroupId
    - spec forProvider region
    - spec forProvider securityGroupId
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroupIngressRule
      metadata:
        annotations:
          aws.netclaim.dev/needs: group/nodes
          crossplane.io/composition-resource-name: ingress/nodes/all/group/nodes
          crossplane.io/external-name: sgr-00000000000000013
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-ingress-nodes-all-group-nodes-d2a184e496f72c
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1266"
        uid: c6a62d74-9dc4-414f-bb59-4733c8063f67
      spec:
        forProvider:
          ipProtocol: "-1"
          referencedSecurityGroupId: sg-00000000000000007
          region: eu-west-1
          securityGroupId: sg-00000000000000007
          tags:
            Name: default-upjet-namespaced-ingress-nodes-all-group-nodes
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: ingress/nodes/all/group/nodes
            crossplane-kind: securitygroupingressrule.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-ingress-nodes-all-group-nodes-d2a184e496f72c
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: sgr-00000000000000013
          ipProtocol: "-1"
          referencedSecurityGroupId: sg-00000000000000007
          region: eu-west-1
          securityGroupId: sg-00000000000000007
          tags:
            Name: default-upjet-namespaced-ingress-nodes-all-group-nodes
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: ingress/nodes/all/group/nodes
            crossplane-kind: securitygroupingressrule.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-ingress-nodes-all-group-nodes-d2a184e496f72c
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:36Z"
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
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: InternetGateway
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: internet-gateway
          crossplane.io/external-name: igw-00000000000000006
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-internet-gateway-d2a184e42dfec5
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "900"
        uid: 3dd1c587-e99c-45af-8d27-7d1800427d04
      spec:
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-internet-gateway
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: internet-gateway
            crossplane-kind: internetgateway.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-internet-gateway-d2a184e42dfec5
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: igw-00000000000000006
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-internet-gateway
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: internet-gateway
            crossplane-kind: internetgateway.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-internet-gateway-d2a184e42dfec5
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          reason: Available
          status: "True"
          type: Ready
  nat/regional:
    applied:
    - metadata annotations aws.netclaim.dev/needs
    - metadata annotations crossplane.io/paused
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec forProvider availabilityMode
    - spec forProvider connectivityType
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: NATGateway
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc internet-gateway
          crossplane.io/composition-resource-name: nat/regional
          crossplane.io/external-name: nat-00000000000000025
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-nat-regional-d2a184e4ee6996
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1214"
        uid: 5c5e1160-ce88-4c13-9ddd-14f6ce2ed1d2
      spec:
        forProvider:
          availabilityMode: regional
          connectivityType: public
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-nat-regional
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: nat/regional
            crossplane-kind: natgateway.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-nat-regional-d2a184e4ee6996
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          availabilityMode: regional
          connectivityType: public
          id: nat-00000000000000025
          region: eu-west-1
          regionalNatGatewayAddress:
          - publicIp: 203.0.113.37
          tags:
            Name: default-upjet-namespaced-nat-regional
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: nat/regional
            crossplane-kind: natgateway.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-nat-regional-d2a184e4ee6996
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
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
    - spec forProvider destinationCidrBlock
    - spec forProvider natGatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az1 nat/regional
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: route/private/euw1-az1/0.0.0.0/0
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-route-private-euw1-az1-0-0-0-0-d2a184e4f56846
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1262"
        uid: 3fa101d0-ef15-4da4-9957-a79f47d05f92
      spec:
        forProvider:
          destinationCidrBlock: 0.0.0.0/0
          natGatewayId: nat-00000000000000025
          region: eu-west-1
          routeTableId: rtb-00000000000000008
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          destinationCidrBlock: 0.0.0.0/0
          id: r-0000000000000002e
          natGatewayId: nat-00000000000000025
          region: eu-west-1
          routeTableId: rtb-00000000000000008
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  route/private/euw1-az2/0.0.0.0/0:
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
    - spec forProvider destinationCidrBlock
    - spec forProvider natGatewayId
    - spec forProvider region
    - spec forProvider routeTableId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: Route
      metadata:
        annotations:
          aws.netclaim.dev/needs: table/private/euw1-az2 nat/regional
          aws.netclaim.dev/serves: subnet/private/euw1-az2
          crossplane.io/composition-resource-name: route/private/euw1-az2/0.0.0.0/0
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az2
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-route-private-euw1-az2-0-0-0-0-d2a184e498976c
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1276"
        uid: 6a8e8a45-28e5-4109-984d-902aceb94d4b
      spec:
        forProvider:
          destinationCidrBlock: 0.0.0.0/0
          natGatewayId: nat-00000000000000025
          region: eu-west-1
          routeTableId: rtb-00000000000000002
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          destinationCidrBlock: 0.0.0.0/0
          id: r-0000000000000002f
          natGatewayId: nat-00000000000000025
          region: eu-west-1
          routeTableId: rtb-00000000000000002
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:38Z"
          reason: Available
          status: "True"
          type: Ready
  secret/upjet-namespaced-connection:
    applied:
    - data availabilityZones
    - data cidrBlock
    - data isolatedSubnetIds
    - data podSubnetIds
    - data privateSubnetIds
    - data publicSubnetIds
    - data region
    - data securityGroupIds
    - data subnetIds
    - data subnetsByZone
    - data vpcId
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    object:
      apiVersion: v1
      data:
        availabilityZones: ZXUtd2VzdC0xYixldS13ZXN0LTFj
        cidrBlock: MTAuNC4wLjAvMTY=
        isolatedSubnetIds: ""
        podSubnetIds: ""
        privateSubnetIds: c3VibmV0LTAwMDAwMDAwMDAwMDAwMDBiLHN1Ym5ldC0wMDAwMDAwMDAwMDAwMDAwNQ==
        publicSubnetIds: ""
        region: ZXUtd2VzdC0x
        securityGroupIds: eyJub2RlcyI6InNnLTAwMDAwMDAwMDAwMDAwMDA3In0=
        subnetIds: c3VibmV0LTAwMDAwMDAwMDAwMDAwMDBiLHN1Ym5ldC0wMDAwMDAwMDAwMDAwMDAwNQ==
        subnetsByZone: eyJldS13ZXN0LTFiIjp7InByaXZhdGUiOiJzdWJuZXQtMDAwMDAwMDAwMDAwMDAwMGIifSwiZXUtd2VzdC0xYyI6eyJwcml2YXRlIjoic3VibmV0LTAwMDAwMDAwMDAwMDAwMDA1In19
        vpcId: dnBjLTAwMDAwMDAwMDAwMDAwMDAx
      kind: Secret
      metadata:
        annotations:
          crossplane.io/composition-resource-name: secret/upjet-namespaced-connection
        creationTimestamp: "2027-01-02T16:24:39Z"
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-connection
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1322"
        uid: 677c100d-7d64-4cd8-855a-69caadc9f2c0
      type: Opaque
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
    - spec forProvider assignIpv6AddressOnCreation
    - spec forProvider availabilityZoneId
    - spec forProvider cidrBlock
    - spec forProvider enableDns64
    - spec forProvider mapPublicIpOnLaunch
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags kubernetes.io/role/internal-elb
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: Subnet
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: subnet/private/euw1-az1
          crossplane.io/external-name: subnet-0000000000000000b
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/primary: "true"
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1028"
        uid: aeb3a29b-b26c-463d-b871-3abeb1f79d7d
      spec:
        forProvider:
          assignIpv6AddressOnCreation: false
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.4.0.0/20
          enableDns64: false
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-subnet-private-euw1-az1
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: subnet/private/euw1-az1
            crossplane-kind: subnet.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
            crossplane-providerconfig: stand-in
            kubernetes.io/role/internal-elb: "1"
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          assignIpv6AddressOnCreation: false
          availabilityZone: eu-west-1b
          availabilityZoneId: euw1-az1
          cidrBlock: 10.4.0.0/20
          enableDns64: false
          id: subnet-0000000000000000b
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-subnet-private-euw1-az1
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: subnet/private/euw1-az1
            crossplane-kind: subnet.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
            crossplane-providerconfig: stand-in
            kubernetes.io/role/internal-elb: "1"
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          reason: Available
          status: "True"
          type: Ready
  subnet/private/euw1-az2:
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
    - spec forProvider assignIpv6AddressOnCreation
    - spec forProvider availabilityZoneId
    - spec forProvider cidrBlock
    - spec forProvider enableDns64
    - spec forProvider mapPublicIpOnLaunch
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags kubernetes.io/role/internal-elb
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: Subnet
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          crossplane.io/composition-resource-name: subnet/private/euw1-az2
          crossplane.io/external-name: subnet-00000000000000005
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 4
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/primary: "true"
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az2
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "857"
        uid: ab9b021d-e977-4eaa-bb1a-2f632c6df71b
      spec:
        forProvider:
          assignIpv6AddressOnCreation: false
          availabilityZone: eu-west-1c
          availabilityZoneId: euw1-az2
          cidrBlock: 10.4.16.0/20
          enableDns64: false
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-subnet-private-euw1-az2
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: subnet/private/euw1-az2
            crossplane-kind: subnet.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
            crossplane-providerconfig: stand-in
            kubernetes.io/role/internal-elb: "1"
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          assignIpv6AddressOnCreation: false
          availabilityZone: eu-west-1c
          availabilityZoneId: euw1-az2
          cidrBlock: 10.4.16.0/20
          enableDns64: false
          id: subnet-00000000000000005
          mapPublicIpOnLaunch: false
          privateDnsHostnameTypeOnLaunch: ip-name
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-subnet-private-euw1-az2
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: subnet/private/euw1-az2
            crossplane-kind: subnet.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
            crossplane-providerconfig: stand-in
            kubernetes.io/role/internal-elb: "1"
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 4
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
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
      apiVersion: m.netclaim.dev/v1alpha1
      kind: NetworkSurvey
      metadata:
        annotations:
          crossplane.io/composition-resource-name: survey
        creationTimestamp: "2027-01-02T16:24:31Z"
        generation: 2
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-survey-3a3931131068c1
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1321"
        uid: 5b820a3c-a39b-424a-af73-7b8a9219951a
      spec:
        forProvider:
          region: eu-west-1
          revision: 90f4a63db4cf
          vpcId: vpc-00000000000000001
        providerConfigRef:
          name: stand-in
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          message: 'there is no ProviderConfig "stand-in" in the group netclaim.dev:
            create one for the same account as the AWS provider''s'
          observedGeneration: 2
          reason: NoProviderConfig
          status: "False"
          type: Ready
        - lastTransitionTime: "2027-01-02T16:24:39Z"
          message: 'there is no ProviderConfig "stand-in" in the group netclaim.dev:
            create one for the same account as the AWS provider''s'
          observedGeneration: 2
          reason: NoProviderConfig
          status: "False"
          type: Synced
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
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: RouteTable
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: subnet/private/euw1-az1
          crossplane.io/composition-resource-name: table/private/euw1-az1
          crossplane.io/external-name: rtb-00000000000000008
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az1
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-table-private-euw1-az1-d2a184e49d85fc
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "944"
        uid: 3bb31e91-51be-4252-804e-000f10e94a22
      spec:
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-table-private-euw1-az1
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: table/private/euw1-az1
            crossplane-kind: routetable.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-table-private-euw1-az1-d2a184e49d85fc
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: rtb-00000000000000008
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-table-private-euw1-az1
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: table/private/euw1-az1
            crossplane-kind: routetable.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-table-private-euw1-az1-d2a184e49d85fc
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          reason: Available
          status: "True"
          type: Ready
  table/private/euw1-az2:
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
    - spec forProvider region
    - spec forProvider tags Name
    - spec forProvider tags aws.netclaim.dev/network
    - spec forProvider tags aws.netclaim.dev/resource
    - spec forProvider tags owner
    - spec forProvider vpcId
    - spec managementPolicies
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: RouteTable
      metadata:
        annotations:
          aws.netclaim.dev/needs: vpc
          aws.netclaim.dev/serves: subnet/private/euw1-az2
          crossplane.io/composition-resource-name: table/private/euw1-az2
          crossplane.io/external-name: rtb-00000000000000002
          crossplane.io/paused: "false"
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          aws.netclaim.dev/tier: private
          aws.netclaim.dev/type: Private
          aws.netclaim.dev/zone: euw1-az2
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-table-private-euw1-az2-d2a184e45a3f58
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "839"
        uid: bb088e14-4aee-4f66-8fe4-9843f0b27521
      spec:
        forProvider:
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-table-private-euw1-az2
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: table/private/euw1-az2
            crossplane-kind: routetable.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-table-private-euw1-az2-d2a184e45a3f58
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          id: rtb-00000000000000002
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-table-private-euw1-az2
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: table/private/euw1-az2
            crossplane-kind: routetable.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-table-private-euw1-az2-d2a184e45a3f58
            crossplane-providerconfig: stand-in
            owner: platform
          vpcId: vpc-00000000000000001
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          reason: Available
          status: "True"
          type: Ready
  usage/acl-rule/private/egress/100:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/acl-rule/private/egress/100
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses NetworkACLRule/upjet-namespaced-acl-rule-private-egress-100-d2a184e4f65ece
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-acl-rule-private-egress-1-176d12231b85a3
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "986"
        uid: 13023d28-93c0-4e4b-93dd-41e873227447
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: NetworkACLRule
          resourceRef:
            name: upjet-namespaced-acl-rule-private-egress-100-d2a184e4f65ece
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/acl-rule/private/ingress/100:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/acl-rule/private/ingress/100
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses NetworkACLRule/upjet-namespaced-acl-rule-private-ingress-100-d2a184e47cd0db
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-acl-rule-private-ingress-080a90dfada42b
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "1073"
        uid: 696a536f-8153-4776-837f-0efc4bfffd07
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: NetworkACLRule
          resourceRef:
            name: upjet-namespaced-acl-rule-private-ingress-100-d2a184e47cd0db
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/acl/private:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/acl/private
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses NetworkACL/upjet-namespaced-acl-private-d2a184e47b0958
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-acl-private-61bb10bc36ebad
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "885"
        uid: 0b4dc5a0-1150-468c-875e-19764f82e352
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: NetworkACL
          resourceRef:
            name: upjet-namespaced-acl-private-d2a184e47b0958
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/association/private/euw1-az1:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/association/private/euw1-az1
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses RouteTableAssociation/upjet-namespaced-association-private-euw1-az1-d2a184e4d50c01
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-association-private-euw1-9f03249b2a9c63
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "942"
        uid: 83783679-edb3-4d6a-8eb6-120f15159793
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: RouteTableAssociation
          resourceRef:
            name: upjet-namespaced-association-private-euw1-az1-d2a184e4d50c01
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/association/private/euw1-az2:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/association/private/euw1-az2
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses RouteTableAssociation/upjet-namespaced-association-private-euw1-az2-d2a184e45a8033
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-association-private-euw1-7ea8627e1d07d0
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "1056"
        uid: 471ecb80-0c2f-4523-8488-a4251998f708
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: RouteTableAssociation
          resourceRef:
            name: upjet-namespaced-association-private-euw1-az2-d2a184e45a8033
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/default-group:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/default-group
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses DefaultSecurityGroup/upjet-namespaced-default-group-d2a184e4ff7d83
        creationTimestamp: "2027-01-02T16:24:33Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-default-group-6e7653b214a391
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "798"
        uid: 65d0f57c-e8c7-4b2f-9539-a451ad6d29ef
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: DefaultSecurityGroup
          resourceRef:
            name: upjet-namespaced-default-group-d2a184e4ff7d83
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/dhcp-association:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/dhcp-association
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses VPCDHCPOptionsAssociation/upjet-namespaced-dhcp-association-d2a184e4ab8230
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-dhcp-association-edceea9510c920
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "819"
        uid: eb34d634-8068-4e3d-9b3e-260db744f9f6
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: VPCDHCPOptionsAssociation
          resourceRef:
            name: upjet-namespaced-dhcp-association-d2a184e4ab8230
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/dhcp-options/f9e7894a:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/dhcp-options/f9e7894a
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses VPCDHCPOptions/upjet-namespaced-dhcp-options-f9e7894a-d2a184e42b725d
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-dhcp-options-f9e7894a-c0d7a4dd8ddedc
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "991"
        uid: b8b6a4eb-a518-49d7-98d1-94b593addc41
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: VPCDHCPOptions
          resourceRef:
            name: upjet-namespaced-dhcp-options-f9e7894a-d2a184e42b725d
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/egress/nodes/all/0.0.0.0/0:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/egress/nodes/all/0.0.0.0/0
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses SecurityGroupEgressRule/upjet-namespaced-egress-nodes-all-0-0-0-0-0-d2a184e4cf9f8e
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-egress-nodes-all-0-0-0-0-5b5d8d567c5649
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "1007"
        uid: f737ca56-34bf-41ec-acaa-cdffd83382d6
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: SecurityGroupEgressRule
          resourceRef:
            name: upjet-namespaced-egress-nodes-all-0-0-0-0-0-d2a184e4cf9f8e
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/group/nodes:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/group/nodes
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses SecurityGroup/upjet-namespaced-group-nodes-d2a184e4b9288c
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-group-nodes-67660ef37d4d45
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "1019"
        uid: 6bf0998c-6260-460c-b8fc-e8b5d88c1361
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: SecurityGroup
          resourceRef:
            name: upjet-namespaced-group-nodes-d2a184e4b9288c
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/ingress/nodes/all/group/nodes:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/ingress/nodes/all/group/nodes
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses SecurityGroupIngressRule/upjet-namespaced-ingress-nodes-all-group-nodes-d2a184e496f72c
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-ingress-nodes-all-group-n-32b3aeca3946e5
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "929"
        uid: c1ec1126-ba6e-4562-8650-bb707f8dda6a
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: SecurityGroupIngressRule
          resourceRef:
            name: upjet-namespaced-ingress-nodes-all-group-nodes-d2a184e496f72c
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/internet-gateway:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/internet-gateway
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses InternetGateway/upjet-namespaced-internet-gateway-d2a184e42dfec5
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-internet-gateway-78c9936b8baa85
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "914"
        uid: 86fd8842-3269-4137-8646-a2cb225a8c0c
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: InternetGateway
          resourceRef:
            name: upjet-namespaced-internet-gateway-d2a184e42dfec5
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/nat/regional:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/nat/regional
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-private-subnets-286cedee35b433
            uses NATGateway/upjet-namespaced-nat-regional-d2a184e4ee6996
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-nat-regional-0e38b26c9763eb
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-private-subnets-286cedee35b433
          uid: 7228a7ac-712b-4a04-b948-412dd861c974
        resourceVersion: "972"
        uid: a621b816-a5bd-45e7-a8c2-f553c125e17a
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-private-subnets-286cedee35b433
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: NATGateway
          resourceRef:
            name: upjet-namespaced-nat-regional-d2a184e4ee6996
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/private-subnets:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec reason
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/private-subnets
          crossplane.io/usage-details: it belongs to a network; delete or edit that
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-usage-private-subnets-286cedee35b433
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "1016"
        uid: 7228a7ac-712b-4a04-b948-412dd861c974
      spec:
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: VPC
          resourceRef:
            name: upjet-namespaced-vpc-d2a184e438faba
        reason: it belongs to a network; delete or edit that
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/private-subnets/subnet/private/euw1-az1:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/private-subnets/subnet/private/euw1-az1
          crossplane.io/usage-details: Subnet/upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
            uses Usage/upjet-namespaced-usage-private-subnets-286cedee35b433
        creationTimestamp: "2027-01-02T16:24:33Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-private-subnets-subnet-pr-54dc3bbb44ca2a
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
          uid: aeb3a29b-b26c-463d-b871-3abeb1f79d7d
        resourceVersion: "1059"
        uid: fc0ff5e6-e7f5-40e1-b577-91c9bbbfd337
      spec:
        by:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          resourceRef:
            name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
        of:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-private-subnets-286cedee35b433
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:36Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/private-subnets/subnet/private/euw1-az2:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/private-subnets/subnet/private/euw1-az2
          crossplane.io/usage-details: Subnet/upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
            uses Usage/upjet-namespaced-usage-private-subnets-286cedee35b433
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-private-subnets-subnet-pr-d58c9f675be085
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
          uid: ab9b021d-e977-4eaa-bb1a-2f632c6df71b
        resourceVersion: "1039"
        uid: a742da7c-b92a-4ff5-b18b-344cbcb8e53a
      spec:
        by:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          resourceRef:
            name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
        of:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-private-subnets-286cedee35b433
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/route/private/euw1-az1/0.0.0.0/0:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/route/private/euw1-az1/0.0.0.0/0
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses Route/upjet-namespaced-route-private-euw1-az1-0-0-0-0-d2a184e4f56846
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-route-private-euw1-az1-0-03e1d221391713
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "815"
        uid: e928168f-9539-43a8-a9a7-84b99f403788
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Route
          resourceRef:
            name: upjet-namespaced-route-private-euw1-az1-0-0-0-0-d2a184e4f56846
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/route/private/euw1-az2/0.0.0.0/0:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/route/private/euw1-az2/0.0.0.0/0
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses Route/upjet-namespaced-route-private-euw1-az2-0-0-0-0-d2a184e498976c
        creationTimestamp: "2027-01-02T16:24:35Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-route-private-euw1-az2-0-18123f1b87668a
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "962"
        uid: 15f7848a-b83a-455b-b907-53d8f02bbd88
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Route
          resourceRef:
            name: upjet-namespaced-route-private-euw1-az2-0-0-0-0-d2a184e498976c
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:35Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/subnets:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec reason
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/subnets
          crossplane.io/usage-details: it belongs to a network; delete or edit that
        creationTimestamp: "2027-01-02T16:24:33Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "787"
        uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
      spec:
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: VPC
          resourceRef:
            name: upjet-namespaced-vpc-d2a184e438faba
        reason: it belongs to a network; delete or edit that
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:33Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/subnets/subnet/private/euw1-az1:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/subnets/subnet/private/euw1-az1
          crossplane.io/usage-details: Subnet/upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
            uses Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
        creationTimestamp: "2027-01-02T16:24:33Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-subnets-subnet-private-eu-fc76f9c7d5490a
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
          uid: aeb3a29b-b26c-463d-b871-3abeb1f79d7d
        resourceVersion: "803"
        uid: 41040e35-156a-4180-bb13-ff83d8e497f8
      spec:
        by:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          resourceRef:
            name: upjet-namespaced-subnet-private-euw1-az1-d2a184e41d129e
        of:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/subnets/subnet/private/euw1-az2:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/subnets/subnet/private/euw1-az2
          crossplane.io/usage-details: Subnet/upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
            uses Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-subnets-subnet-private-eu-99a8f194c215aa
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
          uid: ab9b021d-e977-4eaa-bb1a-2f632c6df71b
        resourceVersion: "844"
        uid: 9daaf209-5ad3-41ad-860a-28f8882ada87
      spec:
        by:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: Subnet
          resourceRef:
            name: upjet-namespaced-subnet-private-euw1-az2-d2a184e44b2224
        of:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/table/private/euw1-az1:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/table/private/euw1-az1
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses RouteTable/upjet-namespaced-table-private-euw1-az1-d2a184e49d85fc
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-table-private-euw1-az1-f074fd42c70cbb
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "860"
        uid: 1713fdbd-7403-443b-b767-d6b7956e70e6
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: RouteTable
          resourceRef:
            name: upjet-namespaced-table-private-euw1-az1-d2a184e49d85fc
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  usage/table/private/euw1-az2:
    applied:
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
    - spec by apiVersion
    - spec by kind
    - spec by resourceRef name
    - spec of apiVersion
    - spec of kind
    - spec of resourceRef name
    - spec replayDeletion
    object:
      apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata:
        annotations:
          crossplane.io/composition-resource-name: usage/table/private/euw1-az2
          crossplane.io/usage-details: Usage/upjet-namespaced-usage-subnets-da6e0c9d81be5e
            uses RouteTable/upjet-namespaced-table-private-euw1-az2-d2a184e45a3f58
        creationTimestamp: "2027-01-02T16:24:34Z"
        finalizers:
        - usage.apiextensions.crossplane.io
        generation: 1
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
        name: upjet-namespaced-usage-table-private-euw1-az2-d5e8b8c188d9b9
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        - apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
          uid: 286a1f5e-6065-43e5-8e11-00a301bf1dbe
        resourceVersion: "849"
        uid: 144a02b9-658b-464f-8d3c-1795f6fa65a0
      spec:
        by:
          apiVersion: protection.crossplane.io/v1beta1
          kind: Usage
          resourceRef:
            name: upjet-namespaced-usage-subnets-da6e0c9d81be5e
        of:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: RouteTable
          resourceRef:
            name: upjet-namespaced-table-private-euw1-az2-d2a184e45a3f58
        replayDeletion: true
      status:
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:34Z"
          observedGeneration: 1
          reason: Available
          status: "True"
          type: Ready
  vpc:
    applied:
    - metadata annotations aws.netclaim.dev/record
    - metadata labels aws.netclaim.dev/network
    - metadata labels aws.netclaim.dev/network-id
    - metadata labels aws.netclaim.dev/network-namespace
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
    - spec providerConfigRef kind
    - spec providerConfigRef name
    object:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPC
      metadata:
        annotations:
          aws.netclaim.dev/record: '{"spec":{"region":"eu-west-1","cidrBlock":"10.4.0.0/16","availabilityZoneCount":2,"tiers":[{"name":"private"}],"egress":{"mode":"Regional"},"networkAcls":[{"name":"private","ingress":[{"fromPort":443,"ruleNumber":100,"cidrBlock":"10.4.0.0/16"}],"egress":[{"protocol":"all","ruleNumber":100,"cidrBlock":"0.0.0.0/0"}]}],"dhcpOptions":{"domainName":"corp.example.com","ntpServers":["169.254.169.123"]},"providerConfigName":"stand-in"},"platformTags":{"owner":"platform"},"zones":["euw1-az1","euw1-az2"],"range":"10.4.0.0/16"}'
          crossplane.io/composition-resource-name: vpc
          crossplane.io/external-name: vpc-00000000000000001
        creationTimestamp: "2027-01-02T16:24:31Z"
        finalizers:
        - finalizer.managedresource.crossplane.io
        generation: 3
        labels:
          aws.netclaim.dev/network: upjet-namespaced
          aws.netclaim.dev/network-id: ce390ef2e2619e5c635b635d2509f017
          aws.netclaim.dev/network-namespace: default
          crossplane.io/composite: upjet-namespaced
          crossplane.io/in-use: "true"
        name: upjet-namespaced-vpc-d2a184e438faba
        namespace: default
        ownerReferences:
        - apiVersion: aws.netclaim.dev/v1alpha1
          blockOwnerDeletion: true
          controller: true
          kind: Network
          name: upjet-namespaced
          uid: a10f33bb-25a8-4ce8-9101-8c08f0d3b607
        resourceVersion: "773"
        uid: e652c4b0-9bfc-430b-a72d-be85f09eda99
      spec:
        forProvider:
          assignGeneratedIpv6CidrBlock: false
          cidrBlock: 10.4.0.0/16
          enableDnsHostnames: true
          enableDnsSupport: true
          instanceTenancy: default
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-vpc
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: vpc
            crossplane-kind: vpc.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-vpc-d2a184e438faba
            crossplane-providerconfig: stand-in
            owner: platform
        managementPolicies:
        - Observe
        - Create
        - Update
        - Delete
        - LateInitialize
        providerConfigRef:
          kind: ClusterProviderConfig
          name: stand-in
      status:
        atProvider:
          assignGeneratedIpv6CidrBlock: false
          cidrBlock: 10.4.0.0/16
          enableDnsHostnames: true
          enableDnsSupport: true
          id: vpc-00000000000000001
          instanceTenancy: default
          region: eu-west-1
          tags:
            Name: default-upjet-namespaced-vpc
            aws.netclaim.dev/network: default/upjet-namespaced
            aws.netclaim.dev/resource: vpc
            crossplane-kind: vpc.ec2.aws.m.upbound.io
            crossplane-name: upjet-namespaced-vpc-d2a184e438faba
            crossplane-providerconfig: stand-in
            owner: platform
        conditions:
        - lastTransitionTime: "2027-01-02T16:24:31Z"
          reason: Available
          status: "True"
          type: Ready
        - lastTransitionTime: "2027-01-02T16:24:33Z"
          observedGeneration: 3
          reason: ReconcileSuccess
          status: "True"
          type: Synced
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
