package compose

import (
	"slices"
	"strings"
	"sync"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/network/plan"
)

// A dropper is the emitter, with what only the pass knows about leaving a resource out.
type dropper struct {
	*managed.Emitter
	pass *pass
}

func (d dropper) Droppable(key string) bool {
	p := d.pass
	o, e := p.objects[key], p.world[key]
	// Dropping a protected object would fail the whole pass, and a paused one would never go.
	deletes := p.controls(o) && !managed.Orphans(o) && o.Label(protect.LabelInUse) != "true" && (!e.Released || !managed.Paused(o))
	findable := e.Leaving && p.stored != nil && slices.Contains(p.stored.Leaving, e.Kind)
	return deletes && findable && !p.unfetched && p.recorded()
}

const stillPublished = "stays until it has left the status and the Secret"

// held keeps a resource while anything published still names it.
func (p *pass) held() func(*plan.Existing) string {
	published := sync.OnceValue(func() map[string]bool {
		words := map[string]bool{}
		note(words, &p.was)
		note(words, &p.status)
		for _, content := range p.secrets() {
			for word := range strings.FieldsFuncSeq(string(content), func(r rune) bool { return strings.ContainsRune(`,"`, r) }) {
				words[word] = true
			}
		}
		return words
	})
	return func(e *plan.Existing) string {
		// A claim that is being deleted is given no more updates.
		if p.deletion.asked || e.Kind != plan.KindSubnet && e.Kind != plan.KindGroup && e.Kind != plan.KindNAT {
			return ""
		}
		if slices.ContainsFunc(append(e.PublicIPs, e.ID), func(word string) bool { return word != "" && published()[word] }) {
			return stillPublished
		}
		return ""
	}
}

func note(words map[string]bool, s *api.NetworkStatus) {
	for _, z := range s.Subnets {
		for _, subnet := range z.All {
			words[subnet.ID] = true
		}
	}
	for _, id := range s.SecurityGroupIDs {
		words[id] = true
	}
	for _, ip := range s.NATPublicIPs {
		words[ip] = true
	}
}
