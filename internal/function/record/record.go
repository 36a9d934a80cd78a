// Package record is what one pass of the function leaves for the next.
//
// The record is an annotation on the VPC, or on the survey of an existing network. It is not in the status, because
// Crossplane writes that last and backups drop it. Its format is permanent.
package record

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	input "github.com/netclaim/netclaim/input/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

const (
	// Annotation holds the record.
	Annotation = api.Group + "/record"
	// AnnotationSum holds a checksum of its text. A record need not have one.
	AnnotationSum = api.Group + "/record-sum"

	// MaxBytes leaves room for other annotations, within the 256 KiB that an object may have.
	MaxBytes = 240 << 10
)

// A Record holds the last accepted spec, and what the resources alone do not tell.
type Record struct {
	// Spec has the platform's defaults filled in.
	Spec api.NetworkSpec `json:"spec"`
	plan.Platform
	plan.Memory
	// Primaries are the IDs of an existing network's primary subnets.
	Primaries []string `json:"primaries,omitempty"`
	// Leaving holds the kinds of which some resource is being removed.
	Leaving []plan.Kind `json:"leaving,omitempty"`
	// Dismantling says that the network is being taken apart.
	Dismantling bool `json:"dismantling,omitempty"`
	// Deleting tells the networks that this one links to that its deletion in AWS has been asked for.
	Deleting bool `json:"deleting,omitempty"`
	// Consumers are the kinds of the objects that were last found to use the network.
	Consumers []input.ConsumerKind `json:"consumers,omitempty"`
	// Surveyed says that provider-netclaim has been able to read the VPC.
	Surveyed bool `json:"surveyed,omitempty"`
}

// Read returns the record that an object carries. It returns nil if there is none, or if it was edited by hand.
func Read(o object.Object) (*Record, error) {
	text := o.Annotation(Annotation)
	if text == "" {
		return nil, nil
	}
	r := &Record{}
	if err := json.Unmarshal([]byte(text), r); err != nil {
		return nil, fmt.Errorf("cannot read the annotation %s of %s; remove it, and it is rebuilt from the resources: %w",
			Annotation, o.Name(), err)
	}
	edited := o.Annotation(AnnotationSum) != "" && o.Annotation(AnnotationSum) != checksum(text)
	if edited || r.Spec.Region == "" && !r.Dismantling {
		return nil, nil
	}
	return r, nil
}

// Write puts the record on an object.
func (r *Record) Write(o object.Object) {
	text := Encode(r)
	o.Ensure("metadata").Ensure("annotations").Set(Annotation, text).Set(AnnotationSum, checksum(text))
}

// Fits reports whether an object can hold the record.
func (r *Record) Fits() bool { return len(Encode(r)) <= MaxBytes }

// SameSpec reports whether both records would be stored with the same spec.
func (r *Record) SameSpec(other *Record) bool { return Encode(r.Spec) == Encode(other.Spec) }

// Encode writes a value as the record does.
func Encode(v any) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	// Each < of a policy would take six bytes.
	encoder.SetEscapeHTML(false)
	// A record holds only ranges and what was read from JSON, and a buffer takes every write.
	_ = encoder.Encode(v)
	return strings.TrimSpace(text.String())
}

func checksum(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }
