package draw

import (
	"fmt"
	"math"
	"slices"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// square draws a square's colour, and the marks that lie under arrows and pieces.
func (p *picture) square(square grid.Point) {
	m, at := p.at(square), p.centre(square)
	fills, edge := [2]string{lightSquare, darkSquare}, "" // light and dark
	switch {
	case m.kind == blocked:
		fills = [2]string{wall, wall}
	case m.kind == attacked:
		fills = [2]string{"#f0b9a8", "#dc9684"}
	case m.kind == unreachable:
		fills = [2]string{"#e4e4e4", "#e4e4e4"}
	case m.start:
		fills = [2]string{"#f7ec74", "#f7ec74"}
	case p.subject == aMap && m.number != route.None && m.piece == 0:
		fill, _ := heat(int(m.number), p.farthest)
		fills = [2]string{fill, fill}
	}
	if p.subject == aMap {
		edge = ` stroke="` + paper + `"`
	}
	fill := fills[0]
	if isDark(square) {
		fill = fills[1]
	}
	p.add(`<rect x="%.0f" y="%.0f" width="%d" height="%[3]d" fill="%s"%s/>`, at.x-side/2, at.y-side/2, side, fill, edge)
	if m.kind == attacked {
		p.hatch(at)
	}
	switch {
	case m.start: // the frame tells this knight from the others in greyscale
		p.add(`<rect x="%.0f" y="%.0f" width="%d" height="%[3]d" fill="none" stroke="%s" stroke-width="3"/>`, at.x-side/2+2, at.y-side/2+2, side-4, navy)
	case m.goal:
		p.add(`<circle cx="%.0f" cy="%.0f" r="25" fill="#d9f0cf" stroke="%s" stroke-width="4"/>`, at.x, at.y, green)
	case m.kind == blocked:
		p.add(`<path d="M%.0f %.0fl28 28m0 -28l-28 28" stroke="%s" stroke-width="4"/>`, at.x-14, at.y-14, paper)
	case m.kind == unreachable:
		p.add(`<path d="M%.0f %.0fh16" stroke="%s" stroke-width="2"/>`, at.x-8, at.y, ink)
	}
}

// contents draws what stands on a square, and its numbers.
func (p *picture) contents(square grid.Point) {
	m, at := p.at(square), p.centre(square)
	numbers := p.numbers(square)
	switch {
	case m.start:
		p.piece(at, p.knight)
		numbers = numbers[min(1, len(numbers)):] // the knight stands for the 0
	case m.piece != 0:
		p.piece(at, m.piece)
		corner := point{at.x - side/2 + 11, at.y + side/2 - 11} // opposite the badge
		if m.goal {
			p.add(`<circle cx="%.0f" cy="%.0f" r="10" fill="%s" stroke="%s"/>`, corner.x, corner.y, paper, green)
			p.flag(corner, 0.42)
		} else if m.listed {
			p.star(corner, 9.5, gold)
		}
	case m.goal:
		p.flag(at, 1)
	case m.listed && p.subject == aCollection:
		p.star(point{at.x, at.y + 2}, 23, gold)
	case p.subject == aMap && len(numbers) > 0:
		_, pen := heat(numbers[0], p.farthest)
		p.text(at, min(22, 72/float64(len(label(numbers)))), pen, label(numbers))
		return
	case len(numbers) > 0 || m.listed:
		p.disc(square)
		return
	}
	if len(numbers) > 0 {
		p.badge(at, label(numbers))
	}
}

// hatch draws slanting lines across a square. They join up with those of its neighbours.
func (p *picture) hatch(at point) {
	var lines []byte
	for offset := 7.0; offset < side; offset += 14 {
		lines = fmt.Appendf(lines, "M%.0f %.0fl%.0f -%.0[3]f", at.x-side/2, at.y-side/2+offset, offset)
		lines = fmt.Appendf(lines, "M%.0f %.0fl-%.0f %.0[3]f", at.x+side/2, at.y+side/2-offset, offset)
	}
	p.add(`<path class="hatching" d="%s" stroke="#8c2f22" stroke-width="1.5"/>`, lines)
}

// star draws a star of five points.
func (p *picture) star(at point, radius float64, fill string) {
	edge := min(160/radius, 17) // in hundredths of the radius
	p.add(`<path class="star" transform="translate(%.4g %.4g) scale(%.3f)" fill="%s" stroke="%s" stroke-width="%.0f" stroke-linejoin="round" `+
		`d="M0 -100L26 -36L95 -31L43 14L59 81L0 45L-59 81L-43 14L-95 -31L-26 -36z"/>`, at.x, at.y, radius/100, fill, ink, edge)
}

func (p *picture) flag(at point, scale float64) {
	p.add(`<path transform="translate(%.0f %.0f) scale(%g)" d="M-8 16v-30l21 8l-21 8" fill="%s" stroke="%[4]s" stroke-width="3" `+
		`stroke-linejoin="round" stroke-linecap="round"/>`, at.x, at.y, scale, green)
}

// heat returns a fill that darkens steadily with the distance, and a pen that shows on it.
func heat(moves, farthest int) (fill, pen string) {
	ramp := [...][3]int{{255, 253, 225}, {200, 232, 185}, {115, 195, 190}, {45, 125, 180}, {25, 45, 110}}
	farthest = max(farthest, 1)
	along := moves * (len(ramp) - 1)
	i := min(along/farthest, len(ramp)-2)
	var rgb [3]int
	for k := range rgb {
		rgb[k] = ramp[i][k] + (ramp[i+1][k]-ramp[i][k])*(along-i*farthest)/farthest
	}
	pen = "#000000"
	if luma := (299*rgb[0] + 587*rgb[1] + 114*rgb[2]) / 1000; luma < 112 {
		pen = paper
	}
	return fmt.Sprintf("#%02x%02x%02x", rgb[0], rgb[1], rgb[2]), pen
}

// arrow draws one move.
func (p *picture) arrow(from, to grid.Point) {
	const shaft, head, headLength = 2.2, 7, 14
	start, stop := p.centre(from), p.centre(to)
	length := side * math.Sqrt(5)
	dx, dy := (stop.x-start.x)/length, (stop.y-start.y)/length
	shift := 0.0 // a move that is also made the other way keeps to its right
	if slices.ContainsFunc(p.numbers(to), func(n int) bool { return slices.Contains(p.numbers(from), n+1) }) {
		shift = 6
	}
	at := func(along, across float64) string {
		return fmt.Sprintf("%.1f %.1f", start.x+dx*along-dy*(across+shift), start.y+dy*along+dx*(across+shift))
	}
	tip := length - float64(p.radius(to)) - 1
	p.add(`<path class="arrow" d="M%sL%sL%sL%sL%sL%sL%sz" fill="%s" stroke="#ffffff" stroke-width="0.8"/>`, at(0, -shaft), at(tip-headLength, -shaft), at(tip-headLength, -head),
		at(tip, 0), at(tip-headLength, head), at(tip-headLength, shaft), at(0, shaft), "#2563ad")
}

// radius is how much of a square its mark takes. A disc grows with the steps that it holds.
func (d *Diagram) radius(square grid.Point) int {
	switch m := d.at(square); {
	case m.listed && m.piece != 0: // an arrow stops short of the star and the badge
		return side/2 + 2
	case m.start || m.goal || m.piece != 0:
		return side/2 - 2
	case m.listed && d.subject == aCollection:
		return 21
	}
	numbers := d.numbers(square)
	return min(max(15+5*(len(numbers)-1), 15, 4*len(label(numbers[:min(2, len(numbers))]))), side/2-1)
}

// disc draws the numbers of the steps that land on a square, two to a line if there are many.
func (p *picture) disc(square grid.Point) {
	at, numbers := p.centre(square), p.numbers(square)
	fill, pen := paper, ink
	if p.at(square).listed {
		fill, pen = navy, paper
	}
	p.add(`<circle cx="%.0f" cy="%.0f" r="%d" fill="%s" stroke="%s" stroke-width="2"/>`, at.x, at.y, p.radius(square), fill, navy)
	size := 15.0
	if len(numbers) > 1 || len(label(numbers)) > 2 {
		size = 12
	}
	lines := slices.Collect(slices.Chunk(numbers, 2))
	for i, numbers := range lines {
		p.text(point{at.x, at.y + size*float64(2*i+1-len(lines))/2}, size, pen, label(numbers))
	}
}

// badge draws numbers in the top right corner of a square. It stays within the square, and
// clear of the frames of the board and of the start.
func (p *picture) badge(at point, text string) {
	const height, inset = 15, 4
	const room = side - 2*inset
	width := float64(min(height+6*(len(text)-1), room))
	centre := point{at.x + side/2 - inset - width/2, at.y - side/2 + inset + height/2.0}
	p.add(`<rect class="badge" x="%.1f" y="%.1f" width="%.0f" height="%d" rx="%d" fill="%s" stroke="%s" stroke-width="1.2"/>`,
		centre.x-width/2, centre.y-height/2.0, width, height, height/2, paper, navy)
	p.text(centre, min(12, 7*room/4/float64(len(text))), ink, text)
}
