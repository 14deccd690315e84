package draw

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/knight/knight/table/grid"
)

// Text returns the diagram as lines of text. Colour adds to the look only: the
// characters are the same without it.
func (d *Diagram) Text(colour bool) string {
	margin := "" // keeps cells in line with those that end in a bracket
	if d.puzzle || d.has(func(m mark) bool { return m.kind == listed }) {
		margin = " "
	}
	lastFile, lastRank := d.board.Labels(d.board.Point(len(d.marks) - 1))
	cells, width := make([]string, len(d.marks)), len(lastFile+margin)
	for i, m := range d.marks {
		cells[i] = d.cell(m, margin)
		width = max(width, len(cells[i]))
	}

	var lines []string
	files := strings.Repeat(" ", len(lastRank)+1)
	for row := range d.board.Size.Height {
		_, rank := d.board.Labels(d.view(grid.Point{Y: row}))
		line := fmt.Sprintf("%*s ", len(lastRank), rank)
		for column := range d.board.Size.Width {
			p := d.view(grid.Point{X: column, Y: row})
			cell := fmt.Sprintf(" %*s ", width, cells[d.board.Index(p)])
			if colour {
				cell = d.colour(p) + cell + "\x1b[0m"
			}
			line += cell
		}
		lines = append(lines, line)
	}
	for column := range d.board.Size.Width {
		file, _ := d.board.Labels(d.view(grid.Point{X: column}))
		files += fmt.Sprintf(" %*s ", width, file+margin)
	}
	lines = append(lines, files)
	if !d.isMap {
		lines = append(lines, d.Title)
	}
	if key := d.textKey(); len(key) > 0 {
		lines = append(lines, strings.Join(key, ", "))
	}

	var out strings.Builder
	for _, line := range lines {
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

var symbols = [len(meanings)]string{plain: ".", listed: ".", blocked: "x", attacked: "*", unreachable: "-"}

func (d *Diagram) cell(m mark, margin string) string {
	text := label(m.numbers)
	switch {
	case m.start && d.puzzle:
		return "[" + string(d.knight) + "]"
	case m.piece != 0 && d.isMap:
		text = string(m.piece)
	case m.piece != 0:
		text += string(m.piece)
	}
	text = cmp.Or(text, symbols[m.kind])
	switch {
	case m.kind == listed:
		return "[" + text + "]"
	case m.goal && d.puzzle:
		return "(" + text + ")"
	}
	return text + margin
}

func (d *Diagram) textKey() (parts []string) {
	for _, m := range d.marks {
		switch {
		case m.start && d.puzzle:
			parts = append([]string{d.cell(m, "") + " start"}, parts...)
		case m.goal && d.puzzle:
			parts = append(parts, "( ) goal")
		case m.goal && m.piece != 0:
			parts = append(parts, d.cell(m, "")+" takes the "+m.piece.Name())
		}
	}
	looks := symbols
	looks[listed] = "[ ]"
	return append(parts, d.key(looks)...)
}

// colour returns the escape sequence for a square. It sets the ink as well as
// the paper, so the board looks the same in a light and in a dark terminal.
func (d *Diagram) colour(p grid.Point) string {
	const black, white, cream, tan, paleBlue, blue, red, pink = 16, 231, 223, 180, 153, 25, 124, 210 // of 256 colours
	ink, paper := black, cream
	switch m := d.at(p); {
	case m.kind == listed || m.start || m.goal:
		ink, paper = white, blue
	case len(m.numbers) > 0 && !d.isMap:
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
