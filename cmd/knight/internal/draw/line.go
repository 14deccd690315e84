package draw

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// This file draws a full tour as one thin line, because arrows would be a thicket.

const (
	lineDrawingSize = 1000 // the most pixels that the board takes either way
	maxNumberedSide = 12   // on a larger board, a full tour's steps get no numbers
	red             = "#b3261e"
)

func (d *Diagram) isLineDrawing() bool { return d.subject == aFullTour }

// end returns the square that gets a ring: the goal, or else where an open tour stops.
func (d *Diagram) end() (square grid.Point, ok bool) {
	if i := slices.IndexFunc(d.marks, func(m mark) bool { return m.goal }); i >= 0 {
		return d.board.Size.Point(i), true
	}
	if len(d.route) == 0 {
		return square, false
	}
	last := d.route[len(d.route)-1]
	return last, last != d.start
}

func (d *Diagram) lineKey() string {
	key := "solid dot: start"
	if _, ok := d.end(); ok {
		key += ", ring: end"
	}
	if d.has(func(m mark) bool { return m.kind == blocked }) {
		key += ", grey: blocked"
	}
	return key
}

// isRoomy reports whether the squares are large enough for labels, colours and dots to help.
func (p *picture) isRoomy() bool { return p.cellSize >= 24 }

func (p *picture) isNumbered() bool {
	return max(p.board.Size.Width, p.board.Size.Height) <= maxNumberedSide
}

func (p *picture) lineDrawing() {
	p.plainBoard()
	if len(p.route) > 0 {
		p.routeLine()
	}
	radius := max(float64(p.cellSize)/6, 6)
	if p.isNumbered() {
		radius = 16
		for _, square := range p.route {
			at := p.centre(square)
			p.add(`<circle cx="%g" cy="%g" r="13" fill="%s" stroke="%s"/>`, at.x, at.y, paper, navy)
		}
	}
	at := p.centre(p.start)
	p.add(`<circle class="start" cx="%g" cy="%g" r="%.1f" fill="%s" stroke="%s" stroke-width="2"/>`, at.x, at.y, radius+1, red, paper)
	if end, ok := p.end(); ok {
		at := p.centre(end)
		p.add(`<circle class="end" cx="%g" cy="%g" r="%.1f" fill="%s" stroke="%s" stroke-width="3.5"/>`, at.x, at.y, radius-1, paper, red)
	}
	if p.isNumbered() {
		p.stepNumbers()
	}
}

// plainBoard draws the squares in pale colours, and the blocked ones in grey.
func (p *picture) plainBoard() {
	var dark, holes []byte
	for i, m := range p.marks {
		square := p.board.Size.Point(i)
		if m.kind == blocked {
			holes = p.appendOutline(holes, square)
		} else if isDark(square) {
			dark = p.appendOutline(dark, square)
		}
	}
	p.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="#fdf9ef"/>`, p.left, p.top, p.board.Size.Width*p.cellSize, p.board.Size.Height*p.cellSize)
	if p.isRoomy() {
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

func (p *picture) routeLine() {
	size := float64(p.cellSize)
	var line, dots []byte
	for _, square := range p.route {
		at := p.centre(square)
		line = fmt.Appendf(line, " %g,%g", at.x, at.y)
		dots = fmt.Appendf(dots, "M%g %gh0", at.x, at.y)
	}
	p.add(`<polyline class="tour" points="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linejoin="round"/>`, line[1:], navy, 0.5+size/32)
	if p.isRoomy() && !p.isNumbered() { // dots show where the knight lands on a straight stretch
		p.add(`<path d="%s" stroke="%s" stroke-width="%.1f" stroke-linecap="round"/>`, dots, navy, size/8)
	}
}

// stepNumbers writes each square's step. A puzzle gives away only the first.
func (p *picture) stepNumbers() {
	for i, m := range p.marks {
		at := p.centre(p.board.Size.Point(i))
		if m.start {
			p.text(at, 13, paper, "1")
		} else if m.number != route.None {
			p.text(at, 13, ink, strconv.Itoa(int(m.number)))
		}
	}
}
