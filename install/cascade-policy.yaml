# kubectl delete --cascade=orphan only cuts owner references. Crossplane still deletes a claim's composite, and so
# empties AWS, and the resources of a composite are left with nothing to manage them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: netclaim-cascade
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [aws.netclaim.dev]
      apiVersions: ["*"]
      resources: [networkclaims, xnetworks, networks]
      operations: [DELETE]
  # A network that is already being deleted is not exempt: a second delete can still change how it cascades.
  matchConditions:
  - name: untrusted
    expression: |
      !(request.userInfo.username in [
        'system:serviceaccount:crossplane-system:crossplane',
        'system:serviceaccount:kube-system:generic-garbage-collector',
        'system:kube-controller-manager',
      ])
  variables:
  - name: options
    expression: dyn(request.options)
  validations:
  # orphanDependents is the older way to ask for the same.
  - expression: |
      variables.options.?propagationPolicy.orValue('') != 'Orphan' && !variables.options.?orphanDependents.orValue(false)
    reason: Forbidden
    message: >-
      --cascade=orphan is not the way to keep a network in AWS: set spec.deletionPolicy: Orphan,
      and then delete the network without that flag
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: netclaim-cascade
spec:
  policyName: netclaim-cascade
  validationActions: [Deny]
