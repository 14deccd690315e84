package draw

// This file draws a route as one line on a plain board. That is for a full tour, whose
// arrows would be a thicket, and for a board too large for squares of full size.

import (
	"fmt"
	"slices"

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

func (d *Diagram) lineKey() []string {
	parts := []string{"filled dot: start"}
	if _, ok := d.end(); ok {
		parts = append(parts, "thick ring: end")
	}
	listed := "diamond:"
	if d.subject == aCollection {
		listed = "star:"
	}
	return append(parts, d.key(listed, [len(meanings)]string{blocked: "grey:"})...)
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
	radius := min(p.cellSize/2, 16) // of a mark, which stays within its square
	for i, m := range p.marks {
		square := p.notation.Size.Point(i)
		switch {
		case m.start || m.goal:
		case m.listed:
			p.listedSquare(square)
		case m.number != route.None && p.isNumbered():
			p.plate(square, min(radius, 15), paper, navy, 1)
		}
	}
	if !p.isNumbered() { // the two ends must be found, however small the squares are
		radius = max(p.cellSize/2, 7)
		if p.subject == aFullTour {
			radius = max(p.cellSize/6, 6)
		}
	}
	p.plate(p.start, radius, red, paper, 1)
	if end, ok := p.end(); ok {
		p.plate(end, radius, paper, red, max(radius/5, 2))
	}
	if p.isNumbered() {
		p.stepNumbers(radius)
	}
}

// plate draws the disc under a square's numbers, with its edge. For several, it fills the square.
func (p *picture) plate(square grid.Point, radius float64, fill, pen string, edge float64) {
	class := "step"
	if square == p.start {
		class = "start"
	} else if pen == red {
		class = "end"
	}
	at, corner := p.centre(square), radius
	if p.isNumbered() && len(p.numbers(square)) > 1 {
		radius, corner = min(p.cellSize/2, 18), 3
	}
	radius -= edge / 2
	p.add(`<rect class="%s" x="%.4g" y="%.4g" width="%.3g" height="%.3[4]g" rx="%.3g" fill="%s" stroke="%s" stroke-width="%.2g"/>`,
		class, at.x-radius, at.y-radius, 2*radius, corner, fill, pen, edge)
}

// listedSquare draws a target's star, or a listed square's diamond. With numbers, that takes
// the upper half of the square, and they the lower.
func (p *picture) listedSquare(square grid.Point) {
	at, radius, fill := p.centre(square), 0.45*p.cellSize, gold
	hasNumbers := p.isNumbered() && len(p.numbers(square)) > 0
	if hasNumbers || !p.isRoomy() { // a small shape shows best if it is dark on a bright square
		p.add(`<rect x="%g" y="%g" width="%g" height="%[3]g" fill="%s" stroke="%s" stroke-width="0.7"/>`,
			at.x-p.cellSize/2, at.y-p.cellSize/2, p.cellSize, gold, ink)
		fill = ink
	}
	if hasNumbers {
		at.y -= 0.22 * p.cellSize
		radius = 0.23 * p.cellSize
	}
	if p.subject == aCollection {
		p.star(at, radius, fill)
		return
	}
	p.add(`<path class="diamond" d="M%.4g %.4gl%.3g %.3[3]gl-%.3[3]g %.3[3]gl-%.3[3]g -%.3[3]gz" fill="%s" stroke="%s" stroke-width="%.2g"/>`,
		at.x, at.y-radius, radius, fill, ink, radius/10)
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
	size := p.notation.Size
	p.add(`<rect x="%g" y="%g" width="%g" height="%g" fill="%s"/>`, p.left, p.top, float64(size.Width)*p.cellSize, float64(size.Height)*p.cellSize, lightSquare)
	if p.isRoomy() || p.subject != aFullTour { // a fine chequer would blur a line that fills the board
		p.add(`<path d="%s" fill="%s"/>`, dark, darkSquare)
	}
	if holes != nil {
		p.add(`<path class="holes" d="%s" fill="%s"/>`, holes, wall)
	}
	p.frame()
}

// appendOutline appends a square to the data of an SVG path.
func (p *picture) appendOutline(path []byte, square grid.Point) []byte {
	at, size := p.centre(square), p.cellSize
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
		lineWidth, dotSize = 0.5+p.cellSize/32, p.cellSize/8
	}
	if p.has(func(m mark) bool { return m.kind == blocked }) { // a pale edge keeps the line in sight over a wall
		p.add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linejoin="round"/>`, line[1:], lightSquare, 1.6*lineWidth)
	}
	p.add(`<polyline class="route" points="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linejoin="round"/>`, line[1:], navy, lineWidth)
	if !p.isNumbered() && dotSize >= 3 { // dots show where the knight lands on a straight stretch
		p.add(`<path d="%s" stroke="%s" stroke-width="%.1f" stroke-linecap="round"/>`, dots, navy, dotSize)
	}
}

// stepNumbers writes every step that lands on each square, within marks of some radius.
func (p *picture) stepNumbers(radius float64) {
	for i, m := range p.marks {
		square, pen := p.notation.Size.Point(i), ink
		at, numbers := p.centre(square), p.numbers(square)
		if m.start {
			pen = paper
		}
		if m.start && p.subject == aFullTour { // its puzzle too shows where the count begins
			numbers = []int{1}
		}
		width, height := 1.7*radius, 1.3*radius // the room for them
		switch {
		case m.listed && !m.start && !m.goal:
			at.y += 0.24 * p.cellSize
			width, height = 0.95*p.cellSize, 0.5*p.cellSize
		case len(numbers) > 1:
			width, height = 1.75*radius, 1.8*radius
		}
		p.fittedNumbers(at, width, height, pen, numbers)
	}
}

// fittedNumbers writes numbers in a box round a point, on as many lines as makes them largest.
func (p *picture) fittedNumbers(at point, width, height float64, pen string, numbers []int) {
	var best []string
	bestSize := 0.0
	for perLine := len(numbers); perLine > 0; perLine-- {
		var lines []string
		size := 13.0
		for some := range slices.Chunk(numbers, perLine) {
			lines = append(lines, label(some))
			size = min(size, 100*width/float64(textWidth(label(some), 100)))
		}
		if size = min(size, height/float64(len(lines))); size > bestSize {
			best, bestSize = lines, size
		}
	}
	for i, text := range best {
		p.text(point{at.x, at.y + bestSize*float64(2*i+1-len(best))/2}, bestSize, pen, text)
	}
}
