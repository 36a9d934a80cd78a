package preview

import (
	"cmp"
	"maps"
	"net/netip"
	"reflect"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/network/consumer"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// A differ compares a network before and after an edit.
type differ struct {
	before, after state
	view          viewer
	watched       *watcher
}

var actionOrder = []Action{Add, Update, Replace, Remove, Orphan}

func (d differ) changes() []Change {
	changes, names := []Change{}, d.madeUpIDs()
	for key, o := range d.after.objects {
		c := Change{Action: Add, Key: key, Kind: o.Text("kind")}
		if d.before.objects[key] == nil {
			c.Detail = d.added(key)
		} else if c.Action, c.Fields = Update, d.fields(key, names); d.watched.gone[key] {
			c.Action, c.Detail = Replace, d.replaced(key)
		} else if len(c.Fields) == 0 {
			continue
		}
		changes = append(changes, c)
	}
	for key, o := range d.before.objects {
		if d.after.objects[key] == nil {
			c := Change{Action: Remove, Key: key, Kind: o.Text("kind"), Detail: d.removed(key)}
			if plan.KindOf(key).Traits().NeverDeleted {
				c.Action = Orphan
			}
			if plan.KindOf(key) == plan.KindLogGroup {
				c.Detail = "the records stay in AWS"
			}
			changes = append(changes, c)
		}
	}
	for i, c := range changes {
		// Where AWS gives no ID, a provider uses the object's name.
		if e := d.view.seen[c.Key]; e != nil && e.ID != d.before.objects[c.Key].Name() {
			changes[i].ID = e.ID
		}
	}
	slices.SortFunc(changes, func(a, b Change) int {
		return cmp.Or(slices.Index(actionOrder, a.Action)-slices.Index(actionOrder, b.Action), cmp.Compare(a.Key, b.Key))
	})
	return changes
}

func (d differ) resource(key string) *plan.Resource {
	if i := slices.IndexFunc(d.view.Resources, func(r *plan.Resource) bool { return r.Key == key }); i >= 0 {
		return d.view.Resources[i]
	}
	return &plan.Resource{}
}

// added says what the key alone does not.
func (d differ) added(key string) string {
	switch s := d.resource(key).Spec.(type) {
	case plan.VPC:
		return d.view.block(s.Range).String()
	case plan.Subnet:
		return d.view.block(s.Range).String()
	case plan.Route:
		return "by " + hopOf(s).String()
	}
	return ""
}

func (d differ) replaced(key string) string {
	if d.watched.bridged[key] {
		return "a temporary copy covers the gap"
	}
	return "it is missing until the new one is there"
}

func (d differ) removed(key string) string {
	e := d.before.resources[key]
	switch {
	case plan.KindOf(key) == plan.KindAddress:
		return "the public address is released for good"
	case plan.KindOf(key) == plan.KindNAT && d.view.seen != nil:
		return strings.Join(e.PublicIPs, ", ")
	case plan.KindOf(key) == plan.KindSubnet && d.view.Plan != nil:
		return d.view.block(e.Range).String()
	}
	return ""
}

// madeUpIDs maps each ID that is not AWS's to the key of its resource.
func (d differ) madeUpIDs() map[string]string {
	names := map[string]string{}
	for _, resources := range []plan.Observed{d.before.resources, d.after.resources} {
		for key, e := range resources {
			if e.ID != "" && !e.Kind.Traits().GrantsRange && e.ID != d.view.seen.ID(key) {
				names[e.ID] = "<" + key + ">"
			}
		}
	}
	return names
}

// fields compares the fields that the function sets, or used to set. The rest are the provider's.
func (d differ) fields(key string, names map[string]string) []Field {
	before, asked, after := flatten(d.before.objects[key]), flatten(d.before.asked[key]), flatten(d.after.objects[key])
	maps.Copy(asked, after)
	var fields []Field
	for _, path := range slices.Sorted(maps.Keys(asked)) {
		was, now := before[path], after[path]
		// A provider that rewrites an object leaves zero values out.
		if d.view.seen != nil && was == nil && object.Contains(nil, now) || reflect.DeepEqual(was.AsInterface(), now.AsInterface()) {
			continue
		}
		fields = append(fields, Field{path, named(was.AsInterface(), names), named(now.AsInterface(), names)})
	}
	return fields
}

// policyFields say what deleting an object does in AWS.
var policyFields = []string{"deletionPolicy", "managementPolicies"}

// flatten lists what a provider acts on, by path. Tags are by key, however the provider spells them.
func flatten(o object.Object) map[string]*structpb.Value {
	flat := map[string]*structpb.Value{}
	for name, value := range o.Get("spec", "forProvider") {
		if name != "tags" {
			flat[name] = value
		}
	}
	for key, value := range o.Get("spec", "forProvider", "tags") {
		flat["tags["+key+"]"] = value
	}
	for _, tag := range o.List("spec", "forProvider", "tags") {
		flat["tags["+tag.Text("key")+"]"] = structpb.NewStringValue(tag.Text("value"))
	}
	for _, name := range policyFields {
		if value := o.At("spec", name); value != nil {
			flat[name] = value
		}
	}
	return flat
}

// named puts keys in place of made-up IDs.
func named(value any, names map[string]string) any {
	switch v := value.(type) {
	case string:
		return cmp.Or(names[v], v)
	case []any:
		for i := range v {
			v[i] = named(v[i], names)
		}
	case map[string]any:
		for name := range v {
			v[name] = named(v[name], names)
		}
	}
	return value
}

// waysOut are the default routes, and the halves that together beat one.
var waysOut = []string{"0.0.0.0/0", "0.0.0.0/1", "128.0.0.0/1", "::/0", "::/1", "8000::/1"}

// breaks follows the ways out of the subnets that are there before and after.
func (d differ) breaks() []Break {
	var breaks []Break
	for _, subnet := range slices.SortedFunc(slices.Values(d.view.Layout.Subnets), func(a, b consumer.Subnet) int { return cmp.Compare(a.Key, b.Key) }) {
		for _, destination := range waysOut {
			if b, disturbed := d.wayOut(subnet.Key, destination); disturbed {
				breaks = append(breaks, b)
			}
		}
	}
	return breaks
}

func (d differ) wayOut(subnet, destination string) (b Break, disturbed bool) {
	table := plan.Suffix(d.resource(subnet).Spec.(plan.Subnet).Table)
	own := plan.KindRoute.Key(table, destination)
	whole := plan.KindRoute.Key(table, netip.PrefixFrom(netip.MustParsePrefix(destination).Addr(), 0).Masked().String())
	had, has := d.before.objects[own] != nil, d.after.objects[own] != nil
	if !had && (!has || d.before.objects[whole] == nil) {
		return b, false
	}
	b = Break{Subnet: subnet, Destination: destination, Effect: Lost}
	key := own
	if !has {
		key = whole
	}
	route, routed := d.resource(key).Spec.(plan.Route)
	if !routed {
		return b, true
	}
	b.Effect, b.To = Moved, new(hopOf(route))
	if had && has && (d.watched.gone[key] && !d.watched.bridged[key] || d.watched.cut[key]) {
		b.Effect = Interrupted
		return b, true
	}
	return b, had != has || slices.ContainsFunc(d.fields(key, nil), func(f Field) bool { return !slices.Contains(policyFields, f.Path) })
}

// ChangesDeletionPolicy reports whether the edit changes what deleting the network would do in AWS.
func (e *Edit) ChangesDeletionPolicy() bool {
	return slices.ContainsFunc(e.Changes, func(c Change) bool {
		return c.Key == plan.VPCKey && slices.ContainsFunc(c.Fields, func(f Field) bool { return slices.Contains(policyFields, f.Path) })
	})
}
