package picture

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/cli/preview"
)

// drawEgress leads each subnet to its gateway: up the left of its zone to the internet gateway, up the right to a NAT gateway.
func (g *grid) drawEgress(c *canvas, cells []cell) {
	if !g.hasInternet() {
		return
	}
	gateway := g.gateway()
	toInternet := func(from point, x int) {
		bus := gateway.bottom() + 17
		c.line("to-internet", from, point{x, from.y}, point{x, bus}, point{g.middle(), bus})
	}
	c.arrow("to-internet", point{g.middle(), gateway.bottom() + 17}, point{g.middle(), gateway.bottom() + 1})
	internet := box{g.middle() - 45, gateway.y - pillHeight - 26, 90, pillHeight}
	c.arrow("to-internet", point{g.middle(), gateway.y}, point{g.middle(), internet.bottom() + 1})
	c.pill(internet, "outside", "Internet")
	c.pill(gateway, "gateway to-internet", "Internet gateway")

	regional := box{g.columns[0].x + gutter, g.natBus - pillHeight/2, g.columns[len(g.columns)-1].right() - g.columns[0].x - gutter, pillHeight}
	if g.regional() {
		c.pill(regional, "gateway to-nat", "Regional NAT gateway")
		toInternet(point{regional.x, g.natBus}, regional.x-gutter/2)
	}
	for _, s := range cells {
		i := slices.IndexFunc(s.Routes, func(r preview.Route) bool { return isEgress(r.Hop) })
		if i < 0 {
			continue
		}
		route, y := s.Routes[i], s.y+cellHeight/2
		if route.Via == preview.ViaInternetGateway {
			toInternet(point{s.x, y}, s.x-gutter/2)
			continue
		}
		trunk := s.right() + gutter/2
		way := []point{{s.right(), y}, {trunk, y}}
		if g.regional() {
			c.arrow("to-nat", append(way, point{trunk, regional.bottom() + 1})...)
			continue
		}
		nat := g.NATGateways[slices.IndexFunc(g.NATGateways, func(n preview.NATGateway) bool { return n.Key == route.Key })]
		for _, host := range cells {
			if host.Key == nat.Subnet {
				x, y := host.right()+gutter/2, host.nat().centre().y
				c.arrow("to-nat", append(way, point{trunk, g.natBus}, point{x, g.natBus}, point{x, y}, point{host.nat().right() + 1, y})...)
			}
		}
	}
}

// isEgress reports whether a hop is the network's own internet gateway or NAT gateway.
func isEgress(h preview.Hop) bool {
	return h.Via == preview.ViaInternetGateway || h.Via == preview.ViaNATGateway && h.Key != ""
}

const (
	laneGap = 14
	// maxLanes keeps a network of many routes readable. The table lists them all.
	maxLanes = 12
)

// A lane runs down beside the VPC, from the tiers that use something to its label.
type lane struct {
	name         string
	destinations []string
	rows         []int
}

func lanesOf(l *preview.Layout) []lane {
	var lanes []lane
	join := func(row int, name string, destinations ...string) {
		i := slices.IndexFunc(lanes, func(l lane) bool { return l.name == name })
		if i < 0 {
			i, lanes = len(lanes), append(lanes, lane{name: name})
		}
		for _, d := range destinations {
			if !slices.Contains(lanes[i].destinations, d) {
				lanes[i].destinations = append(lanes[i].destinations, d)
			}
		}
		lanes[i].rows = slices.Compact(append(lanes[i].rows, row))
	}
	for row, t := range l.Tiers {
		for _, s := range t.Subnets {
			for _, r := range s.Routes {
				if r.Via == preview.ViaPrivateNAT {
					join(row, r.Via, r.Destination)
				} else if !isEgress(r.Hop) {
					join(row, r.String(), r.Destination)
				}
			}
		}
		if len(t.Endpoints) > 0 {
			join(row, "interface endpoint", t.Endpoints...)
		}
		for _, id := range t.Attachments {
			join(row, preview.Hop{Via: preview.ViaTransitGateway, ID: id}.String())
		}
		if groups := t.Groups(); groups != "" {
			join(row, "subnet groups of "+t.Name, groups)
		}
	}
	return lanes
}

func (g *grid) shownLanes() []lane { return g.lanes[:min(len(g.lanes), maxLanes)] }

func (g *grid) lanesWidth() int {
	if len(g.lanes) == 0 {
		return 0
	}
	return laneGap * (len(g.shownLanes()) + 1)
}

// drawLanes returns the height at which the next thing can start.
func (g *grid) drawLanes(c *canvas) int {
	y := g.vpc.bottom() + 14
	for i, l := range g.shownLanes() {
		x := g.vpc.right() + laneGap*(i+1) + laneGap/2
		label := strings.ToUpper(l.name[:1]) + l.name[1:]
		if len(l.destinations) > 0 {
			label += ": " + strings.Join(l.destinations, ", ")
		}
		label = fit(label, g.vpc.w-pillHeight)
		width := widthOf(label) + pillHeight
		pill := box{g.vpc.right() - width, y, width, pillHeight}
		for _, row := range l.rows {
			joint := point{x, g.rows[row].y + cellHeight/2}
			c.line("lane", point{g.columns[len(g.columns)-1].right(), joint.y}, joint)
			c.dot(joint)
		}
		c.arrow("lane", point{x, g.rows[l.rows[0]].y + cellHeight/2}, point{x, pill.centre().y}, point{pill.right() + 1, pill.centre().y})
		c.pill(pill, "outside", label)
		y += pillHeight + 8
	}
	if more := len(g.lanes) - maxLanes; more > 0 {
		c.text(point{g.vpc.right(), y + 10}, "note end", "and "+preview.Plural(more, "more target"))
		y += lineHeight
	}
	return y + 16
}
