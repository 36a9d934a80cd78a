package preview

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// A table is text in which tabs separate columns.
type table struct{ *tabwriter.Writer }

func (t table) row(cells ...string) { fmt.Fprintln(t, strings.Join(cells, "\t")) }

var trailingSpace = regexp.MustCompile(`(?m) +$`)

// Table returns the report for a terminal. It is empty for a refusal, whose problems are errors.
func (r Report) Table() []byte {
	if len(r.Problems) > 0 {
		return nil
	}
	return tabulate(func(t table) { t.report(r) })
}

// Table lists what the edit does, the most harmful first.
func (e *Edit) Table() []byte {
	byHarm, sorted := []Action{Remove, Replace, Orphan, Update, Add}, *e
	sorted.Changes = slices.SortedStableFunc(slices.Values(e.Changes), func(a, b Change) int {
		return slices.Index(byHarm, a.Action) - slices.Index(byHarm, b.Action)
	})
	return tabulate(func(t table) {
		t.breaks(e.Breaks)
		t.changes(&sorted)
	})
}

func tabulate(write func(table)) []byte {
	var out bytes.Buffer
	t := table{tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)}
	write(t)
	// A buffer takes every write.
	_ = t.Flush()
	return trailingSpace.ReplaceAll(out.Bytes(), nil)
}

func (t table) report(r Report) {
	title := r.Kind + " " + manifest.Printable(r.FullName()) + ": "
	switch {
	case r.Existing != nil:
		t.row(title + "uses " + r.Existing.VPCID + " and " + Plural(len(r.Existing.SubnetIDs), "subnet") + " of it")
		t.row("Nothing is built. In a cluster, provider-netclaim reads the network and checks it.")
	case r.Layout != nil:
		t.row(title + strings.Join(r.Layout.Summary(), ", "))
		t.subnets(r.Layout)
		t.traffic(r.Layout)
		t.totals(r.Layout)
	case r.Edit != nil:
		t.row(title + "is no longer in the files, so THE NETWORK IS DELETED")
	default:
		t.row(title + "cannot be planned yet")
	}
	if r.Edit != nil {
		t.changes(r.Edit)
		t.breaks(r.Edit.Breaks)
		t.row()
		t.row(r.Edit.summary())
	}
}

func (t table) subnets(l *Layout) {
	header := []string{"TIER", "TYPE", "USABLE"}
	for _, z := range l.Zones {
		header = append(header, z.String())
	}
	t.row()
	t.row(header...)
	for _, tier := range l.Tiers {
		var usable, ranges, rangesV6 []string
		for _, z := range l.Zones {
			cell, cellV6 := "-", ""
			if s, ok := tier.In(z); ok {
				cell, usable = s.String(), append(usable, Number(s.Usable))
				if s.RangeV6.IsValid() {
					cellV6 = s.RangeV6.String()
				}
			}
			ranges, rangesV6 = append(ranges, cell), append(rangesV6, cellV6)
		}
		if len(slices.Compact(slices.Clone(usable))) == 1 {
			usable = usable[:1]
		}
		t.row(append([]string{tier.Name, tier.Sort(), strings.Join(usable, " / ")}, ranges...)...)
		if cmp.Or(rangesV6...) != "" {
			t.row(append([]string{"", "", ""}, rangesV6...)...)
		}
	}
}

