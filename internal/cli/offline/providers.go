package offline

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/zone"
	"github.com/netclaim/netclaim/internal/object"
)

// Account is the made-up owner of every VPC.
const Account = "000000000000"

// maxPasses is far more than the longest chain of dependent changes takes.
const maxPasses = 100

// Settle runs passes, with every provider succeeding at once in between, until
// nothing changes. It calls each, if given, before a pass is applied.
func (c *Cluster) Settle(each func(Pass)) (Pass, error) {
	quiet := 0
	for range maxPasses {
		p, err := c.Call()
		if err != nil {
			return p, err
		}
		if each != nil {
			each(p)
		}
		dropEndlessNudges(p)
		changed, err := c.Apply(p.Response)
		if err != nil {
			return p, err
		}
		// An ID leaves the status and then the Secret before anything else can happen.
		if quiet++; changed {
			quiet = 0
		} else if quiet == 3 {
			return p, nil
		}
		c.SyncClaim()
		for _, o := range c.All() {
			c.Reconcile(o)
		}
		c.Now = c.Now.Add(time.Minute)
	}
	return Pass{}, errors.New("the network did not settle")
}

// dropEndlessNudges takes out of a response the nudges that last until the other side answers, which here it never does.
func dropEndlessNudges(p Pass) {
	for key := range p.Verdict.Pace.Nudge {
		if p.Snapshot.PollsRarely(key) {
			managed.DropNudge(object.From(p.Response.GetDesired().GetResources()[key].GetResource()))
		}
	}
}

// Reconcile does what an object's controller would, if all went well. IDs and addresses are made up.
func (c *Cluster) Reconcile(o object.Object) {
	switch key := o.Annotation(managed.AnnotationKey); {
	case key == "":
	case o.Deleting():
		c.Remove(o)
	case protect.IsUsage(key):
		c.used(o).Ensure("metadata").Ensure("labels").Set(protect.LabelInUse, "true")
		c.SetCondition(o, "Ready", "True", "Available", "")
	case managed.Paused(o):
		c.SetCondition(o, "Synced", "False", "ReconcilePaused", "")
	case o.Text("kind") == facts.KindLease || managed.Serving(o.Text("apiVersion")) != nil:
		c.provide(plan.KindOf(key), o)
		c.SetCondition(o, "Synced", "True", "ReconcileSuccess", "")
		c.SetCondition(o, "Ready", "True", "Available", "")
	}
}

// used returns what a Usage protects, or an object of no consequence if that is gone.
func (c *Cluster) used(usage object.Object) object.Object {
	if o := c.Find(usage.Text("spec", "of", "kind"), usage.Namespace(), usage.Text("spec", "of", "resourceRef", "name")); o != nil {
		return o
	}
	return object.Object{}
}

// Remove makes an object be gone.
func (c *Cluster) Remove(o object.Object) {
	key, is := o.Annotation(managed.AnnotationKey), func(other object.Object) bool { return object.RefTo(other) == object.RefTo(o) }
	c.Others = slices.DeleteFunc(c.Others, is)
	if is(c.Composed[key]) {
		delete(c.Composed, key)
	}
	if used := c.used(o); protect.IsUsage(key) && !slices.ContainsFunc(c.All(), func(u object.Object) bool { return protect.Protects(u, object.RefTo(used)) }) {
		delete(used.Get("metadata", "labels"), protect.LabelInUse)
	}
}

var idPrefixes = map[plan.Kind]string{
	plan.KindInternetGateway: "igw", plan.KindEgressGateway: "eigw", plan.KindTable: "rtb", plan.KindAddress: "eipalloc",
	plan.KindGroup: "sg", plan.KindIngress: "sgr", plan.KindEgress: "sgr", plan.KindEndpoint: "vpce",
	plan.KindAttachment: "tgw-attach", plan.KindPeering: "pcx", plan.KindFlowLog: "fl", plan.KindDHCPOptions: "dopt",
	plan.KindPrivateNAT: "nat", plan.KindVPNGateway: "vgw",
}

