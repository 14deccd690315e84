package draw

import (
	"fmt"
	"math"
	"slices"

	"github.com/knight/knight/table/grid"
)

// square draws a square's colour, and the marks that lie under arrows and pieces.
func (p *picture) square(square grid.Point) {
	m, at := p.at(square), p.centre(square)
	fills, edge := [2]string{"#f3e6cc", "#c9a87c"}, "" // light and dark
	switch {
	case m.kind == blocked:
		fills = [2]string{"#9a9a9a", "#8a8a8a"}
	case m.kind == attacked:
		fills = [2]string{"#d4705f", "#bb5546"} // both darker than a dark square
	case m.kind == unreachable:
		fills = [2]string{"#e4e4e4", "#e4e4e4"}
	case m.start:
		fills = [2]string{"#f7ec74", "#e3cf45"}
	case p.isMap && len(m.numbers) > 0 && m.piece == 0:
		fill, _ := heat(m.numbers[0], p.farthest())
		fills = [2]string{fill, fill}
	}
	if p.isMap {
		edge = ` stroke="` + paper + `"`
	}
	if isDark(square) {
		fills[0] = fills[1]
	}
	p.add(`<rect x="%.0f" y="%.0f" width="%d" height="%[3]d" fill="%s"%s/>`, at.x-side/2, at.y-side/2, side, fills[0], edge)
	switch {
	case m.start: // the frame tells this knight from the others in greyscale
		p.add(`<rect x="%.0f" y="%.0f" width="%d" height="%[3]d" fill="none" stroke="%s" stroke-width="3"/>`, at.x-side/2+2, at.y-side/2+2, side-4, navy)
	case m.goal:
		p.add(`<circle cx="%.0f" cy="%.0f" r="25" fill="#d9f0cf" stroke="%s" stroke-width="4"/>`, at.x, at.y, green)
	case m.kind == blocked:
		p.add(`<path d="M%.0f %.0fl28 28m0 -28l-28 28" stroke="%s" stroke-width="4"/>`, at.x-14, at.y-14, ink)
	case m.kind == unreachable:
		p.add(`<path d="M%.0f %.0fh16" stroke="%s" stroke-width="2"/>`, at.x-8, at.y, ink)
	}
}

// contents draws what stands on a square, and its numbers.
func (p *picture) contents(square grid.Point) {
	m, at := p.at(square), p.centre(square)
	numbers := m.numbers
	switch {
	case m.start:
		p.piece(at, p.knight)
		numbers = numbers[min(1, len(numbers)):] // the knight stands for the 0
	case m.piece != 0:
		p.piece(at, m.piece)
	case m.goal:
		p.add(`<path d="M%.0f %.0fv-30l21 8l-21 8" fill="%s" stroke="%[3]s" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"/>`,
			at.x-8, at.y+16, green)
	case p.isMap && len(numbers) > 0:
		_, pen := heat(numbers[0], p.farthest())
		p.text(at, 22, pen, label(numbers))
		return
	case len(numbers) > 0 || m.kind == listed:
		p.disc(at, m)
		return
	}
	if len(numbers) > 0 {
		p.badge(at, label(numbers))
	}
}

func (d *Diagram) farthest() (moves int) {
	for _, m := range d.marks {
		if len(m.numbers) > 0 {
			moves = max(moves, m.numbers[0])
		}
	}
	return moves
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
	if pen = "#000000"; 299*rgb[0]+587*rgb[1]+114*rgb[2] < 112_000 {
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
	if slices.ContainsFunc(p.at(to).numbers, func(n int) bool { return slices.Contains(p.at(from).numbers, n+1) }) {
		shift = 6
	}
	at := func(along, across float64) string {
		return fmt.Sprintf("%.1f %.1f", start.x+dx*along-dy*(across+shift), start.y+dy*along+dx*(across+shift))
	}
	tip := length - float64(p.at(to).radius()) - 1
	p.add(`<path class="arrow" d="M%sL%sL%sL%sL%sL%sL%sz" fill="%s"/>`, at(0, -shaft), at(tip-headLength, -shaft), at(tip-headLength, -head),
		at(tip, 0), at(tip-headLength, head), at(tip-headLength, shaft), at(0, shaft), "#2563ad")
}

// radius is how much of a square its mark takes. A disc grows with the steps that it holds.
func (m *mark) radius() int {
	if m.start || m.goal {
		return side/2 - 2
	}
	return min(15+5*max(len(m.numbers)-1, 0), side/2-1)
}

// disc draws the numbers of the steps that land on a square, two to a line if there are many.
func (p *picture) disc(at point, m *mark) {
	fill, pen := paper, ink
	if m.kind == listed {
		fill, pen = navy, paper
	}
	p.add(`<circle cx="%.0f" cy="%.0f" r="%d" fill="%s" stroke="%s" stroke-width="2"/>`, at.x, at.y, m.radius(), fill, navy)
	size := 15
	if len(m.numbers) > 1 || len(label(m.numbers)) > 2 {
		size = 12
	}
	lines := slices.Collect(slices.Chunk(m.numbers, 2))
	for i, numbers := range lines {
		p.text(point{at.x, at.y + float64(size*(2*i+1-len(lines))/2)}, size, pen, label(numbers))
	}
}

// badge draws numbers in the top right corner of a square, clear of what stands on it.
func (p *picture) badge(at point, text string) {
	const height = 16
	width := float64(height + 6*(len(text)-1))
	centre := point{at.x + side/2 - height/2 + 1, at.y - side/2 + height/2 - 1}
	p.add(`<rect x="%.0f" y="%.0f" width="%.0f" height="%d" rx="%d" fill="%s" stroke="%s" stroke-width="1.5"/>`,
		centre.x-width/2, centre.y-height/2, width, height, height/2, paper, navy)
	p.text(centre, 12, ink, text)
}
