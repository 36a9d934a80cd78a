# Deleting a managed resource deletes it in AWS, whatever uses the network. Deleting a lease, a survey or a Usage takes
# away something that protects the network. So only the controllers that delete a network may delete its parts.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: netclaim-resources
spec:
  failurePolicy: Fail
  matchConstraints:
    objectSelector:
      matchExpressions: [{key: aws.netclaim.dev/network-id, operator: Exists}]
    resourceRules:
    - apiGroups:
      - apiextensions.crossplane.io
      - cache.aws.crossplane.io
      - cloudwatchlogs.aws.crossplane.io
      - database.aws.crossplane.io
      - ec2.aws.crossplane.io
      - iam.aws.crossplane.io
      - cloudwatchlogs.aws.upbound.io
      - cloudwatchlogs.aws.m.upbound.io
      - ec2.aws.upbound.io
      - ec2.aws.m.upbound.io
      - elasticache.aws.upbound.io
      - elasticache.aws.m.upbound.io
      - iam.aws.upbound.io
      - iam.aws.m.upbound.io
      - rds.aws.upbound.io
      - rds.aws.m.upbound.io
      - netclaim.dev
      - m.netclaim.dev
      - protection.crossplane.io
      apiVersions: ["*"]
      resources: ["*"]
      operations: [DELETE]
  matchConditions:
  # The last is the name of both controllers where they run without --use-service-account-credentials.
  - name: untrusted
    expression: |
      !(request.userInfo.username in [
        'system:serviceaccount:crossplane-system:crossplane',
        'system:serviceaccount:kube-system:generic-garbage-collector',
        'system:serviceaccount:kube-system:namespace-controller',
        'system:kube-controller-manager',
      ])
  - name: live
    expression: "!dyn(oldObject).metadata.?deletionTimestamp.hasValue()"
  variables:
  # The request has no name when a whole collection is deleted.
  - name: annotate
    expression: |
      'kubectl annotate ' + (request.?namespace.orValue('') == '' ? '' : '-n ' + request.namespace + ' ') +
      request.resource.resource + '.' + request.resource.group + '/' + string(oldObject.metadata.name)
  validations:
  - expression: oldObject.metadata.?annotations[?'aws.netclaim.dev/allow-deletion'].orValue('') == 'true'
    reason: Forbidden
    messageExpression: |
      'this object is part of a network: edit or delete the network instead. ' +
      (request.resource.group.startsWith('ec2.') ?
        'To replace this one resource, an administrator runs: ' + variables.annotate + ' aws.netclaim.dev/replace=ITS-AWS-ID. ' : '') +
      'To force its deletion, first run: ' + variables.annotate + ' aws.netclaim.dev/allow-deletion=true'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: netclaim-resources
spec:
  policyName: netclaim-resources
  validationActions: [Deny]
