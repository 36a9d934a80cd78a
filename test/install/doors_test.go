package install

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/netclaim/netclaim/test/controlplane"
)

// manifest returns a paused network of a kind, with more metadata and spec. Paused, it keeps what the test gives it.
func manifest(kind, name, metadata, spec string) string {
	return fmt.Sprintf(`{apiVersion: aws.netclaim.dev/v1alpha1, kind: %s,
		metadata: {name: %s, namespace: team-a, annotations: {crossplane.io/paused: "true"}, %s},
		spec: {region: eu-west-1, cidrBlock: 10.1.0.0/16, %s}}`, kind, name, metadata, spec)
}

// verdict returns an error unless err is a refusal that has the text. No text stands for no refusal.
func verdict(err error, refusal string) error {
	switch {
	case refusal == "":
		return err
	case !kerrors.IsForbidden(err) || !strings.Contains(err.Error(), refusal):
		return fmt.Errorf("want a refusal with %q, got: %w", refusal, err)
	}
	return nil
}

func (s *site) composite(t *testing.T, claim *object) *object {
	t.Helper()
	return decode(t, fmt.Sprintf(`{apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, metadata: {name: %s}}`,
		controlplane.Field(claim, "spec", "resourceRef", "name")))
}

func (s *site) testRole(t *testing.T, claim *object) {
	closed := append(must(s.List(t.Context(), "managed"))(t), s.composite(t, claim),
		decode(t, `{apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: netclaim}}`),
		decode(t, `{apiVersion: protection.crossplane.io/v1beta1, kind: Usage, metadata: {name: any, namespace: team-a}}`),
		decode(t, `{apiVersion: m.netclaim.dev/v1alpha1, kind: NetworkSurvey, metadata: {name: any, namespace: team-a}}`),
		decode(t, `{apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, metadata: {name: any, namespace: team-b}}`))
	for _, o := range closed {
		check(t, verdict(s.team.Patch(t.Context(), o, merge(t, `{}`), client.DryRunAll), "cannot patch"))
		check(t, verdict(s.team.Delete(t.Context(), o, client.DryRunAll), "cannot delete"))
	}
	check(t, verdict(s.team.Status().Patch(t.Context(), claim, merge(t, `{}`), client.DryRunAll), "cannot patch"))
}

const (
	theirComposite = `resourceRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, name: platform}`
	theirResources = `crossplane: {resourceRefs: [{apiVersion: v1, kind: Secret, name: database}]}`
)

func (s *site) testDoors(t *testing.T, claim *object) {
	network := decode(t, manifest("Network", "doors", "", ""))
	check(t, s.team.Create(t.Context(), network))

	type door struct{ kind, metadata, spec, refusal string }
	doors := []door{
		{kind: "NetworkClaim", spec: theirComposite, refusal: "spec.resourceRef is"},
		{kind: "Network", spec: theirResources, refusal: "spec.crossplane.resourceRefs is"},
		{kind: "NetworkClaim", spec: `compositionUpdatePolicy: Automatic`},
		{kind: "Network", spec: `crossplane: {}`},
	}
	for field, value := range map[string]string{
		"compositionRef": "{name: other}", "compositionSelector": "{matchLabels: {a: b}}", "compositionUpdatePolicy": "Manual",
		"compositionRevisionRef": "{name: other-1}", "compositionRevisionSelector": "{matchLabels: {a: b}}",
	} {
		doors = append(doors,
			door{kind: "NetworkClaim", spec: field + ": " + value, refusal: "spec." + field + " is"},
			door{kind: "Network", spec: "crossplane: {" + field + ": " + value + "}", refusal: "spec.crossplane." + field + " is"})
	}
	for _, kind := range []string{"NetworkClaim", "Network"} {
		doors = append(doors, door{kind: kind, metadata: `labels: {app.kubernetes.io/instance: shop, notcrossplane.io/team: a}`})
		for _, label := range []string{"crossplane.io/composite", "crossplane.io/claim-namespace", "crossplane.io/in-use"} {
			doors = append(doors, door{kind: kind, metadata: "labels: {" + label + ": other}", refusal: label + " is"})
		}
	}
	existing := map[string]*object{"NetworkClaim": claim, "Network": network}
	for _, d := range doors {
		if err := verdict(s.team.Create(t.Context(), decode(t, manifest(d.kind, "new", d.metadata, d.spec)), client.DryRunAll), d.refusal); err != nil {
			t.Errorf("creating %+v: %v", d, err)
		}
		patch := merge(t, fmt.Sprintf(`{metadata: {%s}, spec: {%s}}`, d.metadata, d.spec))
		if err := verdict(s.team.Patch(t.Context(), existing[d.kind].DeepCopy(), patch, client.DryRunAll), d.refusal); err != nil {
			t.Errorf("editing %+v: %v", d, err)
		}
	}

	trusted := must(s.ClientAs("restore", "team-a", "netclaim:trusted"))(t)
	check(t, trusted.Patch(t.Context(), network, merge(t, `metadata: {labels: {crossplane.io/in-use: "true"}}`)))
	const attempt = "usage.crossplane.io/deletion-attempt-with-policy"
	for reason, tc := range map[string]struct {
		as             client.Client
		of             *object
		patch, refusal string
	}{
		"a claim cannot be cut off from its composite":   {s.team, claim, `spec: {resourceRef: null}`, "spec.resourceRef is"},
		"without this label no Usage is asked":           {s.team, network, `metadata: {labels: null}`, "crossplane.io/in-use is"},
		"annotations of subdomains are Crossplane's too": {s.team, claim, `metadata: {annotations: {` + attempt + `: Orphan}}`, attempt + " is"},
		"a team may resume its own network":              {s.team, network, `metadata: {annotations: null}`, ""},
		"a GitOps tool may run as an administrator":      {s.Client, claim, `spec: {` + theirComposite + `}`, "spec.resourceRef is"},
	} {
		if err := verdict(tc.as.Patch(t.Context(), tc.of.DeepCopy(), merge(t, tc.patch), client.DryRunAll), tc.refusal); err != nil {
			t.Errorf("%s: %v", reason, err)
		}
	}
}

