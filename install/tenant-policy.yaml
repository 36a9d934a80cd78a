# Crossplane obeys its own fields, labels and annotations on a claim or Network, whoever wrote them.
# A tenant may repeat their values, as kubectl apply and GitOps tools do, and may not change them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: netclaim-tenants
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [aws.netclaim.dev]
      apiVersions: ["*"]
      resources: [networkclaims, networks]
      operations: [CREATE, UPDATE]
  matchConditions:
  # Trust goes by name and not by RBAC, because GitOps tools often apply tenants' files as cluster-admin.
  # Add the user that restores backups, such as system:serviceaccount:velero:velero.
  - name: untrusted
    expression: |
      !(request.userInfo.username in [
        'system:serviceaccount:crossplane-system:crossplane',
      ]) && !('netclaim:trusted' in request.userInfo.?groups.orValue([]))
  variables:
  - name: after
    expression: dyn(object)
  - name: before
    expression: "oldObject == null ? dyn({}) : dyn(oldObject)"
  # A Network has Crossplane's fields under spec.crossplane, and a claim directly under spec.
  - name: fields
    expression: "(request.kind.kind == 'Network' ? variables.after.?spec.?crossplane : variables.after.?spec).orValue({})"
  - name: oldFields
    expression: "(request.kind.kind == 'Network' ? variables.before.?spec.?crossplane : variables.before.?spec).orValue({})"
  - name: prefix
    expression: "request.kind.kind == 'Network' ? 'spec.crossplane.' : 'spec.'"
  - name: bindings
    expression: "['resourceRef', 'resourceRefs'].filter(f, variables.fields[?f] != variables.oldFields[?f])"
  - name: choices
    expression: |
      ['compositionRef', 'compositionSelector', 'compositionRevisionRef', 'compositionRevisionSelector']
        .filter(f, variables.fields[?f] != variables.oldFields[?f]) +
      ['compositionUpdatePolicy']
        .filter(f, variables.fields[?f].orValue('Automatic') != variables.oldFields[?f].orValue('Automatic'))
  - name: labels
    expression: variables.after.?metadata.?labels.orValue({})
  - name: oldLabels
    expression: variables.before.?metadata.?labels.orValue({})
  - name: annotations
    expression: variables.after.?metadata.?annotations.orValue({})
  - name: oldAnnotations
    expression: variables.before.?metadata.?annotations.orValue({})
  # These say who owns a resource and whether a Usage protects it, and a claim passes its own on to the composite.
  - name: marks
    expression: |
      ((variables.labels.map(k, k) + variables.oldLabels.map(k, k))
        .filter(k, variables.labels[?k] != variables.oldLabels[?k]) +
      (variables.annotations.map(k, k) + variables.oldAnnotations.map(k, k))
        .filter(k, variables.annotations[?k] != variables.oldAnnotations[?k])
        .filter(k, !(k in ['crossplane.io/paused', 'crossplane.io/reconcile-requested-at', 'crossplane.io/external-name'])))
      .filter(k, k.startsWith('crossplane.io/') || k.contains('.crossplane.io/'))
  validations:
  - expression: size(variables.bindings) == 0
    reason: Forbidden
    messageExpression: |
      variables.prefix + variables.bindings[0] + ' is for Crossplane to set: leave it out of a new network, and do not change it later'
  - expression: size(variables.choices) == 0
    reason: Forbidden
    messageExpression: |
      variables.prefix + variables.choices[0] + ' is for the platform to choose: leave it out of a new network, and do not change it later'
  - expression: size(variables.marks) == 0
    reason: Forbidden
    messageExpression: |
      string(variables.marks[0]) + ' is for Crossplane to set: leave it out of a new network, and do not change it later'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: netclaim-tenants
spec:
  policyName: netclaim-tenants
  validationActions: [Deny]
---
# The function reads a Network's status back, and binds a missing object to the ID that it finds there.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: netclaim-status
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [aws.netclaim.dev]
      apiVersions: ["*"]
      resources: [networks/status]
      operations: [UPDATE]
  validations:
  - expression: |
      request.userInfo.username == 'system:serviceaccount:crossplane-system:crossplane' ||
      'netclaim:trusted' in request.userInfo.?groups.orValue([])
    reason: Forbidden
    message: the status of a Network is for Crossplane to write
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: netclaim-status
spec:
  policyName: netclaim-status
  validationActions: [Deny]
