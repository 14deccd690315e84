package draw

// This file lays out a picture: the text above the board, the board with its labels, and the key.

import (
	"strings"

	"github.com/knight/knight/table/grid"
)

// Sizes on paper, in pixels of 1/96 inch.
const (
	// The largest picture. It fits on A4 and on Letter, within margins of an inch.
	pageWidth, pageHeight = 600, 860

	textWidthOfSmallBoard = 8*side + 2*border // text may make a picture as wide as the chessboard's
	border                = 32
	margin                = 8 // beside the text

	titleSize, captionSize, keySize, labelSize = 16, 14, 13, 14
	lineHeight                                 = 20
)

// A textLine is a line of a title, a caption or a key.
type textLine struct {
	text        string
	size        int
	rightToLeft bool // as its whole paragraph runs
}

// A page is the layout of a picture. A board that is too large is shrunk, and its text is not.
type page struct {
	width, height float64
	zoom          float64 // how many of the board's units make a pixel of the text
	above, below  []textLine
}

// newPage lays out a board of some size in its own units, with paragraphs above it and a key below.
func newPage(boardWidth, boardHeight float64, paragraphs []textLine, key string) page {
	const room = pageWidth - 2*border
	widestText := textWidth(key, keySize)
	for _, paragraph := range paragraphs {
		widestText = max(widestText, textWidth(paragraph.text, paragraph.size))
	}
	width := min(widestText+2*margin, textWidthOfSmallBoard)

	// The lines are broken for the narrowest that the board may turn out.
	narrowest := min(boardWidth, room, boardWidth*room/boardHeight)
	width = max(width, int(narrowest)+2*border)
	var p page
	for _, paragraph := range paragraphs {
		p.above = appendLines(p.above, paragraph, width-2*margin)
	}
	p.below = appendLines(nil, textLine{text: key, size: keySize}, width-2*margin)
	textHeight := p.top() + border + lineHeight*float64(len(p.below))
	if p.below != nil {
		textHeight += 4
	}
	p.zoom = max(1, boardWidth/room, boardHeight/max(pageHeight-textHeight, room))
	p.width = max(float64(width), boardWidth/p.zoom+2*border)
	p.height = textHeight + boardHeight/p.zoom
	return p
}

func appendLines(lines []textLine, paragraph textLine, width int) []textLine {
	if paragraph.text == "" {
		return lines
	}
	rightToLeft := isRightToLeft(paragraph.text)
	for _, text := range wrap(paragraph.text, paragraph.size, width) {
		lines = append(lines, textLine{text, paragraph.size, rightToLeft})
	}
	return lines
}

// top returns where the board starts.
func (p page) top() float64 { return 28 + lineHeight*float64(len(p.above)) }

// paperSize returns the picture's natural size. Only a very long text makes that less than its layout.
func (p page) paperSize() (width, height float64) {
	scale := min(1, pageHeight/p.height)
	return p.width * scale, p.height * scale
}

// paragraphs returns the title and the caption, of which the first is the larger.
func (d *Diagram) paragraphs() []textLine {
	if d.Title == "" {
		return []textLine{{text: d.Caption, size: titleSize}}
	}
	return []textLine{{text: d.Title, size: titleSize}, {text: d.Caption, size: captionSize}}
}

// name returns what a screen reader calls the picture.
func (d *Diagram) name() string {
	if d.Title != "" && d.Caption != "" {
		return strings.TrimSuffix(d.Title, ".") + ". " + d.Caption
	}
	return d.Title + d.Caption
}

// lines writes lines of text, the first of them at some height on the page.
func (p *picture) lines(y float64, lines []textLine) {
	zoom := p.page.zoom
	for i, line := range lines {
		at, direction := point{p.page.width / 2 * zoom, (y + float64(i*lineHeight)) * zoom}, ""
		if line.rightToLeft {
			direction = ` direction="rtl"`
		}
		p.textWith(direction, at, float64(line.size)*zoom, ink, line.text)
	}
}

// labels names the files and the ranks. Where they would crowd, it names every fifth or tenth.
func (p *picture) labels() {
	size, zoom := p.notation.Size, p.page.zoom
	cell := p.cellSize / zoom
	every, fontSize := 1, min(labelSize, 0.6*cell)
	switch {
	case cell < 6:
		every, fontSize = 10, labelSize-2
	case cell < 17:
		every, fontSize = 5, labelSize-2
	}
	hasLabel := func(i int) bool { return (i+p.notation.Origin)%every == 0 }
	for x := range size.Width {
		if file, _ := p.notation.Labels(grid.Point{X: x}); hasLabel(x) {
			y := p.top + float64(size.Height)*p.cellSize + border/2*zoom
			p.text(point{p.centre(grid.Point{X: x}).x, y}, fontSize*zoom, ink, file)
		}
	}
	for y := range size.Height {
		if _, rank := p.notation.Labels(grid.Point{Y: y}); hasLabel(y) {
			p.text(point{p.left - border/2*zoom, p.centre(grid.Point{Y: y}).y}, fontSize*zoom, ink, rank)
		}
	}
}
