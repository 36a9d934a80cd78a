# The settings hold the platform's limits, and the kinds whose objects keep a network from being deleted.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: netclaim-settings
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [apiextensions.crossplane.io]
      apiVersions: ["*"]
      resources: [environmentconfigs]
      operations: [DELETE]
  matchConditions:
  # The name is the object's, since the request has none when a whole collection is deleted.
  - name: settings
    expression: |
      dyn(oldObject).metadata.name == 'netclaim' || dyn(oldObject).metadata.?labels[?'aws.netclaim.dev/settings'].hasValue()
  - name: live
    expression: "!dyn(oldObject).metadata.?deletionTimestamp.hasValue()"
  validations:
  - expression: dyn(oldObject).metadata.?annotations[?'aws.netclaim.dev/allow-deletion'].orValue('') == 'true'
    reason: Forbidden
    messageExpression: |
      'networks depend on these settings: edit them instead. To force their deletion, first run: ' +
      'kubectl annotate environmentconfig ' + string(oldObject.metadata.name) + ' aws.netclaim.dev/allow-deletion=true'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: netclaim-settings
spec:
  policyName: netclaim-settings
  validationActions: [Deny]
