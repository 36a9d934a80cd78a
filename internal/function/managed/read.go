package managed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/awserror"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/verify"
	"github.com/netclaim/netclaim/internal/object"
)

// Read describes an object in the plan's terms. It returns nil for a key that the provider has no kind for.
func (p *Provider) Read(key string, o object.Object) *plan.ObservedResource {
	k := p.kinds[plan.KindOf(key)]
	if k == nil {
		return nil
	}
	labels, annotations := o.Get("metadata", "labels"), o.Get("metadata", "annotations")
	e := &plan.ObservedResource{
		Key: key, Kind: plan.KindOf(key),
		Place: plan.Place{
			Zone: labels.Text(api.LabelZone), Tier: labels.Text(api.LabelTier),
			Type: api.SubnetType(labels.Text(api.LabelType)), Primary: labels.Text(api.LabelPrimary) == "true",
		},
		Needs:   parseNeeds(annotations.Text(annotationNeeds)),
		Serves:  strings.Fields(annotations.Text(annotationServes)),
		ID:      cmp.Or(o.Text("status", "atProvider", "id"), annotations.Text(AnnotationExternalName)),
		Created: o.Time("metadata", "creationTimestamp"),
		Leaving: labels.Text(LabelLeaving) != "",
	}
	if k.named {
		e.ID = annotations.Text(AnnotationExternalName)
	}
	paused := Paused(o)
	e.Started = !paused || e.ID != "" || annotations.Text(annotationCreatePending) != ""

	synced := o.Condition("Synced")
	// A resource that an operator has paused stays as it last was.
	inSync := synced.True() || paused && e.Started
	e.Ready = e.ID != "" && inSync && o.Condition("Ready").True() && !o.Deleting()
	e.Current = inSync && !synced.Behind(o)
	if synced.False() && synced.Reason() != "ReconcilePaused" {
		e.Failure = cmp.Or(synced.Message(), "the provider cannot reconcile it")
	} else if async := o.Condition("LastAsyncOperation"); async.False() {
		e.Failure = async.Message()
	}
	if k.read != nil {
		k.read(observedObject(o), e)
	}
	if e.Failure != "" {
		e.Ready, e.Lost = false, e.ID != "" && e.ID != o.Name() && !k.named && lastCreateFailed(o)
		e.Failure = explain(e, o)
	}
	return e
}

func lastCreateFailed(o object.Object) bool {
	failed := o.Time("metadata", "annotations", annotationCreateFailed)
	succeeded := o.Time("metadata", "annotations", annotationCreateSucceeded)
	// upjet creates in the background, so its annotation always tells of a success.
	return failed.After(succeeded) || o.Condition("LastAsyncOperation").Reason() == "AsyncCreateFailure"
}

// BoundID is the ID that the function gave an object, for as long as the provider has not replaced it.
func BoundID(o object.Object) string {
	if id := o.Annotation(annotationBoundID); id == o.Annotation(AnnotationExternalName) {
		return id
	}
	return ""
}

// explain makes an error fit for a condition, which must not change from one
// pass to the next, and adds the way out where the provider has none of its own.
func explain(e *plan.ObservedResource, o object.Object) string {
	failure := awserror.Clean(e.Failure)
	forProvider := observedObject(o).forProvider()
	replace := verify.ReplaceCommand(Address(o), e.ID)
	switch {
	case strings.Contains(failure, "cannot determine creation result"):
		// The provider does not notice that annotation going, so the command changes another too.
		return fmt.Sprintf("the provider stopped while creating it, so AWS may have a copy that nothing manages; delete any such copy, then run: kubectl annotate --overwrite %s %s- %s/retried=%s",
			Address(o), annotationCreatePending, api.Group, o.Annotation(annotationCreatePending))
	case strings.Contains(failure, "InvalidPermission.Duplicate"):
		return fmt.Sprintf("%s; find the rule that is in the way with `aws ec2 describe-security-group-rules --region %s --filters Name=group-id,Values=%s` and remove it with `aws ec2 revoke-security-group-%s`",
			failure, forProvider.Text("region"), forProvider.Text("securityGroupId"), e.Kind)
	case e.Kind == plan.KindGroup && strings.Contains(failure, "DependencyViolation"):
		return fmt.Sprintf("%s; an interface is in it, or a rule names it: find such rules with `aws ec2 describe-security-groups --region %s --filters Name=ip-permission.group-id,Values=%s` "+
			"and remove them with `aws ec2 revoke-security-group-ingress`", failure, forProvider.Text("region"), e.ID)
	case e.Lost:
		return fmt.Sprintf("%s was deleted in AWS, and %s; if this lasts, run: %s", e.ID, failure, replace)
	case (e.Kind == plan.KindNAT || e.Kind == plan.KindPrivateNAT) && strings.HasPrefix(failure, "AWS reports it as failed"):
		return fmt.Sprintf("%s; fix the cause, then try again with: %s", failure, replace)
	}
	return failure
}

// Address names an object for kubectl.
func Address(o object.Object) string {
	group := object.Group(o.Text("apiVersion"))
	address := strings.ToLower(o.Text("kind")) + "." + group + "/" + o.Name()
	if o.Namespace() != "" {
		return "-n " + o.Namespace() + " " + address
	}
	return address
}

// Paused reports whether the provider leaves the object alone.
func Paused(o object.Object) bool { return o.Annotation(AnnotationPaused) == "true" }

// DeletedBySlip reports whether an object is being deleted without the annotation that forces that.
func DeletedBySlip(o object.Object) bool {
	return o.Deleting() && o.Annotation(api.AnnotationAllowDeletion) != "true"
}

// HoldReason is the value of a network's hold annotation. It is empty where there is no hold.
func HoldReason(network object.Object) string {
	if reason := network.Annotation(api.AnnotationHold); reason != "false" {
		return reason
	}
	return ""
}

// Orphans reports whether deleting the object would leave its resource in AWS.
func Orphans(o object.Object) bool {
	if policies := o.Texts("spec", "managementPolicies"); len(policies) > 0 && policies[0] != "*" {
		return !slices.Contains(policies, "Delete")
	}
	return o.Text("spec", "deletionPolicy") == string(api.Orphan)
}

// Needs are stored as keys between spaces, a loose one after a tilde.

func parseNeeds(s string) []plan.Need {
	var needs []plan.Need
	for word := range strings.FieldsSeq(s) {
		key, loose := strings.CutPrefix(word, "~")
		needs = append(needs, plan.Need{Key: key, Loose: loose})
	}
	return needs
}

func formatNeeds(needs []plan.Need) string {
	words := make([]string, len(needs))
	for i, n := range needs {
		words[i] = pick(n.Loose, "~", "") + n.Key
	}
	return strings.Join(words, " ")
}
