package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The picture brings its own background, so it is legible on any page even where the dark rules are not applied.
const style = `text{font:13px -apple-system,"Segoe UI",Helvetica,Arial,sans-serif;fill:#1f2328}
.title{font-size:19px;font-weight:600}.strong{font-weight:600}.note{font-size:12px;fill:#59636e}
.code{font-family:ui-monospace,Menlo,Consolas,"Liberation Mono",monospace}.middle{text-anchor:middle}.end{text-anchor:end}
.card{fill:#fff;stroke:#d1d9e0}.vpc{fill:#f6f8fa;stroke:#818b98;stroke-width:1.5}
.zone{fill:#fff;stroke:#b7bfc8;stroke-dasharray:5 4}.free{fill:#f6f8fa;stroke:#b7bfc8}.outside{fill:#fff;stroke:#818b98}
.public{fill:#d3f5dd;stroke:#2da44e}.private{fill:#d8ecff;stroke:#218bff}.pods{fill:#ecdfff;stroke:#a475f9}
.isolated{fill:#ffe9c7;stroke:#d4880f}.link{fill:#e6eaef;stroke:#818b98}.gateway{fill:#fff;stroke-width:1.5}
path{fill:none;stroke:#818b98;stroke-width:1.5;stroke-linejoin:round;stroke-linecap:round}circle{fill:#818b98}
.to-internet{stroke:#2da44e}.to-nat{stroke:#218bff}
@media (prefers-color-scheme:dark){text{fill:#f0f6fc}.note{fill:#aab3bd}
.card{fill:#0d1117;stroke:#3d444d}.vpc,.free{fill:#151b23}.zone{fill:#0d1117;stroke:#59636e}.outside,.gateway{fill:#0d1117}
.public{fill:#12361f}.private{fill:#0f2d52}.pods{fill:#2f2052}.isolated{fill:#402a08}.link{fill:#262c36}}`

// charWidth is a generous guess, since the reader's fonts are not known.
const charWidth = 7

type point struct{ x, y int }

type box struct{ x, y, w, h int }

func (b box) right() int    { return b.x + b.w }
func (b box) bottom() int   { return b.y + b.h }
func (b box) centre() point { return point{b.x + b.w/2, b.y + b.h/2} }

// A canvas collects SVG elements. All text goes through its escaping.
type canvas struct {
	bytes.Buffer
	// paths holds all lines of a class as one, so that they do not thicken where they overlap.
	paths map[string]string
}

func (c *canvas) rect(b box, radius int, class string) {
	fmt.Fprintf(c, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" class="%s"/>`+"\n", b.x, b.y, b.w, b.h, radius, class)
}

func (c *canvas) text(at point, class, text string) {
	fmt.Fprintf(c, `<text x="%d" y="%d" class="%s">%s</text>`+"\n", at.x, at.y, class, escape(text))
}

func (c *canvas) dot(at point) { fmt.Fprintf(c, `<circle cx="%d" cy="%d" r="3.5"/>`+"\n", at.x, at.y) }

func (c *canvas) line(class string, points ...point) {
	steps := make([]string, len(points))
	for i, p := range points {
		steps[i] = fmt.Sprint(p.x, p.y)
	}
	if c.paths == nil {
		c.paths = map[string]string{}
	}
	c.paths[class] += "M" + strings.Join(steps, "L")
}

// finish returns the elements, with the lines on top.
func (c *canvas) finish() []byte {
	for _, class := range slices.Sorted(maps.Keys(c.paths)) {
		fmt.Fprintf(c, `<path d="%s" class="%s"/>`+"\n", c.paths[class], class)
	}
	return c.Bytes()
}

// arrow is a line with a head at its last point. The last stretch runs along an axis.
func (c *canvas) arrow(class string, points ...point) {
	c.line(class, points...)
	from, tip := points[len(points)-2], points[len(points)-1]
	dx, dy := min(max(tip.x-from.x, -1), 1), min(max(tip.y-from.y, -1), 1)
	c.line(class, point{tip.x - 5*dx - 4*dy, tip.y - 5*dy - 4*dx}, tip, point{tip.x - 5*dx + 4*dy, tip.y - 5*dy + 4*dx})
}

// pill is a rounded box with a label.
func (c *canvas) pill(b box, class, label string) {
	c.rect(b, b.h/2, class)
	c.text(point{b.centre().x, b.centre().y + 4}, "middle", label)
}

func escape(text string) string {
	var out strings.Builder
	// A builder takes every write.
	_ = xml.EscapeText(&out, []byte(text))
	return out.String()
}

func widthOf(text string) int { return len([]rune(text)) * charWidth }

// noteWidth is that of a text in the smaller type.
func noteWidth(text string) int { return len([]rune(text)) * (charWidth - 1) }

// fit shortens a text to a width.
func fit(text string, width int) string {
	if widthOf(text) <= width {
		return text
	}
	return string([]rune(text)[:width/charWidth-1]) + "…"
}
