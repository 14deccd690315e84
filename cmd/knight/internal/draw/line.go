package draw

// This file draws a route as one line on a plain board. That is for a full tour, whose
// arrows would be a thicket, and for a board too large for squares of full size.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

const (
	maxNumberedSide = 12 // on a larger board, a full tour's steps get no numbers
	red             = "#b3261e"
)

// end returns the square that gets a ring: the goal, or else where an open full tour stops.
func (d *Diagram) end() (square grid.Point, ok bool) {
	if i := slices.IndexFunc(d.marks, func(m mark) bool { return m.goal }); i >= 0 {
		return d.notation.Size.Point(i), true
	}
	if d.subject != aFullTour || d.puzzle {
		return square, false
	}
	last := d.route[len(d.route)-1]
	return last, last != d.start
}

func (d *Diagram) lineKey() string {
	parts := []string{"solid dot: start"}
	if _, ok := d.end(); ok {
		parts = append(parts, "ring: end")
	}
	listed := "diamond:"
	if d.subject == aCollection {
		listed = "star:"
	}
	return strings.Join(append(parts, d.key(listed, [len(meanings)]string{blocked: "grey:"})...), ", ")
}

// isNumbered reports whether each step of the route shows its number.
func (p *picture) isNumbered() bool {
	if p.subject == aFullTour {
		return p.longerSide() <= maxNumberedSide
	}
	return p.isRoomy()
}

func (p *picture) lineDrawing() {
	p.plainBoard()
	if len(p.route) > 0 {
		p.routeLine()
	}
	radius := min(max(0.5*float64(p.cellSize), 9), 16) // of the marks
	if p.subject == aFullTour && !p.isNumbered() {
		radius = max(float64(p.cellSize)/6, 6)
	}
	for i, m := range p.marks {
		at := p.centre(p.notation.Size.Point(i))
		switch {
		case m.start || m.goal:
		case m.listed && p.subject == aCollection:
			p.star(at, 1.6*radius)
		case m.listed:
			p.add(`<rect class="diamond" transform="translate(%g %g) rotate(45)" x="%.1f" y="%.1[3]f" width="%.1f" height="%.1[4]f" fill="#ffe45c" stroke="%s" stroke-width="2"/>`,
				at.x, at.y, -0.9*radius, 1.8*radius, ink)
		case m.number != route.None && p.isNumbered():
			p.add(`<circle cx="%g" cy="%g" r="%.1f" fill="%s" stroke="%s"/>`, at.x, at.y, min(radius-1, 13), paper, navy)
		}
	}
	p.startDot(radius + 1)
	if end, ok := p.end(); ok {
		at := p.centre(end)
		p.add(`<circle class="end" cx="%g" cy="%g" r="%.1f" fill="%s" stroke="%s" stroke-width="3.5"/>`, at.x, at.y, radius-1, paper, red)
	}
	if p.isNumbered() {
		p.stepNumbers(radius)
	}
}

func (p *picture) startDot(radius float64) {
	at := p.centre(p.start)
	p.add(`<circle class="start" cx="%g" cy="%g" r="%.1f" fill="%s" stroke="%s" stroke-width="2"/>`, at.x, at.y, radius, red, paper)
}

// plainBoard draws the squares in pale colours, and the blocked ones in grey.
func (p *picture) plainBoard() {
	var dark, holes []byte
	for i, m := range p.marks {
		square := p.notation.Size.Point(i)
		if m.kind == blocked {
			holes = p.appendOutline(holes, square)
		} else if isDark(square) {
			dark = p.appendOutline(dark, square)
		}
	}
	p.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="#fdf9ef"/>`, p.left, p.top, p.notation.Size.Width*p.cellSize, p.notation.Size.Height*p.cellSize)
	if p.isRoomy() || p.subject != aFullTour { // a fine chequer would blur a line that fills the board
		p.add(`<path d="%s" fill="#efe2c6"/>`, dark)
	}
	if holes != nil {
		p.add(`<path class="holes" d="%s" fill="#8a8a8a"/>`, holes)
	}
	p.frame()
}

// appendOutline appends a square to the data of an SVG path.
func (p *picture) appendOutline(path []byte, square grid.Point) []byte {
	at, size := p.centre(square), float64(p.cellSize)
	return fmt.Appendf(path, "M%g %gh%gv%[3]gh-%[3]gz", at.x-size/2, at.y-size/2, size)
}

// routeLine draws a thin line for a full tour, and a bold one for any other route.
func (p *picture) routeLine() {
	var line, dots []byte
	for _, square := range p.route {
		at := p.centre(square)
		line = fmt.Appendf(line, " %g,%g", at.x, at.y)
		dots = fmt.Appendf(dots, "M%g %gh0", at.x, at.y)
	}
	lineWidth, dotSize := 3.5, 8.0
	if p.subject == aFullTour {
		lineWidth, dotSize = 0.5+float64(p.cellSize)/32, float64(p.cellSize)/8
	}
	p.add(`<polyline class="route" points="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linejoin="round"/>`, line[1:], navy, lineWidth)
	if !p.isNumbered() && dotSize >= 3 { // dots show where the knight lands on a straight stretch
		p.add(`<path d="%s" stroke="%s" stroke-width="%.1f" stroke-linecap="round"/>`, dots, navy, dotSize)
	}
}

// stepNumbers writes the steps that land on each square, within marks of some radius.
func (p *picture) stepNumbers(radius float64) {
	for i, m := range p.marks {
		square, pen := p.notation.Size.Point(i), ink
		numbers := p.numbers(square)
		if m.start {
			pen = paper
		}
		if m.start && p.subject == aFullTour { // its puzzle too shows where the count begins
			numbers = []int{1}
		}
		if len(numbers) == 0 {
			continue
		}
		fontSize := func(text string) int { return min(13, int(radius), int(2.7*radius)/len(text)) }
		text := label(numbers)
		if fontSize(text) < 8 { // too small to read, so show only the first landing
			text = label(numbers[:1])
		}
		p.text(p.centre(square), fontSize(text), pen, text)
	}
}
