# On Crossplane v1 no Usage can protect a claim, so the function says in its status that the network is in use.
# Without this policy the network would still stay whole, but its claim could be deleted, and that cannot be undone.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: netclaim-in-use
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [aws.netclaim.dev]
      apiVersions: ["*"]
      resources: [networkclaims]
      operations: [DELETE]
  matchConditions:
  # A namespace that is being deleted must be able to delete its claim, which then waits for its consumers.
  - name: untrusted
    expression: |
      !(request.userInfo.username in [
        'system:serviceaccount:kube-system:namespace-controller',
        'system:kube-controller-manager',
      ])
  - name: live
    expression: "!dyn(oldObject).metadata.?deletionTimestamp.hasValue()"
  variables:
  - name: refusal
    expression: dyn(oldObject).?status.?deletionRefusal.orValue('')
  validations:
  - expression: variables.refusal == ''
    reason: Forbidden
    messageExpression: "'the network is ' + string(variables.refusal)"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: netclaim-in-use
spec:
  policyName: netclaim-in-use
  validationActions: [Deny]
