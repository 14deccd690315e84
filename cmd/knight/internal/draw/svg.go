package draw

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// MaxPictureSide is the longest side of a board that is worth a picture.
const MaxPictureSide = 100

// maxFullSizeSide is the longest side of a board whose squares are drawn at full size.
const maxFullSizeSide = 16

// Sizes in the units of a board, which are pixels unless it is shrunk to fit the page.
const (
	side      = 56  // of a square of full size
	largeSide = 800 // of a board with more than maxFullSizeSide squares along it
)

const (
	ink   = "#1b2733"
	navy  = "#17406d"
	green = "#14682f"
	paper = "#ffffff"

	// Free squares are pale enough for a pencil, and walls far darker than either.
	lightSquare, darkSquare, wall = "#fdf9ef", "#efe2c6", "#686868"
	gold                          = "#ffe45c"
)

// A picture is a Diagram that is being written as SVG.
type picture struct {
	*Diagram
	out       io.Writer
	page      page
	left, top float64 // where the board starts
	cellSize  float64 // of a square
	farthest  int     // the greatest number
}

// WriteSVG writes the diagram as a picture that needs no other file. Whatever it
// tells by colour it also tells by lightness or by shape.
func (d *Diagram) WriteSVG(out io.Writer) {
	p := &picture{Diagram: d, out: out, cellSize: side}
	if d.longerSide() > maxFullSizeSide {
		p.cellSize = float64(largeSide / d.longerSide())
	}
	for _, m := range d.marks {
		p.farthest = max(p.farthest, int(m.number))
	}
	key, drawBoard := d.svgKey(), p.markedBoard
	switch {
	case d.subject == aMap && p.cellSize < side:
		key, drawBoard = p.largeMapKey(), p.largeMap
	case d.subject == aFullTour || p.cellSize < side:
		key, drawBoard = d.lineKey(), p.lineDrawing
	}
	if d.HidesKey {
		key = nil
	}
	boardWidth, boardHeight := float64(d.notation.Size.Width)*p.cellSize, float64(d.notation.Size.Height)*p.cellSize
	p.page = newPage(boardWidth, boardHeight, d.paragraphs(), key)
	zoom := p.page.zoom
	width, height := p.page.width*zoom, p.page.height*zoom
	p.left, p.top = math.Floor((width-boardWidth)/2), math.Floor(p.page.top()*zoom)

	paperWidth, paperHeight := p.page.paperSize()
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0f %.0f" role="img" `+
		`font-family="sans-serif" text-anchor="middle">`, paperWidth, paperHeight, width, height)
	p.add(`<title>%s</title>`, escape(cmp.Or(d.name(), "Knight's board")))
	p.add(`<desc>%s</desc>`, d.description())
	p.add(`<rect width="%.0f" height="%.0f" fill="%s"/>`, width, height, paper)
	p.lines(24, p.page.above)
	p.labels()
	drawBoard()
	p.lines(p.page.top()+boardHeight/zoom+border+8, p.page.below)
	p.add(`</svg>`)
}

func (d *Diagram) longerSide() int { return max(d.notation.Size.Width, d.notation.Size.Height) }

// isRoomy reports whether the squares are large enough for a number each.
func (p *picture) isRoomy() bool { return p.cellSize >= 20 }

// markedBoard draws squares of full size, with all that is on them.
func (p *picture) markedBoard() {
	for i := range p.marks {
		p.square(p.notation.Size.Point(i))
	}
	p.frame()
	// Arrows go under the pieces, so that they hide none.
	for i := 1; i < len(p.route); i++ {
		p.arrow(p.route[i-1], p.route[i])
	}
	for i := range p.marks {
		p.contents(p.notation.Size.Point(i))
	}
}

func (p *picture) frame() {
	p.add(`<rect x="%g" y="%g" width="%g" height="%g" fill="none" stroke="%s" stroke-width="2"/>`,
		p.left, p.top, float64(p.notation.Size.Width)*p.cellSize, float64(p.notation.Size.Height)*p.cellSize, ink)
}

func (d *Diagram) svgKey() []string {
	listed := "dark circle:"
	if d.subject == aCollection {
		listed = "star:"
	}
	keys := d.key(listed, [...]string{blocked: "cross:", attacked: "stripes:", unreachable: "dash:"})
	start := "knight: start"
	if d.has(func(m mark) bool { return m.piece.Kind() == 'N' }) {
		start = "knight in a box: start"
	}
	if d.has(func(m mark) bool { return m.goal }) {
		keys = slices.Insert(keys, 0, start, "flag: goal")
	} else if d.subject == aCollection || d.puzzle {
		keys = slices.Insert(keys, 0, start)
	}
	return keys
}

// description says in words what the picture shows.
func (d *Diagram) description() string {
	var parts []string
	if len(d.route) > 0 {
		parts = append(parts, "route "+d.notation.Format(d.route...))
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
		if m.listed {
			facts = append(facts, d.listedMeaning())
		}
		if d.subject == aMap && m.number != route.None {
			facts = append(facts, strconv.Itoa(int(m.number)))
		}
		if m.kind != plain {
			facts = append(facts, meanings[m.kind])
		}
		if facts != nil {
			parts = append(parts, d.notation.Format(d.notation.Size.Point(i))+" "+strings.Join(facts, ", "))
		}
	}
	return strings.Join(parts, "; ")
}

type point struct{ x, y float64 }

func (p *picture) centre(square grid.Point) point {
	at := p.view(square)
	return point{p.left + (float64(at.X)+0.5)*p.cellSize, p.top + (float64(at.Y)+0.5)*p.cellSize}
}

func (p *picture) add(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

// text centres s on a point, without dominant-baseline, which some viewers lack.
func (p *picture) text(at point, size float64, fill, s string) { p.textWith("", at, size, fill, s) }

// textWith is text with more attributes, each after a blank.
func (p *picture) textWith(attributes string, at point, size float64, fill, s string) {
	p.add(`<text x="%.4g" y="%.4g" font-size="%.3g" fill="%s"%s>%s</text>`,
		at.x, at.y+size*0.36, size, fill, attributes, escape(s))
}

func escape(s string) string {
	s = strings.ReplaceAll(s, "&", "&amp;")
	return strings.ReplaceAll(strings.ReplaceAll(s, "<", "&lt;"), ">", "&gt;")
}
