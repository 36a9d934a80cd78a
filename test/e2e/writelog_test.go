package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/writelog"
)

const resourceTag = "aws.netclaim.dev/resource"

// A keyedWrite has the key of the resource that it changed. A route counts as a part of its table,
// and a rule as a part of its group.
type keyedWrite struct {
	awsproxy.Write
	key string
}

func (w keyedWrite) line() string { return strings.TrimSpace(w.Action + " " + w.key + " " + w.Error) }

// A writeLog is some of what provider-aws has asked of AWS, oldest first.
type writeLog []keyedWrite

// mark returns a function that tells what has been written since.
func (f *Fixture) mark() (since func() writeLog) {
	start := len(f.AWS.Writes(awsproxy.ProviderAWS))
	return func() writeLog { return f.writeLog()[start:] }
}

// writeLog learns the keys from the tags that were written, so it also knows what has been deleted.
func (f *Fixture) writeLog() writeLog {
	writes := f.AWS.Writes(awsproxy.ProviderAWS)
	keys := map[string]string{}
	for _, w := range writes {
		for name := range w.Params {
			if w.Params.Get(name) == resourceTag {
				keys[targetOf(w)] = w.Params.Get(strings.TrimSuffix(name, "Key") + "Value")
			}
		}
	}
	log := make(writeLog, len(writes))
	for i, w := range writes {
		log[i] = keyedWrite{w, cmp.Or(keys[targetOf(w)], targetOf(w))}
		if w.Action == "AssociateRouteTable" {
			keys[w.Created] = log[i].key
		}
	}
	return log
}

func targetOf(w awsproxy.Write) string {
	get := w.Params.Get
	return cmp.Or(get("RouteTableId"), get("GroupId"), w.Created, get("ResourceId.1"), get("NatGatewayId"),
		get("SubnetId"), get("AllocationId"), get("AssociationId"), get("InternetGatewayId"), get("VpcId"))
}

// lines gives each write as its action, its key, and its error if it has one.
func (l writeLog) lines() []string {
	var lines []string
	for _, w := range l {
		lines = append(lines, w.line())
	}
	return lines
}

// touched returns the sorted keys of what was written to.
func (l writeLog) touched() []string {
	var keys []string
	for _, w := range l {
		keys = append(keys, w.key)
	}
	return slices.Compact(sorted(keys))
}

// waitWrite waits until the line is among the writes since a mark.
func (f *Fixture) waitWrite(since func() writeLog, line string) {
	f.t.Helper()
	f.Eventually(func() error {
		return differ("whether AWS has seen "+line, true, slices.Contains(since().lines(), line))
	})
}

// inOrder fails the test unless each line is in the log, and first appears after the one before.
func (l writeLog) inOrder(t *testing.T, lines ...string) {
	t.Helper()
	all, last := l.lines(), -1
	for _, line := range lines {
		i := slices.Index(all, line)
		if i <= last {
			t.Fatalf("want in this order %q, got:\n%s", lines, strings.Join(all, "\n"))
		}
		last = i
	}
}

// idsByKey maps the key of each resource in the picture to its ID.
func (p Picture) idsByKey() map[string]string {
	ids := map[string]string{}
	for id, tags := range p.tagsByID() {
		ids[tags[resourceTag]] = id
	}
	return ids
}

func (p Picture) tagsByID() map[string]Tags {
	all := map[string]Tags{}
	collectTags(all, p.VPCs, func(r VPC) Tags { return r.Tags })
	collectTags(all, p.Subnets, func(r Subnet) Tags { return r.Tags })
	collectTags(all, p.RouteTables, func(r RouteTable) Tags { return r.Tags })
	collectTags(all, p.Gateways, func(r InternetGateway) Tags { return r.Tags })
	collectTags(all, p.NATs, func(r NATGateway) Tags { return r.Tags })
	collectTags(all, p.Addresses, func(r Address) Tags { return r.Tags })
	collectTags(all, p.Groups, func(r SecurityGroup) Tags { return r.Tags })
	return all
}

func collectTags[T any](into map[string]Tags, byID map[string]T, tagsOf func(T) Tags) {
	for id, r := range byID {
		into[id] = tagsOf(r)
	}
}

// without returns the picture less the resources that have the keys.
func (p Picture) without(keys ...string) Picture {
	tags := p.tagsByID()
	gone := func(id string) bool { return slices.Contains(keys, tags[id][resourceTag]) }
	p.Subnets, p.RouteTables, p.Gateways = omitting(p.Subnets, gone), omitting(p.RouteTables, gone), omitting(p.Gateways, gone)
	p.NATs, p.Addresses, p.Groups = omitting(p.NATs, gone), omitting(p.Addresses, gone), omitting(p.Groups, gone)
	return p
}

func omitting[T any](byID map[string]T, gone func(id string) bool) map[string]T {
	rest := map[string]T{}
	for id, r := range byID {
		if !gone(id) {
			rest[id] = r
		}
	}
	return rest
}

// ageBridges spares a test the half minute for which provider-aws holds on to a deleted route that is new.
func (s subject) ageBridges() {
	s.t.Helper()
	for _, o := range s.providerObjects() {
		created, _ := time.Parse(time.RFC3339, o.GetAnnotations()[createSucceeded])
		if o.GetKind() == "Route" && o.GetDeletionTimestamp() != nil && time.Since(created) < time.Hour/2 {
			s.ageOne(o)
		}
	}
}

// keepsRoutes returns a function that fails the test if a subnet has been without a route for a single call since.
func (f *Fixture) keepsRoutes() (check func()) {
	start := len(f.AWS.Writes())
	return func() {
		f.t.Helper()
		for _, gap := range writelog.Routes(f.AWS.Writes(), start).Gaps {
			f.t.Error(gap)
		}
	}
}
