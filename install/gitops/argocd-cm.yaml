# A merge patch for Argo CD's ConfigMap argocd-cm.
data:
  resource.customizations.health.aws.netclaim.dev_NetworkClaim: &health |
    local status = obj.status or {}
    local conditions = {Synced = {}, Valid = {}, Provisioned = {}, Verified = {}, Ready = {}}
    for _, c in ipairs(status.conditions or {}) do
      conditions[c.type] = c
    end
    local function because(health, c)
      return {status = health, message = c.message or c.reason or "Waiting for Crossplane"}
    end
    local stuck = {ResourceFailed = true, RemovalStuck = true, SecretTaken = true, DeletionBlocked = true}

    if conditions.Synced.reason == "ReconcilePaused" then
      return because("Suspended", conditions.Synced)
    end
    if conditions.Provisioned.reason == "Held" then
      return because("Suspended", conditions.Provisioned)
    end
    -- The conditions' own observedGeneration will not do: Crossplane renews it as it copies old conditions to a claim.
    -- A claim's composite holds the claim's generation, and not its own. On Crossplane v1 a claim has none.
    local observed = status.observedGeneration or obj.metadata.generation
    if not obj.spec.claimRef and observed ~= obj.metadata.generation then
      for _, name in ipairs({"Synced", "Provisioned"}) do
        if conditions[name].status == "False" then
          return because("Progressing", conditions[name])
        end
      end
      return {status = "Progressing", message = "Waiting for the function to see this spec"}
    end
    if conditions.Valid.status == "False" then
      return because("Degraded", conditions.Valid)
    end
    if stuck[conditions.Provisioned.reason or ""] then
      return because("Degraded", conditions.Provisioned)
    end
    if conditions.Verified.status == "False" and conditions.Ready.status == "False" then
      return because("Degraded", conditions.Verified)
    end
    for _, name in ipairs({"Synced", "Valid", "Provisioned", "Ready"}) do
      if conditions[name].status ~= "True" then
        return because("Progressing", conditions[name])
      end
    end
    return because("Healthy", conditions.Provisioned)
  resource.customizations.health.aws.netclaim.dev_XNetwork: *health
  resource.customizations.health.aws.netclaim.dev_Network: *health
