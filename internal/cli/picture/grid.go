package picture

import (
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/preview"
	"github.com/netclaim/netclaim/internal/network/spec"
)

const (
	padding    = 16 // Inside the VPC.
	gutter     = 20 // Beside a subnet, for its route out.
	zoneGap    = 12
	rowGap     = 10
	cellHeight = 48
	lineHeight = 16
	pillHeight = 26
	// natRoom is what a subnet grows by to hold a NAT gateway.
	natRoom = pillHeight + 6
)

// A grid is the VPC: a column for each zone and a row for each tier.
type grid struct {
	*preview.Layout
	vpc     box
	columns []box
	rows    []box
	// natBus is the height at which routes cross to another zone's NAT gateway.
	natBus int
	lanes  []lane
	// right is the far edge of the VPC and the lanes beside it.
	right int
}

// newGrid lays out a network at least so wide, clear of a heading of the given width.
func newGrid(l *preview.Layout, width, heading int) *grid {
	g := &grid{Layout: l, lanes: lanesOf(l)}
	labels, zoneWidth := 110, 200
	for _, t := range l.Tiers {
		labels = max(labels, min(widthOf(t.Name)+3*charWidth, 220), widthOf(t.Sort()))
	}
	if l.RangeV6.IsValid() {
		zoneWidth = 250
	}
	zoneWidth = max(zoneWidth, (width-g.lanesWidth()-labels-2*padding+zoneGap)/len(l.Zones)-zoneGap)
	for i := range l.Zones {
		g.columns = append(g.columns, box{x: margin + padding + labels + i*(zoneWidth+zoneGap), w: zoneWidth})
	}
	g.vpc = box{x: margin, y: 80, w: g.columns[len(l.Zones)-1].right() + padding - margin}
	top := g.vpc.y + 36
	if g.hasInternet() {
		g.vpc.y = 92
		if g.gateway().x < margin+heading {
			g.vpc.y = 138
		}
		top = g.vpc.y + 44
	}
	y := g.layRows(top + 32)
	for i := range g.columns {
		g.columns[i].y, g.columns[i].h = top, y+4-top
	}
	g.vpc.h, g.right = y+4+padding-g.vpc.y, g.vpc.right()+g.lanesWidth()
	return g
}

func (g *grid) layRows(y int) int {
	for _, t := range g.Tiers {
		if t.Type == api.Private && g.natBus == 0 && len(g.NATGateways) > 0 {
			room := 12
			if g.regional() {
				room = pillHeight + rowGap + 8
			}
			g.natBus, y = y+min((room-rowGap)/2, pillHeight/2), y+room
		}
		row := box{y: y, h: cellHeight}
		if g.RangeV6.IsValid() {
			row.h += lineHeight
		}
		if slices.ContainsFunc(t.Subnets, g.hostsNAT) {
			row.h += natRoom
		}
		g.rows, y = append(g.rows, row), row.bottom()+rowGap
	}
	return y
}

func (g *grid) hostsNAT(s preview.Subnet) bool {
	return holds(s, g.NATGateways) || holds(s, g.PrivateNATGateways)
}

func holds(s preview.Subnet, gateways []preview.NATGateway) bool {
	return slices.ContainsFunc(gateways, func(n preview.NATGateway) bool { return n.Subnet == s.Key })
}

func (g *grid) regional() bool { return len(g.NATGateways) == 1 && g.NATGateways[0].Zone == "" }

func (g *grid) hasInternet() bool { return g.Tiers[0].Type == api.Public || g.regional() }

// middle is the centre line of the zones.
func (g *grid) middle() int { return (g.columns[0].x + g.columns[len(g.columns)-1].right()) / 2 }

// gateway is the internet gateway, on the VPC's edge.
func (g *grid) gateway() box { return box{g.middle() - 70, g.vpc.y - pillHeight/2, 140, pillHeight} }

// A cell is a subnet in its place.
type cell struct {
	preview.Subnet
	box
	tier preview.Tier
}

func (g *grid) cells() []cell {
	var cells []cell
	for row, t := range g.Tiers {
		for i, z := range g.Zones {
			if s, ok := t.In(z); ok {
				cells = append(cells, cell{s, box{g.columns[i].x + gutter, g.rows[row].y, g.columns[i].w - 2*gutter, g.rows[row].h}, t})
			}
		}
	}
	return cells
}

func (c cell) nat() box { return box{c.x + 10, c.bottom() - natRoom - 2, c.w - 20, pillHeight} }

func colour(t preview.Tier) string {
	switch {
	case spec.IsLinkTier(t.Name):
		return "link"
	case t.Pods:
		return "pods"
	}
	return strings.ToLower(string(t.Type))
}

func (g *grid) draw(c *canvas) {
	c.rect(g.vpc, 10, "vpc")
	c.text(point{g.vpc.x + padding, g.vpc.y + 24}, "strong", "VPC")
	for i, z := range g.Zones {
		c.rect(g.columns[i], 8, "zone")
		c.text(point{g.columns[i].centre().x, g.columns[i].y + 21}, "strong middle", z.String())
	}
	for i, t := range g.Tiers {
		x := g.vpc.x + padding
		c.text(point{x, g.rows[i].y + 20}, "strong", fit(t.Name, g.columns[0].x-x-2*charWidth))
		c.text(point{x, g.rows[i].y + 37}, "note", t.Sort())
	}
	cells := g.cells()
	for _, s := range cells {
		c.rect(s.box, 6, colour(s.tier))
		c.text(point{s.x + 10, s.y + 20}, "code", s.String())
		usable := preview.Number(s.Usable) + " usable"
		if s.RangeV6.IsValid() {
			c.text(point{s.x + 10, s.y + 37 + lineHeight}, "note code", s.RangeV6.String())
		} else if s.IPv6 {
			usable += " + IPv6 /64"
		}
		c.text(point{s.x + 10, s.y + 37}, "note", usable)
		if holds(s.Subnet, g.NATGateways) {
			c.pill(s.nat(), "gateway to-nat", "NAT gateway")
		} else if g.hostsNAT(s.Subnet) {
			c.pill(s.nat(), "gateway to-nat", "Private NAT gateway")
		}
	}
	g.drawEgress(c, cells)
}
