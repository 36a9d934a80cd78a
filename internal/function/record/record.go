// Package record is what one pass of the function leaves for the next.
//
// The record is an annotation on the VPC, or on the survey of an existing network. It is not in the status, because
// Crossplane writes that last and backups drop it. Its format is permanent.
package record

import (
	"encoding/json"
	"fmt"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// Annotation holds the record.
const Annotation = api.Group + "/record"

// A Record holds the last accepted spec, and what the resources alone do not tell.
type Record struct {
	// Spec has the platform's defaults filled in.
	Spec         api.NetworkSpec `json:"spec"`
	PlatformTags api.Tags        `json:"platformTags,omitempty"`
	plan.Memory
	// Primaries are the IDs of an existing network's primary subnets.
	Primaries []string `json:"primaries,omitempty"`
	// Leaving holds the kinds of which some resource is being removed.
	Leaving []plan.Kind `json:"leaving,omitempty"`
	// Dismantling says that the network is being taken apart, and there is no way back.
	Dismantling bool `json:"dismantling,omitempty"`
}

// Read returns the record that an object carries, or nil.
func Read(o object.Object) (*Record, error) {
	text := o.Annotation(Annotation)
	if text == "" {
		return nil, nil
	}
	r := &Record{}
	if err := json.Unmarshal([]byte(text), r); err != nil {
		return nil, fmt.Errorf("cannot read the annotation %s of %s; remove it, and it is written anew from the spec: %w",
			Annotation, o.Name(), err)
	}
	return r, nil
}

// Write puts the record on an object.
func (r *Record) Write(o object.Object) error {
	data, err := json.Marshal(r)
	if err != nil {
		return fmt.Errorf("cannot write the record: %w", err)
	}
	o.Ensure("metadata").Ensure("annotations").Set(Annotation, string(data))
	return nil
}

// SameSpec reports whether both records would be stored with the same spec.
func (r *Record) SameSpec(other *Record) bool {
	// A spec holds only what was read from JSON.
	a, _ := json.Marshal(r.Spec)
	b, _ := json.Marshal(other.Spec)
	return slices.Equal(a, b)
}