func (c *Cluster) provide(kind plan.Kind, o object.Object) {
	wanted, found := o.Ensure("spec").Ensure("forProvider"), o.Ensure("status").Ensure("atProvider")
	madeUpRange := func(bits float64) string {
		return cmp.Or(wanted.Text("cidrBlock"), found.Text("cidrBlock"), netip.PrefixFrom(netip.AddrFrom4([4]byte{10}), int(bits)).String())
	}
	if kind == plan.KindLease {
		found.Set("cidrBlock", madeUpRange(cmp.Or(wanted["prefixLength"].GetNumberValue(), 20)))
		return
	}
	if o.Annotation(managed.AnnotationExternalName) == "" {
		c.serial++
		id := fmt.Sprintf("%s-0%s", cmp.Or(idPrefixes[kind], string(kind)), managed.Digest(fmt.Sprint(o.Name(), c.serial), 16))
		o.Get("metadata", "annotations").Set(managed.AnnotationExternalName, id).Set("crossplane.io/external-create-succeeded", c.timestamp())
	}
	inline := managed.Serving(o.Text("apiVersion")).Abilities.InlineLinks
	if !inline {
		// upjet shows all that it was asked for.
		for name, value := range wanted.Clone() {
			found[name] = value
		}
		found.Set("id", o.Annotation(managed.AnnotationExternalName))
	}
	switch kind {
	case plan.KindVPC:
		found.Set("ownerId", cmp.Or(found.Text("ownerId"), Account))
		if !inline {
			found.Set("defaultNetworkAclId", cmp.Or(found.Text("defaultNetworkAclId"), "acl-0"+managed.Digest(found.Text("id"), 16)))
		}
		if bits := wanted["ipv4NetmaskLength"]; bits != nil {
			found.Set("cidrBlock", madeUpRange(bits.GetNumberValue()))
		}
		if wanted["assignGeneratedIpv6CidrBlock"].GetBoolValue() && found.Text("ipv6CidrBlock") == "" {
			found.Set("ipv6CidrBlock", "2001:db8:0:100::/56")
		}
	case plan.KindSubnet:
		known := func(field string) string { return cmp.Or(wanted.Text(field), found.Text(field)) }
		name, id := c.pair(wanted.Text("region"), known("availabilityZone"), known("availabilityZoneId"))
		if inline {
			wanted.Set("availabilityZone", name).Set("availabilityZoneId", id)
		} else {
			found.Set("availabilityZone", name).Set("availabilityZoneId", id)
		}
	case plan.KindTable:
		if inline {
			c.showRoutes(o)
		}
	case plan.KindACL:
		c.showSubnets(o)
	case plan.KindInternetGateway:
		if inline {
			found.SetList("attachments", object.Object{}.Set("attachmentStatus", "available").Set("vpcId", wanted.Text("vpcId")))
		}
	case plan.KindAddress:
		found.Set("publicIp", cmp.Or(found.Text("publicIp"), fmt.Sprintf("198.19.%d.%d", c.serial/250, 1+c.serial%250)))
	case plan.KindNAT:
		ip := object.Object{}.Set("publicIp", fmt.Sprintf("198.18.%d.%d", c.serial/250, 1+c.serial%250))
		if inline && found["natGatewayAddresses"] == nil {
			found.SetList("natGatewayAddresses", ip)
		} else if !inline && found["publicIp"] == nil {
			found["publicIp"] = ip["publicIp"]
		}
	default:
	}
}

// pair gives a zone its other spelling: as another subnet has it, or else the first that none has.
func (c *Cluster) pair(region, name, id string) (string, string) {
	if name != "" && id != "" {
		return name, id
	}
	taken := map[string]bool{}
	for _, o := range c.All() {
		field := func(name string) string {
			return cmp.Or(o.Text("spec", "forProvider", name), o.Text("status", "atProvider", name))
		}
		n, i := field("availabilityZone"), field("availabilityZoneId")
		if n != "" && i != "" && (n == name || i == id) {
			return n, i
		}
		taken[n], taken[i] = taken[n] || i != "", taken[i] || n != ""
	}
	const letters = "abcdefghijklmnopqrstuvwxyz"
	var own int
	if name != "" {
		own = max(strings.IndexByte(letters, name[len(name)-1]), 0)
	} else if _, number, ok := strings.Cut(id, "-az"); ok && number != "" {
		own = int(number[0]-'1') % len(letters)
	}
	for step := range letters {
		i := (own + step) % len(letters)
		if other := region + letters[i:i+1]; name == "" && !taken[other] {
			return other, id
		} else if other := zone.ID(region, i+1); id == "" && !taken[other] {
			return name, other
		}
	}
	return name, id
}
