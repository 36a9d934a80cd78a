package observe

import (
	"errors"
	"maps"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/object"
)

// An InputError says that the Composition's input cannot be read. Without it the function cannot tell where the spec is.
type InputError struct{ Problems field.ErrorList }

func (e *InputError) Error() string {
	return "cannot read the Composition's input: " + e.Problems.ToAggregate().Error()
}

// A reader fills in a snapshot.
type reader struct {
	*Snapshot
	req *fnv1.RunFunctionRequest
	ask *asker
}

// Read returns what the request tells, and what else Crossplane should send. Crossplane calls again with the answers.
// After an error the snapshot has little more than the composite, and no response but a fatal one is safe.
func Read(req *fnv1.RunFunctionRequest, now time.Time) (*Snapshot, *fnv1.Requirements, error) {
	r := reader{Snapshot: &Snapshot{Now: now}, req: req, ask: &asker{dialect: newDialect(req)}}
	if err := r.readComposite(); err != nil {
		return r.Snapshot, nil, err
	}
	r.ask.rendering, r.Caller = r.Composite.Rendered, r.ask.Caller
	if err := r.readComposed(); err != nil {
		return r.Snapshot, r.ask.requirements, err
	}
	r.readOrigin()
	r.findMissingObjects()
	r.recallUnlabelled()
	r.correctRanges()
	r.findUnrestored()
	if !r.Restore.Incomplete() {
		r.readSettings()
		r.readPools()
		r.readFactsConfigs()
		r.findRivals()
		r.findUninstalledKinds()
		r.readClaim()
		r.readNamedSecret()
		r.readUsers()
		r.readPeers()
		r.readReaders()
	}
	r.Incomplete = r.ask.unanswered
	return r.Snapshot, r.ask.requirements, nil
}

// readComposite reads the input, and whose network this is.
func (r reader) readComposite() error {
	observed := r.req.GetObserved().GetComposite()
	xr := object.From(observed.GetResource())
	r.Composite = Composite{
		Object: xr, Details: observed.GetConnectionDetails(), DeleteAttempted: xr.Annotation(protect.AnnotationAttempt) != "",
		Rendered: xr.Text("metadata", "creationTimestamp") == "",
	}
	if xr.Name() == "" {
		return errors.New("cannot compose a network: the request has no composite resource with a name")
	}
	if problems, _ := schema.Input().Decode(r.req.GetInput().AsMap(), field.NewPath("input"), &r.Input); len(problems) > 0 {
		return &InputError{problems}
	}
	r.Composite.Spec, r.Composite.Status = r.part(xr, "spec"), readStatus(r.part(xr, "status"))

	namespace, name := xr.Namespace(), xr.Name()
	if ref := xr.Get("spec", "claimRef"); ref.Text("name") != "" && namespace == "" {
		namespace, name = ref.Text("namespace"), ref.Text("name")
		r.Composite.ClaimRef = &object.Ref{APIVersion: ref.Text("apiVersion"), Kind: ref.Text("kind"), Namespace: namespace, Name: name}
	}
	r.Owner = managed.NewOwner(xr.Text("kind"), namespace, name, xr)
	return nil
}

// readStatus counts a status that cannot be read as none.
func readStatus(o object.Object) api.NetworkStatus {
	o = maps.Clone(o)
	delete(o, "resources")
	delete(o, "conditions")
	var status api.NetworkStatus
	if len(o) == 0 || o.Decode(&status) != nil {
		return api.NetworkStatus{}
	}
	return status
}
