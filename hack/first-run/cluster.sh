# Part of run.sh: reads, changes and waits for this run's objects in the cluster.

claim_field() { kubectl -n "$namespace" get networkclaim first-run --ignore-not-found -o jsonpath="$1"; }
patch_claim() { kubectl -n "$namespace" patch networkclaim first-run --type merge -p "spec: {$1}"; }
condition() { echo "{.status.conditions[?(@.type=='$1')].$2}"; }

# await CHECK... repeats a check until it passes, and prints what it says whenever that changes. A check returns 1 to
# be tried again, and 2 if waiting cannot help.
await() {
  local deadline=$((SECONDS + timeout)) said shown='' result
  while true; do
    result=0
    said=$("$@") || result=$?
    [ -z "$said" ] || [ "$said" = "$shown" ] || echo "$said"
    shown=$said
    [ "$result" -ne 0 ] || return 0
    [ "$result" -eq 1 ] || return 1
    [ "$SECONDS" -lt "$deadline" ] || { echo "gave up after $timeout seconds" >&2; return 1; }
    sleep 2
  done
}

# network_works ZONES passes once the claim has a private subnet in so many zones, and AWS is as its spec says.
network_works() {
  local seen state subnets
  seen=$(claim_field "$(condition Valid status),$(condition Provisioned status),$(condition Verified status),$(
    condition Ready status) {.status.privateSubnetIds[*]}") || return 1
  read -r state subnets <<<"$seen"
  case $state in
    False,*) claim_field "netclaim refused the claim: $(condition Valid message)"; return 2 ;;
    True,True,True,True) [ "$(wc -w <<<"$subnets")" -eq "$1" ] && echo "Ready and Verified" ;;
    True,True,False,* | True,True,Unknown,*) claim_field "$(condition Verified message)"; return 1 ;;
    *) claim_field "$(condition Provisioned message)"; return 1 ;;
  esac
}

# delete_claim POLICY deletes the claim under a deletionPolicy, and waits until its objects have gone.
delete_claim() {
  patch_claim "deletionPolicy: $1" &&
    await policy_applies "$1" &&
    kubectl -n "$namespace" delete networkclaim first-run --ignore-not-found --wait=false &&
    await claim_is_gone
}

# A claim with no VPC has no resources that could still have the other policy.
policy_applies() {
  local seen
  seen=$(claim_field '{.status.deletionPolicy},{.status.vpcId}') || return 1
  [[ $seen == "$1",* || $seen == *, ]]
}

claim_is_gone() {
  local left
  left=$(claim_field "waiting for the claim to go $(condition Synced message)") || return 1
  # Crossplane reports an ordinary deletion as a webhook's refusal. netclaim's own words are at the end of that.
  left=${left/ cannot delete*with reason:/:}
  [ -n "$left" ] || left=$(kubectl get xnetworks.aws.netclaim.dev,vpcs.ec2.aws.crossplane.io,networksurveys.netclaim.dev \
    -l "crossplane.io/claim-namespace=$namespace" -o name) || return 1
  echo "$left"
  [ -z "$left" ]
}

# set_access [FIELDS] gives this run's namespace an entry with these JSON fields in the access list of netclaim's
# settings. With no fields it removes the entry. The patch names the version that was read, so it undoes no other edit.
set_access() {
  local attempt seen entries
  kubectl get environmentconfig netclaim >/dev/null 2>&1 || kubectl create -f - <<END || return 1
{"apiVersion": "apiextensions.crossplane.io/v1beta1", "kind": "EnvironmentConfig", "metadata": {"name": "netclaim"}}
END
  for attempt in 1 2 3 4 5; do
    seen=$(kubectl get environmentconfig netclaim -o \
      jsonpath='{.metadata.resourceVersion}{"\n"}{range .data.access[*]}{@}{"\n"}{end}') || return 1
    entries=$({
      sed -e 1d -e "/\"$namespace\"/d" <<<"$seen"
      [ $# -eq 0 ] || echo "{\"namespaces\": [\"$namespace\"], $1}"
    } | paste -sd, -)
    kubectl patch environmentconfig netclaim --type merge \
      -p "{\"metadata\": {\"resourceVersion\": \"${seen%%$'\n'*}\"}, \"data\": {\"access\": [$entries]}}" && return 0
    sleep "$attempt"
  done
  return 1
}
