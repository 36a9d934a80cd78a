#!/usr/bin/env bash
# Downloads the CRDs of other projects that the tests check netclaim against, into a folder that does not exist yet.
# It needs git. Each project is pinned by a commit, so a tag that moves cannot change what the tests see.
set -euo pipefail

out=${1:?usage: fetch-crds.sh FOLDER}
[ ! -e "$out" ] || { echo "cannot download the CRDs into $out: it exists already" >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# from REPOSITORY COMMIT PATH chooses where the next calls of take read. It downloads the names of files, not the files.
from() {
  clone=$work/$1 commit=$2 path=$3
  git init --quiet "$clone"
  git -C "$clone" config maintenance.auto false # It would run in the background, while the clone is being removed.
  git -C "$clone" remote add origin "https://github.com/$1"
  git -C "$clone" fetch --quiet --depth 1 --filter blob:none origin "$commit"
}

# take FOLDER FILE... downloads files into a folder of the result.
take() {
  local folder=$work/crds/$1 files=("${@:2}")
  mkdir -p "$folder"
  git -C "$clone" checkout --quiet "$commit" -- "${files[@]/#/$path/}"
  (cd "$clone/$path" && cp "${files[@]}" "$folder")
}

# upjet has each kind in two API groups: one cluster-scoped, and one namespaced.
ec2=(
  defaultsecuritygroups egressonlyinternetgateways eips flowlogs internetgateways natgateways networkaclrules
  networkacls routes routetableassociations routetables securitygroupegressrules securitygroupingressrules
  securitygroups subnets transitgatewayvpcattachments vpcdhcpoptions vpcdhcpoptionsassociations
  vpcendpointroutetableassociations vpcendpoints vpcendpointsecuritygroupassociations vpcendpointsubnetassociations
  vpcipv4cidrblockassociations vpcipv6cidrblockassociations vpcpeeringconnections vpcs
)
ec2_extra=(
  defaultnetworkacls transitgatewayroutetableassociations transitgatewayroutetablepropagations
  vpcpeeringconnectionaccepters vpcpeeringconnectionoptions vpngatewayattachments vpngatewayroutepropagations
  vpngateways
)
ec2=("${ec2[@]/%/.yaml}") ec2_extra=("${ec2_extra[@]/%/.yaml}")

from crossplane-contrib/provider-upjet-aws 857b535dd0eb9b8242ad9d7c4e54aaa3e4616d60 package/crds # v2.6.0
for group in aws.upbound.io aws.m.upbound.io; do
  take upjet "${ec2[@]/#/ec2.${group}_}"
  take upjet-extra "${ec2_extra[@]/#/ec2.${group}_}" "cloudwatchlogs.${group}_groups.yaml" \
    {elasticache,rds}."${group}_subnetgroups.yaml" "iam.${group}_"{roles,rolepolicies}.yaml
  take clusters "eks.${group}_clusters.yaml"
done

from kubernetes-sigs/cluster-api-provider-aws eaa4c99b64d76179cb37e465808f6f00360d0bcc config/crd/bases # v2.11.1
take clusters infrastructure.cluster.x-k8s.io_awsclusters.yaml \
  controlplane.cluster.x-k8s.io_{awsmanagedcontrolplanes,rosacontrolplanes}.yaml

from kubernetes/kops 268927e26409f861634e18f3632c9dd483c350cf k8s/crds # A commit after v1.37.0-alpha.1
take clusters kops.k8s.io_clusters.yaml

# The folder appears only now, so a failed download cannot be taken for a whole one.
mkdir -p "$(dirname "$out")"
mv "$work/crds" "$out"
