#!/usr/bin/env bash
# Builds, edits, imports and deletes a small network in an AWS account. See docs/guides/first-run-on-aws.md.
set -euo pipefail
here=$(dirname "$0")
source "$here/account.sh"
source "$here/cluster.sh"
source "$here/cleanup.sh"

fail() { echo "$*" >&2; exit 1; }
step() { printf '\n==> %s\n' "$*"; }

usage="usage: $0 --kubeconfig FILE --account ID --region REGION [--provider-config NAME] [--timeout SECONDS]"
kubeconfig='' account='' region='' provider_config=default timeout=900
while [ $# -ge 2 ]; do
  case $1 in
    --kubeconfig) kubeconfig=$2 ;;
    --account) account=$2 ;;
    --region) region=$2 ;;
    --provider-config) provider_config=$2 ;;
    --timeout) timeout=$2 ;;
    *) fail "$usage" ;;
  esac
  shift 2
done
[[ $# -eq 0 && -n $kubeconfig && -n $account && -n $region && $timeout =~ ^[1-9][0-9]*$ ]] || fail "$usage"
[ -f "$kubeconfig" ] || fail "cannot find the kubeconfig $kubeconfig"
for program in kubectl aws netclaim; do
  type -P "$program" >/dev/null || fail "cannot find $program on the PATH"
done

export KUBECONFIG=$kubeconfig
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP
# netclaim tags a network's resources with its namespace and name, so no other network has this run's tag.
namespace=netclaim-first-run-$(od -An -N4 -tx1 /dev/urandom | tr -d ' ')
network=$namespace/first-run

check_composition
use_providers_credentials
cat <<END
This builds a network in the AWS account $account, in $region, from the cluster $(kubectl config current-context).
Its NAT gateway and public IPv4 address cost \$0.05 an hour together, at list prices in us-east-1 as of June 2026.
Its resources will have the tag aws.netclaim.dev/network=$network.
END
read -r -p 'Type yes to go on: ' answer || true
[ "$answer" = yes ] || fail "Nothing was changed."
trap clean_up EXIT

step "Building a network in one zone"
kubectl create namespace "$namespace"
set_access "\"providerConfigs\": [\"$provider_config\"]"
kubectl apply -f - <<END
apiVersion: aws.netclaim.dev/v1alpha1
kind: NetworkClaim
metadata: {name: first-run, namespace: $namespace}
spec:
  region: $region
  cidrBlock: 10.213.0.0/16
  providerConfigName: "$provider_config"
  availabilityZoneCount: 1
  egress: {mode: Single}
END
await network_works 1
vpc=$(claim_field '{.status.vpcId}')

step "Editing it: adding a second zone"
patch_claim 'availabilityZoneCount: 2'
await network_works 2
subnets=$(claim_field '{.status.privateSubnetIds[*]}')

step "Importing it: deleting the claim but keeping $vpc, and adopting that with a new claim"
netclaim import "$vpc" --region "$region" --namespace "$namespace" --name first-run >"$work/imported.yaml"
cat "$work/imported.yaml"
set_access "\"providerConfigs\": [\"$provider_config\"], \"adopt\": [\"$vpc\"]"
delete_claim Orphan
kubectl patch --local -f "$work/imported.yaml" --type merge -o yaml \
  -p "spec: {providerConfigName: '$provider_config', deletionPolicy: Delete}" | kubectl apply -f -
await network_works 2
[ "$(claim_field '{.status.privateSubnetIds[*]}')" = "$subnets" ] || fail "the new claim does not have the subnets $subnets"

step "Deleting it"
delete_claim Delete
await nothing_in_aws
step "netclaim built, edited, imported and deleted $vpc"
