package draw

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A Palette says whether a text board is coloured. Its characters are the same either way.
type Palette int

// The palettes.
const (
	Monochrome Palette = iota
	Colour
)

// WriteText writes the diagram as lines of text.
func (d *Diagram) WriteText(out io.Writer, palette Palette) {
	margin := "" // keeps cells in line with those that end in a bracket
	if d.puzzle || d.has(func(m mark) bool { return m.listed }) {
		margin = " "
	}
	lastFile, lastRank := d.notation.Labels(d.notation.Size.Point(len(d.marks) - 1))
	width := len(lastFile + margin)
	for i := range d.marks {
		width = max(width, len(d.cell(d.notation.Size.Point(i), margin)))
	}

	var line []byte
	endLine := func() {
		line = append(bytes.TrimRight(line, " "), '\n')
		out.Write(line)
		line = line[:0]
	}
	for row := range d.notation.Size.Height {
		_, rank := d.notation.Labels(d.view(grid.Point{Y: row}))
		line = appendPadded(line, rank, len(lastRank))
		for column := range d.notation.Size.Width {
			p := d.view(grid.Point{X: column, Y: row})
			if palette == Colour {
				line = append(line, d.colour(p)...)
			}
			line = appendPadded(line, d.cell(p, margin), 1+width)
			if palette == Colour {
				line = append(line, "\x1b[0m"...)
			}
		}
		endLine()
	}
	line = appendPadded(line, "", len(lastRank))
	for column := range d.notation.Size.Width {
		file, _ := d.notation.Labels(d.view(grid.Point{X: column}))
		line = appendPadded(line, file+margin, 1+width)
	}
	endLine()
	key := ""
	if !d.HidesKey {
		key = strings.Join(d.textKey(), ", ")
	}
	for _, text := range []string{d.Title, d.Caption, key} {
		if text != "" {
			fmt.Fprintln(out, text)
		}
	}
}

// appendPadded appends text at the right of a column of some width, and a blank.
func appendPadded(line []byte, text string, width int) []byte {
	for range width - len(text) {
		line = append(line, ' ')
	}
	return append(append(line, text...), ' ')
}

var symbols = [len(meanings)]string{plain: ".", blocked: "x", attacked: "*", unreachable: "-"}

func (d *Diagram) cell(p grid.Point, margin string) string {
	m, text := d.at(p), label(d.numbers(p))
	switch {
	case m.start && d.puzzle:
		return "[" + string(d.knight) + "]"
	case m.piece != 0 && d.subject == aMap:
		text = string(m.piece)
	case m.piece != 0:
		text += string(m.piece)
	}
	text = cmp.Or(text, symbols[m.kind])
	switch {
	case m.goal && d.puzzle:
		return "(" + text + ")"
	case m.listed:
		return "[" + text + "]"
	}
	return text + margin
}

func (d *Diagram) textKey() (parts []string) {
	for i, m := range d.marks {
		switch {
		case m.start && d.puzzle:
			parts = append([]string{d.cell(d.notation.Size.Point(i), "") + " start"}, parts...)
		case m.goal && d.puzzle:
			parts = append(parts, "( ) goal")
		case m.goal && m.piece != 0 && !m.listed:
			parts = append(parts, d.cell(d.notation.Size.Point(i), "")+" takes the "+m.piece.Name())
		}
	}
	return append(parts, d.key("[ ]", symbols)...)
}

// colour returns the escape sequence for a square. It sets the ink as well as
// the paper, so the board looks the same in a light and in a dark terminal.
func (d *Diagram) colour(p grid.Point) string {
	const black, white, cream, tan, paleBlue, blue, red, pink = 16, 231, 223, 180, 153, 25, 124, 210 // of 256 colours
	ink, paper := black, cream
	switch m := d.at(p); {
	case m.listed || m.start || m.goal:
		ink, paper = white, blue
	case m.number != route.None && d.subject != aMap:
		paper = paleBlue
	case m.kind == blocked:
		ink, paper = white, red
	case m.kind == attacked:
		paper = pink
	case isDark(p):
		paper = tan
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm", ink, paper)
}