func (t table) traffic(l *Layout) {
	t.row()
	t.row("TRAFFIC FROM", "TO", "GOES BY")
	for _, tier := range l.Tiers {
		type way struct{ destination, hop string }
		var ways []way
		zones := map[way][]string{}
		for _, s := range tier.Subnets {
			for _, route := range s.Routes {
				w := way{route.Destination, route.String()}
				if slices.ContainsFunc(l.NATGateways, func(g NATGateway) bool { return g.Key == route.Key && g.Zone == s.Zone }) && len(l.NATGateways) == len(l.Zones) {
					w.hop = "the NAT gateway of its own zone"
				} else if route.Via == ViaPrivateNAT {
					w.hop = "the private NAT gateway of its own zone"
				}
				if zones[w] = append(zones[w], s.Zone); len(zones[w]) == 1 {
					ways = append(ways, w)
				}
			}
		}
		if len(ways) == 0 {
			t.row(tier.Name, "-", "stays in the VPC")
		}
		for _, w := range ways {
			if len(zones[w]) < len(tier.Subnets) {
				w.hop += ", from " + strings.Join(zones[w], ", ")
			}
			t.row(tier.Name, w.destination, w.hop)
		}
	}
}

func (t table) totals(l *Layout) {
	t.row()
	label := "Space left:"
	for _, r := range l.Ranges {
		t.row(label, r.String()+": "+r.Room())
		label = ""
	}
	if len(l.InterfaceEndpoints) > 0 {
		t.row("Interface endpoints:", strings.Join(l.InterfaceEndpoints, ", "))
	}
	for _, tier := range l.Tiers {
		if groups := tier.Groups(); groups != "" {
			t.row("Subnet groups:", tier.Name+", for "+groups)
		}
	}
	if l.VPNGateway {
		t.row("VPN gateway:", "attached")
	}
	if l.FlowLogs != "" {
		t.row("Flow logs:", "to "+manifest.Printable(l.FlowLogs))
	}
	t.row("Security groups:", strings.Join(l.SecurityGroups, ", "))
	t.row("Billed by the hour:", l.Bill())
	t.row("Resources:", fmt.Sprintf("%d, built with %s", l.Resources, l.Provider))
}

// What destroys something is in capitals, which stand out in a CI log too.
var marks = map[Action]string{Add: "+ add    ", Update: "~ change ", Replace: "! REPLACE", Remove: "- REMOVE ", Orphan: "= orphan "}

// changes lists resources that change alike together, and their fields once.
func (t table) changes(e *Edit) {
	if len(e.Changes) > 0 {
		t.row()
	}
	done := make([]bool, len(e.Changes))
	for i, first := range e.Changes {
		if done[i] {
			continue
		}
		for j, c := range e.Changes {
			if c.Action == first.Action && reflect.DeepEqual(c.Fields, first.Fields) {
				t.row(marks[c.Action]+" "+c.Key, strings.TrimSpace(c.ID+" "+c.Detail))
				done[j] = true
			}
		}
		for _, f := range first.Fields {
			t.row(fmt.Sprintf("            %s: %s -> %s", manifest.Printable(f.Path), literal(f.Before), literal(f.After)))
		}
	}
}

// literal writes a value as JSON does, so that text is told from numbers and cannot break the table.
func literal(value any) string {
	if value == nil {
		return "(none)"
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	// The value was read from JSON's own types.
	_ = encoder.Encode(value)
	return strings.TrimSpace(out.String())
}

func (t table) breaks(breaks []Break) {
	if len(breaks) > 0 {
		t.row()
	}
	for _, b := range breaks {
		what := "is left with no route"
		switch b.Effect {
		case Interrupted:
			what = "has no route for a moment, then goes by " + b.To.String()
		case Moved:
			what = "moves to " + b.To.String() + ", which resets open connections"
		case Lost:
		}
		t.row("! EGRESS "+strings.ToUpper(string(b.Effect)), plan.Suffix(b.Subnet), b.Destination, what)
	}
}

func (e *Edit) summary() string {
	if len(e.Changes) == 0 {
		return "No changes."
	}
	if orphans := e.Count(Orphan); orphans > 0 && e.Deletes {
		return fmt.Sprintf("%d to leave in AWS, %d to remove.", orphans, e.Count(Remove))
	}
	return fmt.Sprintf("%d to add, %d to change, %d to replace, %d to remove.", e.Count(Add), e.Count(Update), e.Count(Replace), e.Count(Remove))
}
