# Part of run.sh: removes what the run made, however it ended.

# clean_up tries every step even if an earlier one fails. It keeps the script's exit status unless something is left.
clean_up() {
  local status=$? left=''
  set +e
  trap 'rm -rf "$work"' EXIT
  step "Cleaning up"
  # The claim goes first, or the provider would make again what is deleted in AWS.
  if [ -n "$(claim_field '{.metadata.name}')" ]; then delete_claim Delete; else await claim_is_gone; fi ||
    left+=" the claim $network;"
  nothing_in_aws || { delete_in_aws; await nothing_in_aws; } ||
    left+=" in AWS, resources with the tag aws.netclaim.dev/network=$network, which may still be billed;"
  set_access || left+=" the entry for $namespace in the EnvironmentConfig netclaim;"
  kubectl delete namespace "$namespace" --ignore-not-found --wait=false || left+=" the namespace $namespace;"
  rm -rf "$work"
  [ -z "$left" ] || fail "The clean-up failed. Remove these by hand:${left%;}"
  echo "Nothing of this run is left in AWS."
  exit "$status"
}

tagged() { aws ec2 "describe-$1" --filters "Name=tag:aws.netclaim.dev/network,Values=$network" --query "$2"; }

# AWS deletes no VPC that still holds anything, so only the gateway and the address can outlive it.
nothing_in_aws() {
  local left
  left=$(tagged vpcs 'Vpcs[].VpcId' && tagged addresses 'Addresses[].AllocationId' &&
    tagged internet-gateways 'InternetGateways[].InternetGatewayId') || return 1
  [ -z "$left" ] || { echo "AWS still has ${left//$'\n'/, }"; return 1; }
}

# delete_in_aws deletes the network without netclaim. That is needed if the run failed while no claim managed the VPC.
delete_in_aws() {
  local vpcs vpc id
  echo "Deleting what is left with the AWS CLI"
  vpcs=$(tagged vpcs 'Vpcs[].VpcId')
  for vpc in $vpcs; do
    for id in $(aws ec2 describe-nat-gateways --filter "Name=vpc-id,Values=$vpc" --query 'NatGateways[].NatGatewayId'); do
      aws ec2 delete-nat-gateway --nat-gateway-id "$id" >/dev/null
      aws ec2 wait nat-gateway-deleted --nat-gateway-ids "$id"
    done
  done
  for id in $(tagged addresses 'Addresses[].AllocationId'); do
    aws ec2 release-address --allocation-id "$id"
  done
  for id in $(tagged internet-gateways 'InternetGateways[].InternetGatewayId'); do
    for vpc in $vpcs; do aws ec2 detach-internet-gateway --internet-gateway-id "$id" --vpc-id "$vpc"; done
    aws ec2 delete-internet-gateway --internet-gateway-id "$id"
  done
  for id in $(tagged subnets 'Subnets[].SubnetId'); do aws ec2 delete-subnet --subnet-id "$id"; done
  for id in $(tagged route-tables 'RouteTables[].RouteTableId'); do aws ec2 delete-route-table --route-table-id "$id"; done
  for id in $(tagged security-groups 'SecurityGroups[].GroupId'); do aws ec2 delete-security-group --group-id "$id"; done
  for vpc in $vpcs; do aws ec2 delete-vpc --vpc-id "$vpc"; done
}
