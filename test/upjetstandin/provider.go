// Package upjetstandin stands in for provider-upjet-aws, which cannot be built or run for the tests.
// It reconciles that provider's real CRDs, of both scopes, with one of two back ends.
//
// An Engine has the Terraform AWS provider that upjet wraps carry out each resource, in the mock AWS.
//
// A Provider is the quick one, with accounts in memory. It follows the source of upjet and of the
// Terraform provider where they decide what happens to a spec, and AWS where that decides what can be
// deleted. It has none of their waits: above all it reports a refused delete at once, which Terraform
// retries for up to twenty minutes.
package upjetstandin

import (
	"context"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

const poll = time.Minute

// A Provider is a running stand-in with accounts in memory.
type Provider struct {
	controller
	// ids is upjet's own memory of what each object has created, by UID.
	ids sync.Map

	mu       sync.Mutex
	accounts map[string]*Account
}

// Start runs the stand-in until the context ends. The CRDs must be installed.
func Start(ctx context.Context, config *rest.Config) (*Provider, error) {
	p := &Provider{accounts: map[string]*Account{}}
	p.controller.reconcile = p.reconcile
	return p, p.start(ctx, config)
}

// Account returns the account behind the provider configs of a name.
func (p *Provider) Account(providerConfig string) *Account {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.accounts[providerConfig] == nil {
		p.accounts[providerConfig] = newAccount()
	}
	return p.accounts[providerConfig]
}
