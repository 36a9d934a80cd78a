package plan

import (
	"cmp"
	"maps"
	"slices"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/spec"
)

// This file is about a network that was running before it had this control plane. Package adopt finds its resources.
// The plan then keeps what AWS had, wherever the spec says nothing.

// An Adoption is what was found in an adopted VPC. It is stored in the record, so these names are permanent.
type Adoption struct {
	// Recovered says that another control plane of the same installation may still manage the VPC.
	Recovered bool `json:"recovered,omitempty"`
	// Resources is by key. An entry goes with its resource, or once it has nothing to say.
	Resources map[string]Adopted `json:"resources,omitempty"`
	// Tables holds, by key, the route tables that are not simply one subnet's own.
	Tables map[string]SharedTable `json:"tables,omitempty"`
	// Karpenter is the discovery tag that the VPC's subnets had, unless that is netclaim's own.
	Karpenter string `json:"karpenter,omitempty"`
	// LeftAlone is what the spec did not describe.
	LeftAlone []Leftover `json:"leftAlone,omitempty"`
}

// A Tenure is how netclaim holds an adopted resource.
type Tenure string

// Tenures. The zero value is that of an ordinary resource.
const (
	// Referred resources have no object, because the provider cannot hold them safely.
	Referred Tenure = "Referred"
	// Unused ones are referred to, but the spec no longer has them.
	Unused Tenure = "Unused"
	// Omitted ones are implied by the spec, and AWS did not have them. Adding one would change where traffic goes.
	Omitted Tenure = "Omitted"
	// ForDeletion is for a referred one that gets an object only so that it can be deleted.
	ForDeletion Tenure = "ForDeletion"
)

// Adopted is what is remembered of one resource.
type Adopted struct {
	ID     string `json:"id,omitempty"`
	Tenure Tenure `json:"tenure,omitempty"`
	// Tags are those that it had, and that neither the spec nor the platform gives.
	Tags api.Tags `json:"tags,omitempty"`
	// Untagged holds the keys of the tags that netclaim would give it by itself, and that it did not have.
	Untagged []string `json:"untagged,omitempty"`
	// Options are a subnet's.
	Options SubnetOptions `json:"options,omitzero"`
	// GatewayZone is that of a VPN gateway, which few have.
	GatewayZone string `json:"gatewayZone,omitempty"`
	// Links are the IDs of the tables, subnets and groups that an endpoint had beside those of the spec.
	Links []string `json:"links,omitempty"`
	// Unbound stands in for the resource until its object works.
	Unbound *Unbound `json:"unbound,omitempty"`
}

// SubnetOptions are the settings of an adopted subnet that differ from netclaim's, and that the spec cannot give.
type SubnetOptions struct {
	PublicIPs       bool `json:"publicIps,omitempty"`
	DNS64           bool `json:"dns64,omitempty"`
	NoIPv6Addresses bool `json:"noIpv6Addresses,omitempty"`
	ARecords        bool `json:"aRecords,omitempty"`
	AAAARecords     bool `json:"aaaaRecords,omitempty"`
}

// Unbound holds the fields of an ObservedResource that a plan depends on.
type Unbound struct {
	Needs         []string `json:"needs,omitempty"`
	Name          string   `json:"name,omitempty"`
	Description   string   `json:"description,omitempty"`
	Zone          string   `json:"zone,omitempty"`
	ZoneName      string   `json:"zoneName,omitempty"`
	ZoneID        string   `json:"zoneId,omitempty"`
	Target        string   `json:"target,omitempty"`
	DefaultACL    string   `json:"defaultAcl,omitempty"`
	BesideGateway bool     `json:"besideGateway,omitempty"`
	Appliance     bool     `json:"appliance,omitempty"`
}

// Of returns what is remembered of a resource. The adoption may be nil.
func (a *Adoption) Of(key string) Adopted {
	if a == nil {
		return Adopted{}
	}
	return a.Resources[key]
}

func (a *Adoption) has(match func(Adopted) bool) bool {
	return a != nil && slices.ContainsFunc(slices.Collect(maps.Values(a.Resources)), match)
}

// Unfinished reports whether some resource has yet to get an object that works.
func (a *Adoption) Unfinished() bool {
	return a.has(func(r Adopted) bool { return r.Unbound != nil })
}

// ReadyToDelete reports whether all that a deletion must remove has an object.
func (a *Adoption) ReadyToDelete() bool {
	for key := range cmp.Or(a, &Adoption{}).Resources {
		if a.AwaitsDeletion(key) {
			return false
		}
	}
	return !a.Unfinished()
}

// AwaitsDeletion reports whether a resource that is only referred to gets an object when the network is deleted.
func (a *Adoption) AwaitsDeletion(key string) bool {
	return a.Of(key).Tenure == Referred && KindOf(key).Traits().RewritesTags
}

