package draw

import (
	"fmt"
	"io"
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

// Sizes, in pixels.
const (
	side     = 56  // of a square of full size
	pageSize = 800 // of a large board; on a page, the captions are then still easy to read
	border   = 32
	margin   = 8 // beside the title and the key

	titleSize, subtitleSize, keySize = 16, 14, 13
	lineHeight                       = 20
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
	out       io.Writer
	left, top int // where the board starts
	cellSize  int // of a square
	farthest  int // the greatest number
}

// WriteSVG writes the diagram as a picture that needs no other file. Whatever it
// tells by colour it also tells by lightness or by shape.
func (d *Diagram) WriteSVG(out io.Writer) {
	p := &picture{Diagram: d, out: out, cellSize: side}
	if d.longerSide() > maxFullSizeSide {
		p.cellSize = pageSize / d.longerSide()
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
	boardWidth, boardHeight := d.notation.Size.Width*p.cellSize, d.notation.Size.Height*p.cellSize
	widestText := max(textWidth(d.Title, titleSize), textWidth(d.Subtitle, subtitleSize), textWidth(key, keySize))
	width := max(boardWidth+2*border, min(widestText+2*margin, 8*side+2*border))
	titleLines, keyLines := wrap(d.Title, titleSize, width-2*margin), wrap(key, keySize, width-2*margin)
	var subtitleLines []string
	if d.Subtitle != "" {
		subtitleLines = wrap(d.Subtitle, subtitleSize, width-2*margin)
	}
	p.left = (width - boardWidth) / 2
	p.top = 28 + lineHeight*(len(titleLines)+len(subtitleLines))
	bottom := p.top + boardHeight + border
	height := bottom
	if key != "" {
		height += lineHeight*len(keyLines) + 4
	}

	p.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="sans-serif" text-anchor="middle">`, width, height)
	p.add(`<title>%s</title>`, escape(d.Title))
	p.add(`<desc>%s</desc>`, d.description())
	p.add(`<rect width="%d" height="%d" fill="%s"/>`, width, height, paper)
	p.lines(point{float64(width / 2), 24}, titleSize, titleLines)
	p.lines(point{float64(width / 2), float64(26 + lineHeight*len(titleLines))}, subtitleSize, subtitleLines)
	p.labels(bottom - border/2)
	drawBoard()
	p.lines(point{float64(width / 2), float64(bottom + 8)}, keySize, keyLines)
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
	p.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="none" stroke="%s" stroke-width="2"/>`,
		p.left, p.top, p.notation.Size.Width*p.cellSize, p.notation.Size.Height*p.cellSize, ink)
}

func (d *Diagram) svgKey() string {
	listed := "dark disc:"
	if d.subject == aCollection {
		listed = "star:"
	}
	keys := d.key(listed, [...]string{blocked: "cross:", attacked: "hatching:", unreachable: "dash:"})
	if d.has(func(m mark) bool { return m.goal }) {
		keys = slices.Insert(keys, 0, "frame: start, ring: goal")
	} else if d.subject == aCollection {
		keys = slices.Insert(keys, 0, "frame: start")
	}
	return strings.Join(keys, ", ")
}

// labels names the ranks, and the files at some height. Where they would crowd, it names every fifth.
func (p *picture) labels(filesAt int) {
	hasLabel := func(i int) bool { return p.cellSize >= 26 || (i+p.notation.Origin)%5 == 0 }
	for x := range p.notation.Size.Width {
		if file, _ := p.notation.Labels(grid.Point{X: x}); hasLabel(x) {
			p.text(point{p.centre(grid.Point{X: x}).x, float64(filesAt)}, 14, ink, file)
		}
	}
	for y := range p.notation.Size.Height {
		if _, rank := p.notation.Labels(grid.Point{Y: y}); hasLabel(y) {
			p.text(point{float64(p.left - border/2), p.centre(grid.Point{Y: y}).y}, 14, ink, rank)
		}
	}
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
	return point{float64(p.left) + (float64(at.X)+0.5)*float64(p.cellSize), float64(p.top) + (float64(at.Y)+0.5)*float64(p.cellSize)}
}

func (p *picture) add(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

// text centres s on a point, without dominant-baseline, which some viewers lack.
func (p *picture) text(at point, size int, fill, s string) {
	p.add(`<text x="%.0f" y="%.0f" font-size="%d" fill="%s">%s</text>`, at.x, at.y+float64(size*36/100), size, fill, escape(s))
}

// lines writes lines of text, the first of them on a point.
func (p *picture) lines(at point, size int, lines []string) {
	for i, line := range lines {
		if line != "" {
			p.text(point{at.x, at.y + float64(i*lineHeight)}, size, ink, line)
		}
	}
}

func escape(s string) string {
	s = strings.ReplaceAll(s, "&", "&amp;")
	return strings.ReplaceAll(strings.ReplaceAll(s, "<", "&lt;"), ">", "&gt;")
}
