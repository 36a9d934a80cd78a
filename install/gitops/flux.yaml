# A merge patch for a Flux Kustomization.
spec:
  wait: true
  healthCheckExprs:
  - apiVersion: aws.netclaim.dev/v1alpha1
    kind: NetworkClaim
    # The conditions' own observedGeneration will not do: Crossplane renews it as it copies old conditions to a claim.
    # On Crossplane v1 a claim has no status.observedGeneration.
    inProgress: &unseen |
      !has(status.conditions) || has(status.observedGeneration) && status.observedGeneration != metadata.generation
    failed: &failed |
      status.conditions.exists(c, c.type == 'Valid' && c.status == 'False') ||
      status.conditions.exists(c, c.type == 'Provisioned' &&
        c.reason in ['ResourceFailed', 'RemovalStuck', 'SecretTaken', 'DeletionBlocked']) ||
      ['Verified', 'Ready'].all(t, status.conditions.exists(c, c.type == t && c.status == 'False'))
    current: &current |
      ['Synced', 'Valid', 'Provisioned', 'Ready'].all(t, status.conditions.exists(c, c.type == t && c.status == 'True'))
  - {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, inProgress: *unseen, failed: *failed, current: *current}
  - {apiVersion: aws.netclaim.dev/v1alpha1, kind: Network, inProgress: *unseen, failed: *failed, current: *current}
