package manifest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/util/validation"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/object"
)

var (
	kinds          = []string{api.KindClaim, api.KindComposite, api.KindNetwork}
	objectFields   = []string{"apiVersion", "kind", "metadata", "spec"}
	metadataFields = []string{"name", "namespace", "labels", "annotations"}
	// serverFields are accepted, since kubectl prints them, but never suggested.
	serverFields = []string{
		"status", "metadata.generateName", "metadata.uid", "metadata.resourceVersion", "metadata.generation",
		"metadata.selfLink", "metadata.creationTimestamp", "metadata.deletionTimestamp", "metadata.ownerReferences",
		"metadata.deletionGracePeriodSeconds", "metadata.finalizers", "metadata.managedFields",
	}
)

// Networks picks out the networks. It checks what only an API server would:
// everything around the spec. The networks without such problems are returned even so.
func Networks(docs []Document) ([]Document, error) {
	var networks []Document
	var problems []error
	for _, d := range docs {
		if !meantAsNetwork(d.Text("apiVersion"), d.Text("kind")) {
			continue
		}
		found := slices.Concat(checkType(d.Object), unknownFields(d.Object, "", objectFields), checkMetadata(d.Get("metadata")))
		for _, problem := range found {
			problems = append(problems, d.Problem(problem))
		}
		if len(found) == 0 {
			networks = append(networks, d)
		}
	}
	return networks, errors.Join(problems...)
}

// meantAsNetwork tells a typo from an unrelated object. Other projects have a Network and an XNetwork too.
func meantAsNetwork(apiVersion, kind string) bool {
	const slips = 2
	group, _, _ := strings.Cut(strings.ToLower(apiVersion), "/")
	if len(group) < 2*len(api.Group) && levenshtein.ComputeDistance(group, api.Group) <= slips {
		return true
	}
	ours := slices.ContainsFunc(kinds, func(k string) bool { return strings.EqualFold(k, kind) })
	return ours && (!strings.Contains(group, ".") || strings.Contains(group, "netclaim"))
}

func checkType(o object.Object) []string {
	var problems []string
	if got := o.Text("apiVersion"); got != api.APIVersion {
		problems = append(problems, fmt.Sprintf("apiVersion: is %.64q; use %s", got, api.APIVersion))
	}
	if got := o.Text("kind"); !slices.Contains(kinds, got) {
		problems = append(problems, fmt.Sprintf("kind: %.64q is not a kind of network; %s", got, schema.Suggest(fmt.Sprintf("%.64s", got), kinds)))
	}
	if o.Get("spec") == nil {
		problems = append(problems, "spec: must be a map that holds the network's region and range")
	}
	return problems
}

func unknownFields(o object.Object, prefix string, known []string) []string {
	const most = 20
	var problems []string
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if slices.Contains(known, name) || slices.Contains(serverFields, prefix+name) || len(problems) == most {
			continue
		}
		name = fmt.Sprintf("%.64s", name)
		fix := schema.Suggest(name, known)
		if schema.Network().Properties["spec"].Properties[name] != nil {
			fix = "indent it under spec"
		}
		problems = append(problems, fmt.Sprintf("%s%s: unknown field; %s", prefix, name, fix))
	}
	return problems
}

func checkMetadata(meta object.Object) []string {
	problems := unknownFields(meta, "metadata.", metadataFields)
	text := func(path string, v *structpb.Value) bool {
		switch v.GetKind().(type) {
		case nil, *structpb.Value_NullValue, *structpb.Value_StringValue:
			return true
		}
		problems = append(problems, "metadata."+path+": must be text; put it in quotes")
		return false
	}
	switch name := meta.Text("name"); {
	case !text("name", meta["name"]):
	case name == "":
		problems = append(problems, "metadata.name: is missing; give the network a name")
	case len(validation.IsDNS1123Subdomain(name)) > 0:
		problems = append(problems, fmt.Sprintf("metadata.name: %.64q is not a Kubernetes name; use at most 63 lower-case letters, digits, - and .", name))
	}
	if namespace := meta.Text("namespace"); text("namespace", meta["namespace"]) && namespace != "" && len(validation.IsDNS1123Label(namespace)) > 0 {
		problems = append(problems, fmt.Sprintf("metadata.namespace: %.64q is not a namespace's name; use at most 63 lower-case letters, digits and -", namespace))
	}
	for _, field := range []string{"labels", "annotations"} {
		for _, key := range slices.Sorted(maps.Keys(meta.Get(field))) {
			text(field+"["+key+"]", meta.At(field, key))
		}
	}
	return problems
}
