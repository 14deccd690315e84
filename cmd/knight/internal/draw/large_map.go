package draw

// This file draws the map of a board that is too large for squares of full size.

import (
	"fmt"
	"strconv"

	"github.com/knight/knight/internal/route"
)

func (p *picture) largeMapKey() []string {
	parts := []string{"filled dot: start", fmt.Sprintf("darker: more moves, up to %d", p.farthest)}
	return append(parts, p.key("", [len(meanings)]string{blocked: "cross:", unreachable: "dash:"})...)
}

func (p *picture) largeMap() {
	rings := make([][]byte, p.farthest+1) // the squares at each distance, as an SVG path
	var holes, strokes []byte
	arm := p.cellSize / 4
	for i, m := range p.marks {
		square := p.notation.Size.Point(i)
		switch at := p.centre(square); m.kind {
		case blocked:
			holes = p.appendOutline(holes, square)
			strokes = fmt.Appendf(strokes, "M%g %gl%g %[3]gm0 -%[3]gl-%[3]g %[3]g", at.x-arm, at.y-arm, 2*arm)
		case unreachable:
			strokes = fmt.Appendf(strokes, "M%g %gh%g", at.x-arm, at.y, 2*arm)
		default:
			rings[m.number] = p.appendOutline(rings[m.number], square)
		}
	}
	for moves, ring := range rings {
		fill, _ := heat(moves, p.farthest)
		p.add(`<path d="%s" fill="%s" shape-rendering="crispEdges"/>`, ring, fill)
	}
	if strokes != nil {
		p.add(`<path class="holes" d="%s" fill="#b4b4b4"/>`, holes)
		p.add(`<path d="%s" stroke="%s" stroke-width="%.1f"/>`, strokes, ink, arm/3)
	}
	p.frame()
	for i, m := range p.marks {
		if p.isRoomy() && m.number != route.None && !m.start {
			_, pen := heat(int(m.number), p.farthest)
			p.text(p.centre(p.notation.Size.Point(i)), p.cellSize/2, pen, strconv.Itoa(int(m.number)))
		}
	}
	p.plate(p.start, max(1.8*arm, 7), red, paper, 2)
}
