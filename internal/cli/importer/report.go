package importer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/network/plan"
)

// A Section is one list of the account that goes with an import.
type Section struct {
	Title string
	Lines []string
}

// Sections says what adopting the VPC would manage, add and leave alone, and what the spec cannot express.
func (i Import) Sections() []Section {
	adoption := i.Plan.Memory.Adoption
	managed, added, referred := Section{Title: "Will be managed"}, Section{Title: "Will be added"}, Section{Title: "Will be used as it is"}
	small := map[plan.Kind]int{}
	for _, r := range i.Plan.Resources {
		switch id := adoption.Of(r.Key).ID; {
		case id == "":
			added.Lines = append(added.Lines, r.Key)
		case r.Kind == plan.KindRoute || strings.HasSuffix(r.Key, id):
			managed.Lines = append(managed.Lines, r.Key)
		case strings.ContainsAny(id, " /_") || r.Kind.Traits().RarelyTagged || r.Kind == plan.KindAssociation:
			small[r.Kind]++
		default:
			managed.Lines = append(managed.Lines, r.Key+"\t"+id)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(small)) {
		managed.Lines = append(managed.Lines, fmt.Sprintf("%s/*\t%d in all", kind, small[kind]))
	}
	slices.Sort(managed.Lines)
	for _, r := range i.Plan.Objectless {
		if id := adoption.Of(r.Key).ID; id != "" {
			referred.Lines = append(referred.Lines, r.Key+"\t"+id)
		}
	}
	left, lost := Section{Title: "Left alone"}, Section{Title: "Cannot be expressed, and so left alone"}
	for _, l := range adoption.LeftAlone {
		if i.Inexpressible[l.ID] == "" {
			left.Lines = append(left.Lines, l.String())
		}
	}
	for _, id := range slices.Sorted(maps.Keys(i.Inexpressible)) {
		lost.Lines = append(lost.Lines, id+": "+i.Inexpressible[id])
	}
	return slices.DeleteFunc([]Section{managed, referred, added, left, lost}, func(s Section) bool { return len(s.Lines) == 0 })
}
