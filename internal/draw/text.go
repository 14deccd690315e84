package draw

import (
	"fmt"
	"strings"

	"github.com/knight/knight/table"
)

// Text returns the board as lines of text. Colour adds to the look only: the
// characters are the same without it.
func (b *Board) Text(colour bool) string {
	margin := "" // keeps numbers in line with those that have a bracket after them
	if b.has(listed) {
		margin = " "
	}
	var cells [64]string
	width := 0
	for s, m := range b.marks {
		cells[s] = m.text(margin)
		width = max(width, len(cells[s]))
	}

	var lines []string
	for rank := 7; rank >= 0; rank-- {
		line := fmt.Sprintf("%d ", rank+1)
		for file := range 8 {
			s := table.NewSquare(file, rank)
			cell := fmt.Sprintf(" %*s ", width, cells[s])
			if colour {
				cell = b.colour(s) + cell + "\x1b[0m"
			}
			line += cell
		}
		lines = append(lines, line)
	}
	files := "  "
	for _, letter := range "abcdefgh" {
		files += fmt.Sprintf(" %*s ", width, string(letter)+margin)
	}
	lines = append(lines, files)
	if len(b.route) > 0 {
		lines = append(lines, b.title)
	}
	if key := b.key(map[kind]string{listed: "[ ]", blocked: "x", unreachable: "-"}); key != "" {
		lines = append(lines, key)
	}

	var out strings.Builder
	for _, line := range lines {
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

func (m mark) text(margin string) string {
	switch m.kind {
	case empty:
		return "." + margin
	case listed:
		return "[" + m.label() + "]"
	case blocked:
		return "x" + margin
	case unreachable:
		return "-" + margin
	}
	return m.label() + margin
}

// colour returns the escape sequence for a square. It sets the ink as well as
// the paper, so the board looks the same in a light and in a dark terminal.
func (b *Board) colour(s table.Square) string {
	const black, white, cream, tan, paleBlue, blue, red = 16, 231, 223, 180, 153, 25, 124 // of 256 colours
	ink, paper := black, cream
	switch k := b.marks[s].kind; {
	case k == listed || b.isEnd(s):
		ink, paper = white, blue
	case k == step:
		paper = paleBlue
	case k == blocked:
		ink, paper = white, red
	case isDark(s):
		paper = tan
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm", ink, paper)
}