// standIn describes an adopted resource that has no object to tell of it.
func (in *Input) standIn(key string, r Adopted) *ObservedResource {
	u := cmp.Or(r.Unbound, &Unbound{})
	e := &ObservedResource{
		Key: key, Kind: KindOf(key), ID: r.ID, Started: true, Ready: true, Current: true, HasList: true, Place: Place{Zone: u.Zone},
		Name: u.Name, Description: u.Description, ZoneName: u.ZoneName, ZoneID: u.ZoneID, Target: u.Target,
		DefaultACL: u.DefaultACL, BesideGateway: u.BesideGateway, Appliance: u.Appliance,
	}
	for _, need := range u.Needs {
		e.Needs = append(e.Needs, Need{Key: need})
	}
	if s, isSubnet := in.Memory.Subnets[key]; isSubnet {
		e.Place, e.Range, e.RangeV6 = Place{Zone: s.Zone, Tier: cmp.Or(s.Tier, NameIn(key)), Type: s.Type, Primary: s.Primary}, s.Range, s.RangeV6
	}
	if key == VPCKey {
		e.Range, e.RangeV6, e.Account = in.Memory.Range, in.Memory.RangeV6, in.Memory.Account
	}
	if e.Kind == KindTable {
		e.Routes = in.shownRoutes(r.ID)
	}
	return e
}

// takeStock returns the input with a stand-in for each adopted resource whose object does not work yet. So the plan
// is at once the final one, and never passes through the steps by which a new network is built.
func (in Input) takeStock() Input {
	was := in.Memory.Adoption
	if was == nil {
		return in
	}
	next, observed := *was, make(Observed, len(in.Observed)+len(was.Resources))
	next.Resources, next.Tables = make(map[string]Adopted, len(was.Resources)), maps.Clone(was.Tables)
	maps.Copy(observed, in.Observed)
	for key, r := range was.Resources {
		e := in.Observed[key]
		switch {
		case in.Deleting && was.AwaitsDeletion(key):
			r.Tenure, r.Unbound = ForDeletion, &Unbound{}
		case e.Works(), e != nil && (e.Lost || e.Unaccepted || r.Tenure == ForDeletion && e.Failure != ""):
			r.Unbound = nil
		}
		switch {
		case r.Unbound != nil || r.Tenure == Referred:
			observed[key] = in.standIn(key, r)
		case r.Tenure != Unused && (e == nil || e.Lost || e.ID != r.ID):
			// AWS would refuse its own tags on the resource that takes this one's place.
			r.Tags = maps.Clone(r.Tags)
			maps.DeleteFunc(r.Tags, func(tag, _ string) bool { return spec.IsAWSTag(tag) })
		}
		r.Links = in.liveLinks(r)
		next.Resources[key] = r
	}
	in.Memory.Adoption, in.Observed = &next, observed
	return in
}

// isReferred reports whether a planned resource is to have no object.
func (p *planner) isReferred(r *Resource) bool {
	adoption, table := cmp.Or(p.Memory.Adoption, &Adoption{}), tableOf(r)
	route, _ := r.Spec.(Route)
	tenure := adoption.Of(r.Key).Tenure
	objectless := tenure == Referred || tenure == Unused || tenure == Omitted
	return objectless || adoption.Of(route.Target.Key).Tenure == Omitted || r.Kind != KindAssociation && adoption.Tables[table].Frozen
}

// remember leaves in the plan what is still true of the adoption, and sets apart the resources that get no object.
func (p *planner) remember() {
	adoption := p.Memory.Adoption
	if adoption == nil {
		return
	}
	for key, r := range adoption.Resources {
		planned := p.byKey[key]
		switch {
		case planned != nil:
			if r.Tenure == Unused {
				r.Tenure = Referred
			}
			r.Links = slices.DeleteFunc(slices.Clone(r.Links), func(id string) bool {
				return slices.ContainsFunc(planned.Needs, func(n Need) bool { return p.Observed.ID(n.Key) == id })
			})
			adoption.Resources[key] = p.plan.withoutOverridden(planned, r)
		case r.Tenure == Referred && KindOf(key) != KindTable, r.Tenure == Unused:
			r.Tenure = Unused
			adoption.Resources[key] = r
		case p.Observed[key] == nil, r.Unbound != nil, r.Tenure == Referred && len(adoption.Tables[key].Subnets) == 0:
			delete(adoption.Resources, key)
		}
	}
	maps.DeleteFunc(adoption.Resources, func(key string, r Adopted) bool {
		keeps := r.Options != SubnetOptions{} || len(r.Tags)+len(r.Untagged)+len(r.Links)+len(r.GatewayZone) > 0
		// Those that a provider may never tag are known by their IDs.
		return r.Tenure == "" && r.Unbound == nil && !keeps && !KindOf(key).Traits().TaggedOnce
	})
	p.plan.Memory.Adoption, p.plan.Referred = adoption, Observed{}
	p.plan.Resources = slices.DeleteFunc(p.plan.Resources, func(r *Resource) bool {
		if p.isReferred(r) {
			p.plan.Objectless = append(p.plan.Objectless, r)
			p.plan.Referred[r.Key] = p.standIn(r.Key, Adopted{ID: cmp.Or(adoption.Of(r.Key).ID, r.Key)})
		}
		return p.plan.Referred[r.Key] != nil
	})
}

// WithReferred returns what is observed, and beside it the planned resources that have no object.
func (p *Plan) WithReferred(observed Observed) Observed {
	if len(p.Referred) == 0 {
		return observed
	}
	all := maps.Clone(p.Referred)
	maps.Copy(all, observed)
	return all
}
