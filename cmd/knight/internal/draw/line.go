package draw

import "fmt"

// This file draws a full tour, whose arrows and numbers would be a thicket, as one thin line.

// lineDrawingSize is the most pixels that the board takes either way.
const lineDrawingSize = 1000

func (d *Diagram) isLineDrawing() bool { return d.subject == aFullTour && !d.puzzle }

func (d *Diagram) isOpen() bool { return d.route[0] != d.route[len(d.route)-1] }

func (d *Diagram) lineKey() string {
	key := "large dot: start"
	if d.isOpen() {
		key += ", ring: end"
	}
	if d.has(func(m mark) bool { return m.kind == blocked }) {
		key += ", grey: blocked"
	}
	return key
}

// isRoomy reports whether the squares are large enough for labels, colours and dots to help.
func (p *picture) isRoomy() bool { return p.cellSize >= 24 }

func (p *picture) lineDrawing() {
	size := float64(p.cellSize)
	var dark, holes, line, dots []byte
	for i, m := range p.marks {
		at := p.centre(p.board.Size.Point(i))
		square := fmt.Appendf(nil, "M%g %gh%gv%[3]gh-%[3]gz", at.x-size/2, at.y-size/2, size)
		if m.kind == blocked {
			holes = append(holes, square...)
		} else if isDark(p.board.Size.Point(i)) {
			dark = append(dark, square...)
		}
	}
	for _, square := range p.route {
		at := p.centre(square)
		line = fmt.Appendf(line, " %g,%g", at.x, at.y)
		dots = fmt.Appendf(dots, "M%g %gh0", at.x, at.y)
	}
	p.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="#fdf9ef"/>`, p.left, p.top, p.board.Size.Width*p.cellSize, p.board.Size.Height*p.cellSize)
	if p.isRoomy() {
		p.add(`<path d="%s" fill="#efe2c6"/>`, dark)
	}
	if holes != nil {
		p.add(`<path class="holes" d="%s" fill="#8a8a8a"/>`, holes)
	}
	p.frame()
	p.add(`<polyline class="tour" points="%s" fill="none" stroke="%s" stroke-width="%.1f" stroke-linejoin="round"/>`, line[1:], navy, 0.5+size/32)
	if p.isRoomy() { // dots show where the knight lands on a straight stretch
		p.add(`<path d="%s" stroke="%s" stroke-width="%.1f" stroke-linecap="round"/>`, dots, navy, size/8)
	}

	radius := max(size/6, 6)
	start, end := p.centre(p.route[0]), p.centre(p.route[len(p.route)-1])
	p.add(`<circle class="start" cx="%g" cy="%g" r="%.1f" fill="#b3261e" stroke="%s" stroke-width="2"/>`, start.x, start.y, radius+1, paper)
	if p.isOpen() {
		p.add(`<circle class="end" cx="%g" cy="%g" r="%.1f" fill="%s" stroke="#b3261e" stroke-width="3"/>`, end.x, end.y, radius-1, paper)
	}
}
