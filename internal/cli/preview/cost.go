package preview

import (
	"math"
	"slices"

	"github.com/netclaim/netclaim/internal/network/plan"
)

// Prices says which prices hourlyCents has.
const Prices = "list prices in us-east-1 as of June 2026"

const (
	hoursInMonth = 730

	partRegionalNAT = "regional NAT gateway zone"
	partAddress     = "public IPv4 address"
	partEndpoint    = "interface endpoint zone"
	partAttachment  = "transit gateway attachment"
)

var hourlyCents = map[string]float64{
	ViaNATGateway: 4.5, partRegionalNAT: 4.5, ViaPrivateNAT: 4.5, partAddress: 0.5, partEndpoint: 1, partAttachment: 5,
}

// MonthlyCents is what some parts cost with no traffic, in US cents.
func MonthlyCents(parts []Billed) int {
	var hourly float64
	for _, b := range parts {
		hourly += hourlyCents[b.Part] * float64(b.Count)
	}
	return int(math.Round(hourly * hoursInMonth))
}

// billed counts as AWS does: a regional NAT gateway and an interface endpoint once for each zone. The plan may be nil.
func billed(p *plan.Plan) []Billed {
	if p == nil {
		return nil
	}
	counts, zones, endpointZones := map[string]int{}, map[string][]int{}, map[string]int{}
	for _, r := range p.Resources {
		switch s := r.Spec.(type) {
		case plan.NAT:
			if s.Subnet == "" {
				counts[partRegionalNAT] += len(p.Memory.Zones)
				zones[partRegionalNAT] = append(zones[partRegionalNAT], len(p.Memory.Zones))
			} else {
				counts[ViaNATGateway]++
			}
		case plan.PrivateNAT:
			counts[ViaPrivateNAT]++
		case plan.Endpoint:
			endpointZones[r.Key] += len(s.Subnets)
		case plan.Attachment:
			counts[partAttachment]++
		case plan.Link:
			if r.Kind == plan.KindEndpointSubnet {
				endpointZones[s.From]++
			}
		}
	}
	for _, n := range endpointZones {
		if n > 0 {
			counts[partEndpoint] += n
			zones[partEndpoint] = append(zones[partEndpoint], n)
		}
	}
	counts[partAddress] = (counts[ViaNATGateway] + counts[partRegionalNAT]) * p.Spec.Egress.Addresses
	var parts []Billed
	for _, part := range []string{ViaNATGateway, partRegionalNAT, ViaPrivateNAT, partAddress, partEndpoint, partAttachment} {
		parts = append(parts, Billed{part, counts[part], zones[part]})
	}
	return slices.DeleteFunc(parts, func(b Billed) bool { return b.Count == 0 })
}
