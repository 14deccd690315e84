package draw

import (
	"fmt"
	"math"
	"slices"

	"github.com/knight/knight/table"
)

// square draws a square, with its mark unless that is a step.
func (c *canvas) square(b *Board, s table.Square) {
	m, at := b.marks[s], centre(s)
	fill, pen, edge := "#f3e9d6", ink, ""
	switch {
	case m.kind == distance:
		fill, pen = heat(m.numbers[0], b.farthest())
	case m.kind == blocked:
		fill = "#8d8d8d"
	case m.kind == unreachable:
		fill = "#e4e4e4"
	case isDark(s):
		fill = "#d3bb94"
	}
	if len(b.route) == 0 {
		edge = ` stroke="` + paper + `"`
	}
	c.add(`<rect x="%.0f" y="%.0f" width="%d" height="%[3]d" fill="%s"%s/>`, at.x-side/2, at.y-side/2, side, fill, edge)
	switch m.kind {
	case distance:
		if b.isEnd(s) {
			c.add(`<circle cx="%.0f" cy="%.0f" r="20" fill="none" stroke="%s" stroke-width="2"/>`, at.x, at.y, pen)
		}
		c.text(at, 22, pen, m.label())
	case blocked:
		c.add(`<path d="M%.0f %.0fl28 28m0 -28l-28 28" stroke="%s" stroke-width="4"/>`, at.x-14, at.y-14, ink)
	case unreachable:
		c.add(`<path d="M%.0f %.0fh16" stroke="%s" stroke-width="2"/>`, at.x-8, at.y, ink)
	}
}

func (b *Board) farthest() (moves int) {
	for _, m := range b.marks {
		if m.kind == distance {
			moves = max(moves, m.numbers[0])
		}
	}
	return moves
}

// heat returns a fill that darkens steadily with the distance, and a pen that shows on it.
func heat(moves, farthest int) (fill, pen string) {
	ramp := [...][3]int{{255, 250, 220}, {254, 217, 130}, {246, 150, 70}, {190, 60, 45}, {90, 15, 50}}
	farthest = max(farthest, 1)
	along := moves * (len(ramp) - 1)
	i := min(along/farthest, len(ramp)-2)
	var rgb [3]int
	for k := range rgb {
		rgb[k] = ramp[i][k] + (ramp[i+1][k]-ramp[i][k])*(along-i*farthest)/farthest
	}
	if pen = "#000000"; 299*rgb[0]+587*rgb[1]+114*rgb[2] < 120_000 {
		pen = paper
	}
	return fmt.Sprintf("#%02x%02x%02x", rgb[0], rgb[1], rgb[2]), pen
}

// arrow draws one move, from disc to disc.
func (c *canvas) arrow(b *Board, from, to table.Square) {
	const head = 12
	start, stop := centre(from), centre(to)
	length := side * math.Sqrt(5)
	dx, dy := (stop.x-start.x)/length, (stop.y-start.y)/length
	shift := 0.0 // a move that is also made the other way keeps to its right
	if slices.ContainsFunc(b.marks[to].numbers, func(n int) bool { return slices.Contains(b.marks[from].numbers, n+1) }) {
		shift = 5
	}
	at := func(along, across float64) string {
		return fmt.Sprintf("%.1f %.1f", start.x+dx*along-dy*(across+shift), start.y+dy*along+dx*(across+shift))
	}
	tip := length - float64(b.marks[to].radius()) - 1
	c.add(`<path d="M%sL%sL%sL%sL%sL%sL%sz" fill="%s"/>`, at(0, -1.3), at(tip-head, -1.3), at(tip-head, -5),
		at(tip, 0), at(tip-head, 5), at(tip-head, 1.3), at(0, 1.3), navy)
}

// radius grows with the steps that a disc must hold.
func (m mark) radius() int { return min(radius+5*(len(m.numbers)-1), side/2-1) }

// disc draws the numbers of the steps that land on a square, two to a line if there are many.
func (c *canvas) disc(b *Board, s table.Square) {
	m, at := b.marks[s], centre(s)
	fill, pen := paper, ink
	if m.kind == listed || b.isEnd(s) {
		fill, pen = navy, paper
	}
	c.add(`<circle cx="%.0f" cy="%.0f" r="%d" fill="%s" stroke="%s" stroke-width="2"/>`, at.x, at.y, m.radius(), fill, navy)
	size := 15
	if len(m.numbers) > 1 {
		size = 12
	}
	lines := slices.Collect(slices.Chunk(m.numbers, 2))
	for i, numbers := range lines {
		c.text(point{at.x, at.y + float64(size*(2*i+1-len(lines))/2)}, size, pen, mark{numbers: numbers}.label())
	}
}
