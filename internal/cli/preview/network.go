// Package preview shows what the real function makes of a network, or of an
// edit to one. It sets up a cluster and watches; it plans nothing by itself.
package preview

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/object"
)

// A Network is a manifest as it would be applied.
type Network struct {
	manifest.Document
	// ID is the label that the network's objects carry.
	ID string
	// held says that the manifest has the hold annotation, which is left out of the document.
	held bool
	// fullName is how other networks name it, and siblings holds by that name all that were read with it.
	fullName string
	siblings map[string]Network
}

// String names the network for a reader.
func (n Network) String() string {
	return n.Text("kind") + " " + strings.TrimPrefix(n.Namespace()+"/"+n.Name(), "/")
}

// Networks makes networks of documents, for a provider that may be empty. It refuses two of one name.
func Networks(docs []manifest.Document, provider string) ([]Network, error) {
	var networks []Network
	var problems []error
	index := map[string]int{}
	for _, d := range docs {
		n := newNetwork(d, provider)
		i, seen := index[n.ID]
		switch {
		case !seen:
			index[n.ID], networks = len(networks), append(networks, n)
		case n.Text("kind") == networks[i].Text("kind"):
			problems = append(problems, d.Problem(fmt.Sprintf("metadata.name: %s is also in %s; rename or remove one", n, networks[i].Where())))
		case n.Text("kind") == api.KindClaim:
			// A claim and its composite are one network, and edits are made to the claim.
			networks[i] = n
		}
	}
	siblings := make(map[string]Network, len(networks))
	for i, n := range networks {
		siblings[n.fullName], networks[i].siblings = n, siblings
	}
	return networks, errors.Join(problems...)
}

func newNetwork(d manifest.Document, provider string) Network {
	held := managed.HoldReason(d.Object) != ""
	kind, spec := d.Text("kind"), d.Get("spec").Clone()
	if p := managed.Named(provider); p != nil && p.Namespaced && kind != api.KindNetwork {
		kind = api.KindNetwork
		for _, f := range api.CrossplaneFields {
			if !f.OnNetwork {
				delete(spec, f.Name)
			}
		}
	}
	// The rest of the metadata is the API server's bookkeeping.
	meta := object.Object{}.Set("name", d.Name()).Set("uid", d.Text("metadata", "uid"))
	for _, name := range []string{"labels", "annotations"} {
		entries := d.Get("metadata", name).Clone()
		delete(entries, "kubectl.kubernetes.io/last-applied-configuration")
		// A hold only puts off what the spec asks for, and would hide all of that.
		delete(entries, api.AnnotationHold)
		if len(entries) > 0 {
			meta.SetObject(name, entries)
		}
	}
	if kind != api.KindComposite {
		meta.Set("namespace", cmp.Or(d.Namespace(), "default"))
	}
	d.Object = object.New(api.APIVersion, kind).SetObject("metadata", meta).SetObject("spec", spec)

	namespace, name := d.Namespace(), d.Name()
	if ref := spec.Get("claimRef"); kind == api.KindComposite && ref.Text("name") != "" {
		namespace, name = ref.Text("namespace"), ref.Text("name")
	}
	if kind == api.KindClaim {
		kind = api.KindComposite
	}
	owner := managed.NewOwner(kind, namespace, name, nil)
	return Network{Document: d, ID: owner.ID, held: held, fullName: owner.FullName()}
}

// judge turns a pass that failed or refused the spec into an error, with each problem placed in the network's file.
func (n Network) judge(p offline.Pass, err error) error {
	if err != nil {
		return n.Problem(err.Error())
	}
	var placed []error
	for _, problem := range p.Verdict.Problems {
		placed = append(placed, n.ProblemAt(problem.Field, problem.Message))
	}
	return errors.Join(placed...)
}
