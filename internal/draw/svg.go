package draw

import (
	"fmt"
	"strings"

	"github.com/knight/knight/table/grid"
)

// Sizes, in pixels.
const (
	side   = 56 // of a square
	border = 32
	top    = 48 // room for the title
)

const (
	ink   = "#1b2733"
	navy  = "#17406d"
	green = "#14682f"
	paper = "#ffffff"
)

// A picture is a Diagram that is being written as SVG.
type picture struct {
	*Diagram
	svg  strings.Builder
	left int // where the board starts
}

// SVG returns the diagram as a picture that needs no other file. Whatever it
// tells by colour it also tells by lightness or by shape.
func (d *Diagram) SVG() string {
	keys := d.key([...]string{listed: "dark disc:", blocked: "cross:", attacked: "red tint:", unreachable: "dash:"})
	if d.has(func(m mark) bool { return m.goal }) {
		keys = append([]string{"frame: start, ring: goal"}, keys...)
	}
	key := strings.Join(keys, ", ")
	boardWidth, bottom := d.board.Size.Width*side, top+d.board.Size.Height*side
	width, height := max(boardWidth+2*border, 9*len(d.Title)+16, 7*len(key)+16), bottom+border
	if key != "" {
		height += 24
	}
	p := &picture{Diagram: d, left: (width - boardWidth) / 2}
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="sans-serif" text-anchor="middle">`, width, height)
	p.add(`<title>%s</title>`, escape(d.Title))
	p.add(`<desc>%s</desc>`, d.description())
	p.add(`<rect width="%d" height="%d" fill="%s"/>`, width, height, paper)
	p.text(point{float64(width / 2), top / 2}, 16, ink, d.Title)

	for i := range d.marks {
		p.square(d.board.Point(i))
	}
	p.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="none" stroke="%s" stroke-width="2"/>`, p.left, top, boardWidth, bottom-top, ink)
	for x := range d.board.Size.Width {
		file, _ := d.board.Labels(grid.Point{X: x})
		p.text(point{p.centre(grid.Point{X: x}).x, float64(bottom + border/2)}, 14, ink, file)
	}
	for y := range d.board.Size.Height {
		_, rank := d.board.Labels(grid.Point{Y: y})
		p.text(point{float64(p.left - border/2), p.centre(grid.Point{Y: y}).y}, 14, ink, rank)
	}
	// Arrows go under the pieces, so that they hide none.
	for i := 1; i < len(d.route); i++ {
		p.arrow(d.route[i-1], d.route[i])
	}
	for i := range d.marks {
		p.contents(d.board.Point(i))
	}
	if key != "" {
		p.text(point{float64(width / 2), float64(height - 16)}, 13, ink, key)
	}
	p.add(`</svg>`)
	return p.svg.String()
}

// description says in words what the picture shows.
func (d *Diagram) description() string {
	var parts []string
	if len(d.route) > 0 {
		parts = append(parts, "route "+d.board.Format(d.route...))
	}
	for i, m := range d.marks {
		var facts []string
		if m.start {
			facts = append(facts, d.knight.Name(), "start")
		}
		if m.piece != 0 {
			facts = append(facts, m.piece.Name())
		}
		if m.goal {
			facts = append(facts, "goal")
		}
		if d.isMap && len(m.numbers) > 0 {
			facts = append(facts, label(m.numbers))
		}
		if m.kind != plain {
			facts = append(facts, meanings[m.kind])
		}
		if facts != nil {
			parts = append(parts, d.board.Format(d.board.Point(i))+" "+strings.Join(facts, ", "))
		}
	}
	return strings.Join(parts, "; ")
}

type point struct{ x, y float64 }

func (p *picture) centre(square grid.Point) point {
	at := p.view(square)
	return point{float64(p.left + at.X*side + side/2), float64(top + at.Y*side + side/2)}
}

func (p *picture) add(format string, args ...any) { fmt.Fprintf(&p.svg, format+"\n", args...) }

// text centres s on a point, without dominant-baseline, which some viewers lack.
func (p *picture) text(at point, size int, fill, s string) {
	p.add(`<text x="%.0f" y="%.0f" font-size="%d" fill="%s">%s</text>`, at.x, at.y+float64(size*36/100), size, fill, escape(s))
}

func escape(s string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(s)
}
