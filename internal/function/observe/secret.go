package observe

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// SecretName names the Secret that a namespaced composite composes. Crossplane discards its connection details.
func (s *Snapshot) SecretName() string {
	return cmp.Or(s.Composite.Spec.Text(api.FieldSecretRef, "name"), s.Composite.Name()+"-connection")
}

func (r reader) readNamedSecret() {
	ref := object.Ref{APIVersion: "v1", Kind: "Secret", Namespace: r.Owner.Namespace}
	switch {
	case r.Owner.Home != "" && r.Secrets[SecretKeyPrefix+r.SecretName()] == nil:
		ref.Name = r.SecretName()
	case r.Claim.Known() && r.removesPublished():
		ref.Name = r.Claim.Value.Text("spec", api.FieldSecretRef, "name")
	}
	if ref.Name != "" {
		r.NamedSecret = r.ask.get(ref)
	}
}

// SecretTaken reports whether a namespaced composite names a Secret that is someone else's.
// Composing it would overwrite it, and later delete it.
func (s *Snapshot) SecretTaken() bool {
	return s.Owner.Home != "" && s.NamedSecret.Known() && s.NamedSecret.Value.Label(managed.LabelID) != s.Owner.ID
}

// PublishedDetails returns every value that the connection details have, wherever they were written.
func (s *Snapshot) PublishedDetails() []string {
	var values []string
	for _, value := range s.Composite.Details {
		values = append(values, string(value))
	}
	secrets := slices.Collect(maps.Values(s.Secrets))
	// Crossplane updates only a Secret that the claim controls.
	if s.Claim.Known() && s.NamedSecret.Value.Controller() == s.Claim.Value.Text("metadata", "uid") {
		secrets = append(secrets, s.NamedSecret.Value)
	}
	for _, secret := range secrets {
		for _, encoded := range secret.Get("data") {
			value, _ := base64.StdEncoding.DecodeString(encoded.GetStringValue())
			values = append(values, string(value))
		}
	}
	return values
}