func (s *site) testReapply(t *testing.T, _ *object) {
	check(t, os.WriteFile(filepath.Join(s.dir, "claim.yaml"), []byte(payments), 0o600))
	const kubectl = "kubectl --as=developer --as-group=team-a -n team-a "
	s.shell(t, kubectl+"apply --server-side -f claim.yaml")
	s.shell(t, kubectl+"apply -f claim.yaml")
	// An export has all that Crossplane added.
	s.shell(t, kubectl+"get networkclaim payments -o yaml | grep -v resourceVersion: >export.yaml; grep resourceRef: export.yaml")
	s.shell(t, kubectl+"apply --server-side --dry-run=server -f export.yaml")
}

func (s *site) testRestore(t *testing.T, _ *object) {
	backups := []string{
		manifest("NetworkClaim", "restored", "", theirComposite+", compositionRef: {name: xnetworks.aws.netclaim.dev}"),
		manifest("Network", "restored", "labels: {crossplane.io/composite: restored}", theirResources),
	}
	restore := func(as client.Client, refusal string) {
		t.Helper()
		for _, backup := range backups {
			eventually(t, func() error { return verdict(as.Create(t.Context(), decode(t, backup), client.DryRunAll), refusal) })
		}
	}
	restore(must(s.ClientAs("operator", "system:masters", "netclaim:trusted"))(t), "")

	const user = "system:serviceaccount:velero:velero"
	tool := must(s.ClientAs(user, "system:masters"))(t)
	restore(tool, "is for Crossplane to set")
	policy := string(must(os.ReadFile(filepath.Join(s.root, "install", "tenant-policy.yaml")))(t))
	check(t, os.WriteFile(filepath.Join(s.dir, "policy.yaml"), []byte(strings.Replace(policy, "username in [", "username in ['"+user+"',", 1)), 0o600))
	s.shell(t, "kubectl apply -f policy.yaml")
	restore(tool, "")
}

func (s *site) testOrphan(t *testing.T, _ *object) {
	const (
		refused = "try again in a few seconds"
		claimed = `, claimRef: {apiVersion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim, namespace: team-a, name: absent}`
	)
	trusted := must(s.ClientAs("operator", "system:masters", "netclaim:trusted"))(t)
	for name, tc := range map[string]struct{ kind, spec, status, refusal string }{
		"composite-too-soon": {"XNetwork", "deletionPolicy: Orphan", "Delete", refused},
		"network-too-soon":   {"Network", "deletionPolicy: Orphan", "Delete", refused},
		"carried-out":        {"Network", "deletionPolicy: Orphan", "Orphan", ""},
		"nothing-built":      {"Network", "deletionPolicy: Orphan", "null", ""},
		"not-orphaned":       {"XNetwork", "", "Delete", ""},
		"guarded-by-a-claim": {"XNetwork", "deletionPolicy: Orphan" + claimed, "Delete", ""},
	} {
		o := s.apply(t, manifest(tc.kind, name, "", tc.spec))
		status := merge(t, "status: {deletionPolicy: "+tc.status+"}")
		if tc.kind == "Network" {
			check(t, verdict(s.Client.Status().Patch(t.Context(), o.DeepCopy(), status), "is for Crossplane to write"))
		}
		check(t, trusted.Status().Patch(t.Context(), o, status))
		if err := verdict(s.Client.Delete(t.Context(), o), tc.refusal); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
