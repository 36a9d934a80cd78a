package compose

import (
	"encoding/json"
	"fmt"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// annotationRecord is on the VPC, or on the survey of an existing network.
const annotationRecord = api.Group + "/record"

// maxSpecBytes keeps the record well within the 256 KiB that an object's annotations may take.
const maxSpecBytes = 128 << 10

// A record is what one pass leaves for the next. It is in an annotation because
// status is written last, and backups drop it. Its format is permanent.
type record struct {
	// Spec is the last accepted one, with the platform's defaults filled in.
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

// anchor is the object that carries the record.
func (p *pass) anchor() object.Object {
	if vpc := p.objects[plan.VPCKey]; vpc != nil {
		return vpc
	}
	return p.helpers[surveyKey]
}

func (p *pass) readRecord() error {
	text := p.anchor().Annotation(annotationRecord)
	if text == "" {
		return nil
	}
	p.stored = &record{}
	if err := json.Unmarshal([]byte(text), p.stored); err != nil {
		return fmt.Errorf("cannot read the annotation %s of %s; remove it, and it is written anew from the spec: %w", annotationRecord, p.anchor().Name(), err)
	}
	return nil
}

// writeRecord puts the record on the anchor as it is emitted.
func (p *pass) writeRecord(anchor object.Object) error {
	if anchor == nil {
		return nil
	}
	next := record{}
	if p.accepted != nil {
		next = *p.accepted
	} else if !p.deletion.dismantle {
		return nil
	}
	next.Leaving, next.Dismantling = nil, p.deletion.dismantle
	for _, s := range p.Steps {
		if e := s.Existing; e != nil && (s.Resource == nil || s.Doomed || e.Leaving) {
			next.Leaving = append(next.Leaving, e.Kind)
		}
	}
	if p.unfetched && p.stored != nil {
		next.Leaving = append(next.Leaving, p.stored.Leaving...)
	}
	slices.Sort(next.Leaving)
	next.Leaving = slices.Compact(next.Leaving)
	data, err := json.Marshal(next)
	if err != nil {
		return fmt.Errorf("cannot write the record: %w", err)
	}
	anchor.Ensure("metadata").Ensure("annotations").Set(annotationRecord, string(data))
	return nil
}

// recorded reports whether the stored record tells of the spec being carried out.
// Until it does, a refused edit would fall back on an older spec.
func (p *pass) recorded() bool {
	if p.stored == nil || p.deletion.dismantle {
		return p.stored != nil && p.stored.Dismantling
	}
	was, _ := json.Marshal(p.stored.Spec)
	now, _ := json.Marshal(p.accepted.Spec)
	return slices.Equal(was, now)
}
