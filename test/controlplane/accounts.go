package controlplane

import (
	"context"
	"fmt"

	"github.com/netclaim/netclaim/test/awsproxy"
)

const credentialsSecret = `
apiVersion: v1
kind: Secret
metadata: {namespace: crossplane-system, name: aws-%s}
stringData: {provider-aws: %q, provider-netclaim: %q}
`

// Only Secret credentials keep to the endpoint: an assumed role or an injected identity would not.
const providerAWSConfig = `
apiVersion: aws.crossplane.io/v1beta1
kind: ProviderConfig
metadata: {name: %[1]s}
spec:
  credentials:
    source: Secret
    secretRef: {namespace: crossplane-system, name: aws-%[1]s, key: provider-aws}
  endpoint:
    hostnameImmutable: true
    url: {type: Static, static: %[2]q}
`

const providerConfig = `
apiVersion: netclaim.dev/v1alpha1
kind: ProviderConfig
metadata: {name: %[1]s}
spec:
  credentials:
    source: Secret
    secretRef: {namespace: crossplane-system, name: aws-%[1]s, key: provider-netclaim}
  endpoint: {url: %[2]q}
`

// NewAccount opens an AWS account, and gives each provider a ProviderConfig of that name for it.
// Their keys are in the Secret aws-NAME, in Crossplane's namespace.
func (p *Plane) NewAccount(ctx context.Context, name string) (*awsproxy.Account, error) {
	account := p.AWS.NewAccount()
	return account, p.UseAccount(ctx, name, account)
}

// UseAccount is NewAccount for one that is open already.
func (p *Plane) UseAccount(ctx context.Context, name string, account *awsproxy.Account) error {
	manifests := fmt.Sprintf(credentialsSecret, name, account.Credentials(awsproxy.ProviderAWS), account.Credentials(awsproxy.ProviderNetclaim)) +
		"---" + fmt.Sprintf(providerAWSConfig, name, p.AWS.URL)
	if !p.options.WithoutProviderCRDs {
		manifests += "---" + fmt.Sprintf(providerConfig, name, p.AWS.URL)
	}
	_, err := p.ApplyYAML(ctx, manifests)
	return err
}
