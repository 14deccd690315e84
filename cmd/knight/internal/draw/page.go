package draw

// This file lays out a picture: the text above the board, the board with its labels, and the key.

import (
	"math"
	"strings"

	"github.com/knight/knight/table/grid"
)

// Sizes on paper, in pixels of 1/96 inch.
const (
	// The largest picture. It fits on A4 and on Letter, within margins of an inch.
	pageWidth, pageHeight = 600, 860

	minWidth = 5*side + 2*border // a narrower picture would have only a word or two on each line
	border   = 32
	margin   = 8 // beside the text

	// The height that is kept for all but the board: its labels, and six lines of text.
	textRoom = 2*border + 6*lineHeight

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
//
// The zoom and the width follow from the board alone, so that a puzzle and its answer print
// equally large. A tall board gets a wide picture: if that is scaled to fit a sheet, its width
// decides the scale, and not its height, which grows with the text.
func newPage(boardWidth, boardHeight float64, paragraphs []textLine, key []string) page {
	var p page
	p.zoom = max(1, boardWidth/(pageWidth-2*border), boardHeight/(pageHeight-textRoom))
	boardWidth, boardHeight = boardWidth/p.zoom, boardHeight/p.zoom
	widthForHeight := (boardHeight + textRoom) * pageWidth / pageHeight
	p.width = math.Round(max(minWidth, boardWidth+2*border, widthForHeight))

	lineWidth := int(p.width) - 2*margin
	for _, paragraph := range paragraphs {
		p.above = appendLines(p.above, paragraph, lineWidth)
	}
	for _, text := range wrapList(key, keySize, lineWidth) {
		p.below = append(p.below, textLine{text: text, size: keySize})
	}
	p.height = p.top() + boardHeight + border + lineHeight*float64(len(p.below))
	if p.below != nil {
		p.height += 4
	}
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
