package modeltest

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// fullPicture adds what the model of edits leaves open: each range, and every tag.
func (a *account) fullPicture() picture {
	p := a.picture()
	for _, res := range a.live {
		if res.block.IsValid() {
			p["range of "+res.name] = words(res.block, res.Text("ipv6cidrblock"))
		}
		// provider-aws cannot tag a rule or a cache subnet group.
		if !res.is("ingress") && !res.is("egress") && !res.is("cache-subnet-group") && len(res.tags()) > 0 {
			p["tags of "+res.name] = formatTags(res.tags(), func(string) bool { return true })
		}
	}
	return p
}

// build returns the picture of a spec once it has settled, or nil where it is refused.
func build(seed int, s setup, spec *api.NetworkSpec) (picture, error) {
	r := newRun(newDice(seed), s, false)
	v := r.attempt(func() {
		if r.begin(&draft{NetworkSpec: spec, edit: "create"}); !r.refused {
			r.settle()
			r.checkSettled()
		}
	})
	switch {
	case v != nil:
		return nil, fmt.Errorf("broken: %s: %s\n%s", v.check, v.detail, r.story(0))
	case r.refused:
		return nil, nil
	}
	return r.aws.fullPicture(), nil
}

func TestProvidersBuildTheSameNetwork(t *testing.T) {
	var compared atomic.Int64
	specs := max(scaled(120), 10)
	inParallel(specs, func(seed int) {
		d := newDice(seed)
		providers := []setup{{api.KindClaim, "upjet"}, {"Network", "upjet-namespaced"}, {api.KindClaim, "provider-aws"}}
		e := firstSpec(d, seed%4 == 0, false, 2+d.IntN(10))
		if e.upjet {
			providers = providers[:2]
		} else if strings.Contains(asJSON(e.NetworkSpec), "instanceId") {
			// Only provider-aws routes to an instance.
			e.Egress, e.Routes = &api.Egress{Mode: api.EgressNone}, slices.DeleteFunc(e.Routes, func(r api.Route) bool { return r.InstanceID != "" })
		}
		if !e.upjet {
			// Only upjet can empty the default group, and does unless told not to.
			e.DefaultSecurityGroup = "Keep"
			// Upjet would then leave an endpoint that has groups of its own in that one too.
			for i := range e.Endpoints {
				e.Endpoints[i].SecurityGroups = nil
			}
			// Only upjet peers with another region.
			for i := range e.Peerings {
				e.Peerings[i].Region = ""
			}
		}
		var first picture
		for i, s := range providers {
			p, err := build(seed, s, e.NetworkSpec)
			if err != nil {
				t.Errorf("spec %d: %v", seed, err)
				return
			}
			if i == 0 {
				first = p
			} else if diff := cmp.Diff(first, p); diff != "" {
				t.Errorf("spec %d: %s\n-%s +%s:\n%s", seed, specText{e.NetworkSpec}, providers[0].provider, s.provider, diff)
			}
		}
		if first != nil {
			compared.Add(1)
		}
	})
	if n := int(compared.Load()); n < specs/2 {
		t.Errorf("only %d of %d specs were accepted", n, specs)
	}
}
