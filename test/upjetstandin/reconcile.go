package upjetstandin

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	xpv1 "github.com/crossplane/crossplane-runtime/apis/common/v1"
	"github.com/crossplane/crossplane-runtime/pkg/meta"
)

// asyncDelay is how long a write takes to show in the status. Synced does not wait for it.
const asyncDelay = 50 * time.Millisecond

// reconcile returns when to look again, or zero for never.
func (p *Provider) reconcile(ctx context.Context, req request) (time.Duration, error) {
	m, err := p.load(ctx, req)
	if err != nil {
		return 0, err
	}
	if meta.IsPaused(m) {
		return 0, m.report(ctx, xpv1.ReconcilePaused())
	}

	account := p.Account(m.Spec.ProviderConfigRef.Name)
	id, _ := p.ids.LoadOrStore(m.GetUID(), meta.GetExternalName(m))
	found := account.read(id.(string))
	switch {
	case meta.WasDeleted(m):
		return 0, m.delete(ctx, account, found)
	case found == nil:
		return asyncDelay, p.create(ctx, m, account)
	}
	return m.update(ctx, account, found)
}

func (p *Provider) create(ctx context.Context, m *managed, account *Account) error {
	if err := m.save(ctx); err != nil {
		return err
	}
	if !m.may(xpv1.ManagementActionCreate) {
		return m.conclude(ctx, "observe", errors.New("external resource does not exist"))
	}
	id, err := account.create(m.key(), m.GetKind(), m.Spec.ForProvider)
	if err == nil {
		p.ids.Store(m.GetUID(), id)
	}
	m.Status.SetConditions(xpv1.Creating())
	return m.conclude(ctx, "async create", err)
}

func (m *managed) update(ctx context.Context, account *Account, found *Resource) (time.Duration, error) {
	// The ID of what was created asynchronously is saved with the late initialisation, or not at all.
	if m.may(xpv1.ManagementActionLateInitialize) {
		meta.SetExternalName(m, found.ID)
		for name, value := range found.Fields {
			if !isZero(value) && !slices.Contains(words(kinds[found.Kind].neverCopied), name) {
				m.Spec.ForProvider.offer(name, value)
			}
		}
	}
	if err := m.save(ctx); err != nil {
		return 0, err
	}
	m.Status.AtProvider = Fields{"id": found.ID}
	maps.Copy(m.Status.AtProvider, found.Fields)
	maps.Copy(m.Status.AtProvider, found.Outputs)
	m.Status.SetConditions(xpv1.Available())

	var changed bool
	var err error
	if m.may(xpv1.ManagementActionUpdate) {
		changed, err = account.update(found.ID, m.Spec.ForProvider)
	}
	if changed {
		return asyncDelay, m.conclude(ctx, "async update", err)
	}
	return poll, m.conclude(ctx, "async update", err)
}

func (m *managed) delete(ctx context.Context, account *Account, found *Resource) error {
	if found != nil && m.deletes() {
		if err := account.delete(found.ID); err != nil {
			m.Status.SetConditions(xpv1.Deleting())
			return m.conclude(ctx, "async delete", err)
		}
	}
	return m.release(ctx)
}
