# Part of run.sh: makes sure that the cluster builds in the account that the user named.

# Only provider-aws's credentials are checked, so no other provider may do the building.
check_composition() {
  local provider
  provider=$(kubectl get composition xnetworks.aws.netclaim.dev -o jsonpath='{.spec.pipeline[*].input.provider}')
  [ "$provider" = provider-aws ] || fail "this script supports only provider-aws, but the cluster builds with $provider"
}

# The providers do the building, so it is their credentials that count, and not the user's. provider-aws's come last
# and stay in use, because the clean-up may have to delete with them.
use_providers_credentials() {
  use_credentials "providerconfig.netclaim.dev/$provider_config" '{.spec.endpoint.url}'
  use_credentials "providerconfig.aws.crossplane.io/$provider_config" '{.spec.endpoint.url.static}'
}

# use_credentials CONFIG ENDPOINT-FIELD points aws and netclaim at a provider config's keys, and checks their account.
use_credentials() {
  local config=$1 access secret secret_namespace name key found
  access=$(kubectl get "$config" -o \
    jsonpath='{.spec.credentials.source}{.spec.assumeRole}{.spec.assumeRoleARN}{.spec.assumeRoleWithWebIdentity}')
  [ "$access" = Secret ] || fail "cannot tell which account $config leads to: it must use a Secret, and assume no role"

  secret=$(kubectl get "$config" -o \
    go-template='{{with .spec.credentials.secretRef}}{{.namespace}} {{.name}} {{.key}}{{end}}')
  read -r secret_namespace name key <<<"$secret"
  kubectl -n "$secret_namespace" get secret "$name" -o \
    go-template="{{index .data \"$key\" | base64decode}}" >"$work/credentials"
  endpoint=$(kubectl get "$config" -o jsonpath="$2")

  found=$(aws sts get-caller-identity --query Account)
  [ "$found" = "$account" ] || fail "$config leads to the account $found, not $account. Nothing was changed."
}

# as_provider COMMAND... runs a command with only those keys. kubectl keeps the user's own AWS settings, which it may
# need to log in to the cluster.
as_provider() (
  for variable in "${!AWS_@}"; do unset "$variable"; done
  export AWS_SHARED_CREDENTIALS_FILE=$work/credentials AWS_CONFIG_FILE=/dev/null AWS_EC2_METADATA_DISABLED=true
  export AWS_REGION=$region AWS_DEFAULT_OUTPUT=text AWS_PAGER=''
  [ -z "$endpoint" ] || export AWS_ENDPOINT_URL=$endpoint
  exec "$@"
)
aws() { as_provider aws "$@"; }
netclaim() { as_provider netclaim "$@"; }
