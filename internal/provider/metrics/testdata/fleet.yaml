# A fleet at noon, with one network for each alert, and some that must raise none.
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: sound-1, uid: sound-1}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: sound}}
  status:
    conditions: [{type: Ready, status: "True", reason: Available}, {type: Valid, status: "True", reason: Accepted}, {type: Provisioned, status: "True", reason: Available}, {type: Verified, status: "True", reason: Sound}, {type: Synced, status: "True", reason: ReconcileSuccess}]
    capacity: [{id: subnet-1, name: private, availabilityZone: eu-west-1a, usableAddresses: 4091, freeAddresses: 416}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: sound-2, uid: sound-2}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: sound}}
  status:
    conditions: [{type: Ready, status: "False", reason: Creating}, {type: Provisioned, status: "False", reason: Creating}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: untidy-1, uid: untidy-1}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: untidy}}
  status:
    conditions: [{type: Ready, status: "True", reason: Available}, {type: Verified, status: "False", reason: Findings}]
    findings: [{resource: vpc}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: broken-1, uid: broken-1}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: broken}}
  status:
    conditions: [{type: Ready, status: "False", reason: Creating}, {type: Verified, status: "False", reason: Findings}]
    findings: [{resource: nat/a, breaksTraffic: true}, {resource: vpc}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: refused-1, uid: refused-1}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: refused}}
  status:
    conditions: [{type: Ready, status: "True", reason: Available}, {type: Valid, status: "False", reason: EditRefused}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: blocked-1, uid: blocked-1}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: blocked}}
  status:
    conditions: [{type: Ready, status: "True", reason: Available}, {type: Provisioned, status: "False", reason: DeletionBlocked}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: leaving, uid: leaving, deletionTimestamp: "2030-01-01T09:00:00Z", finalizers: [crossplane]}
  spec: {}
  status:
    conditions: [{type: Ready, status: "False", reason: Deleting}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: Network
  metadata: {name: full, uid: full, namespace: shop}
  spec: {}
  status:
    conditions: [{type: Ready, status: "True", reason: Available}, {type: Verified, status: "False", reason: LowOnAddresses}]
    capacity: [{id: subnet-2, name: private, availabilityZone: eu-west-1a, usableAddresses: 4091, freeAddresses: 384, low: true}]
- apiVersion: aws.netclaim.dev/v1alpha1
  kind: XNetwork
  metadata: {name: stale-1, uid: stale-1}
  spec: {claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: shop, name: stale}}
  status:
    conditions: [{type: Ready, status: "True", reason: Available}, {type: Verified, status: "Unknown", reason: SurveyStale}]
- apiVersion: netclaim.dev/v1alpha1
  kind: NetworkSurvey
  metadata: {name: sound-1, ownerReferences: [{uid: sound-1, controller: true}]}
  status: {atProvider: {observedAt: "2030-01-01T11:59:00Z"}}
- apiVersion: netclaim.dev/v1alpha1
  kind: NetworkSurvey
  metadata: {name: stale-1, ownerReferences: [{uid: stale-1, controller: true}]}
  status: {atProvider: {observedAt: "2030-01-01T11:30:00Z"}}
- apiVersion: m.netclaim.dev/v1alpha1
  kind: NetworkSurvey
  metadata: {name: full, namespace: shop, ownerReferences: [{uid: full, controller: true}]}
  status: {atProvider: {observedAt: "2030-01-01T11:58:00Z"}}
- apiVersion: netclaim.dev/v1alpha1
  kind: AddressPool
  metadata: {name: roomy}
  status: {addresses: 1048576, freeAddresses: 524288}
- apiVersion: netclaim.dev/v1alpha1
  kind: AddressPool
  metadata: {name: tight}
  status: {addresses: 1048576, freeAddresses: 65536}
- apiVersion: netclaim.dev/v1alpha1
  kind: AddressPool
  metadata: {name: unread}
  status: {addresses: 0, freeAddresses: 0}
