package observe

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// SecretName names the connection Secret. It is empty where there is none, or the claim has not been read.
// A namespaced composite composes its Secret, because Crossplane discards its connection details.
func (s *Snapshot) SecretName() string {
	switch {
	case s.Owner.Home != "":
		return cmp.Or(s.Composite.Spec.Text(api.FieldSecretRef, "name"), s.Composite.Name()+"-connection")
	case s.Composite.ClaimRef == nil:
		return s.Composite.Text("spec", api.FieldSecretRef, "name")
	case s.Claim.Value.Ours:
		return s.Claim.Value.Text("spec", api.FieldSecretRef, "name")
	}
	return ""
}

// readNamedSecret passes over the Secret of a composite with no claim, which is the platform's own.
func (r reader) readNamedSecret() {
	name := r.SecretName()
	valid := len(validation.IsDNS1123Subdomain(name)) == 0
	if valid && r.Owner.Namespace != "" && r.Secrets[SecretKeyPrefix+name] == nil {
		r.NamedSecret = r.ask.get(object.Ref{APIVersion: "v1", Kind: "Secret", Namespace: r.Owner.Namespace, Name: name})
	}
}

// SecretTaken reports whether the Secret is someone else's. Crossplane would not write a claim's,
// and composing a Network's would overwrite it, and later delete it.
func (s *Snapshot) SecretTaken() bool {
	secret := s.NamedSecret.Value
	switch {
	case !s.NamedSecret.Known():
		return false
	case s.Owner.Home != "":
		return secret.Label(managed.LabelID) != s.Owner.ID
	case secret.Controller() == "":
		return secret.Text("type") != "connection.crossplane.io/v1alpha1"
	}
	return secret.Controller() != s.Claim.Value.Text("metadata", "uid")
}

// CannotComposeSecret reports whether a namespaced composite has nowhere to publish its connection details.
func (s *Snapshot) CannotComposeSecret() bool { return s.Owner.Home != "" && s.SecretTaken() }

// SecretMayLag reports whether a claim's Secret cannot be read, and may still hold earlier details than the composite.
// Crossplane updates it only while the composite is Ready.
func (s *Snapshot) SecretMayLag() bool {
	return s.ClaimOutOfReach() && len(s.Composite.Details) > 0 && !s.Composite.Condition("Ready").True()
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
