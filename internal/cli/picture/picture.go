// Package picture draws networks as SVG.
package picture

import (
	"fmt"
	"strings"

	"github.com/netclaim/netclaim/internal/cli/preview"
)

const (
	margin   = 24
	minWidth = 640
	cardGap  = 16
)

// Draw returns one picture, with a card for each network that is built or used. It is nil where there is none.
func Draw(reports []preview.Report) []byte {
	var body canvas
	var names []string
	var size point
	for _, r := range reports {
		if r.Layout == nil && r.Existing == nil {
			continue
		}
		var content canvas
		corner := card(&content, r)
		fmt.Fprintf(&body, `<g transform="translate(0.5 %d.5)">`+"\n", size.y)
		body.rect(box{0, 0, corner.x, corner.y}, 10, "card")
		fmt.Fprintf(&body, "%s</g>\n", content.finish())
		names, size = append(names, r.FullName()), point{max(size.x, corner.x+1), size.y + corner.y + cardGap}
	}
	if len(names) == 0 {
		return nil
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">
<title>%s</title>
<style>
%s
</style>
%s</svg>
`, size.x, size.y-cardGap+1, escape("AWS network "+strings.Join(names, ", ")), style, body.Bytes())
}

// card draws one network, and returns its far corner.
func card(c *canvas, r preview.Report) point {
	var summary string
	if r.Layout != nil {
		summary = strings.Join(r.Layout.Summary(), " · ")
	} else {
		summary = fmt.Sprintf("uses %s and %s of it · nothing is built", r.Existing.VPCID, preview.Plural(len(r.Existing.SubnetIDs), "subnet"))
	}
	c.text(point{margin, 40}, "title", r.FullName())
	c.text(point{margin, 60}, "note", summary)
	width := max(minWidth, widthOf(r.FullName())*3/2+2*margin, noteWidth(summary)+2*margin)
	if r.Layout == nil {
		return point{width, 60 + margin}
	}

	g := newGrid(r.Layout, width-2*margin, max(widthOf(r.FullName())*3/2, noteWidth(summary)))
	g.draw(c)
	y := g.drawLanes(c)
	y = drawSpace(c, r.Layout, box{x: margin, y: y, w: g.right - margin})
	bill := "Billed by the hour: " + r.Layout.Bill()
	c.text(point{margin, y}, "note", bill)
	return point{max(width, g.right+margin, noteWidth(bill)+2*margin), y + margin - 4}
}
