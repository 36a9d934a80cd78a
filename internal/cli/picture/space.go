package picture

import (
	"slices"

	"github.com/netclaim/netclaim/internal/cli/preview"
)

const barHeight = 24

// drawSpace draws a bar for each range, to scale, and returns the height at which the next thing can start.
func drawSpace(c *canvas, l *preview.Layout, area box) int {
	y := area.y
	for i, r := range l.Ranges {
		c.text(point{area.x, y}, "code", r.String())
		c.text(point{area.right(), y}, "note end", r.Room())
		bar := box{area.x, y + 8, area.w, barHeight}
		c.rect(bar, 3, "free")
		var parts []cell
		for _, t := range l.Tiers {
			for _, s := range t.Subnets {
				if s.Range == i {
					from, to := bar.w*s.Offset/r.Size(), bar.w*(s.Offset+s.Size())/r.Size()
					parts = append(parts, cell{s, box{bar.x + from, bar.y, max(to-from, 2), bar.h}, t})
				}
			}
		}
		// The small ones are drawn last, since they are wider than their share.
		slices.SortStableFunc(parts, func(a, b cell) int { return a.Bits - b.Bits })
		for _, part := range parts {
			c.rect(part.box, 0, colour(part.tier))
			if noteWidth(part.tier.Name)+4 <= part.w {
				c.text(point{part.centre().x, part.y + 16}, "note middle", part.tier.Name)
			}
		}
		y = bar.bottom() + 26
	}
	return y
}
