package draw

import (
	"fmt"
	"strings"

	"github.com/knight/knight/table"
)

// Sizes, in pixels.
const (
	side   = 56 // of a square
	border = 32
	top    = 48 // room for the title
	width  = 8*side + 2*border
	radius = 15 // of the disc that holds a step's number
)

const (
	ink   = "#1b2733"
	navy  = "#17406d"
	paper = "#ffffff"
)

// SVG returns the board as a picture that needs no other file. Whatever it
// tells by colour it also tells by lightness or by shape.
func (b *Board) SVG() string {
	key := b.key(map[kind]string{listed: "dark disc:", blocked: "cross:", unreachable: "dash:"})
	height := top + 8*side + border
	if key != "" {
		height += 24
	}
	c := &canvas{}
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="sans-serif" text-anchor="middle">`, width, height)
	c.add(`<title>%s</title>`, escape(b.title))
	c.add(`<desc>%s</desc>`, b.description())
	c.add(`<rect width="%d" height="%d" fill="%s"/>`, width, height, paper)
	c.text(point{width / 2, top / 2}, 16, ink, b.title)

	for s := range table.H8 + 1 {
		c.square(b, s)
	}
	c.add(`<rect x="%d" y="%d" width="%d" height="%[3]d" fill="none" stroke="%s"/>`, border, top, 8*side, ink)
	for i := range 8 {
		diagonal := centre(table.NewSquare(i, i))
		c.text(point{diagonal.x, top + 8*side + border/2}, 14, ink, string(rune('a'+i)))
		c.text(point{border / 2, diagonal.y}, 14, ink, string(rune('1'+i)))
	}
	for i := 1; i < len(b.route); i++ {
		c.arrow(b, b.route[i-1], b.route[i])
	}
	for s := range table.H8 + 1 {
		if k := b.marks[s].kind; k == step || k == listed {
			c.disc(b, s)
		}
	}
	if key != "" {
		c.text(point{width / 2, float64(height - 16)}, 13, ink, key)
	}
	c.add(`</svg>`)
	return c.String()
}

// description says in words what the picture shows.
func (b *Board) description() string {
	var parts []string
	if len(b.route) > 0 {
		parts = append(parts, "route "+strings.Trim(fmt.Sprint(b.route), "[]"))
	}
	for s := range table.H8 + 1 {
		if m := b.marks[s]; m.kind == distance {
			parts = append(parts, s.String()+" "+m.label())
		} else if meaning := meanings[m.kind]; meaning != "" {
			parts = append(parts, s.String()+" "+meaning)
		}
	}
	return strings.Join(parts, ", ")
}

type point struct{ x, y float64 }

func centre(s table.Square) point {
	return point{float64(border + s.File()*side + side/2), float64(top + (7-s.Rank())*side + side/2)}
}

type canvas struct{ strings.Builder }

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

// text centres s on a point, without dominant-baseline, which some viewers lack.
func (c *canvas) text(at point, size int, fill, s string) {
	c.add(`<text x="%.0f" y="%.0f" font-size="%d" fill="%s">%s</text>`, at.x, at.y+float64(size*36/100), size, fill, escape(s))
}

func escape(s string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(s)
}
