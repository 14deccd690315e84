package main

import (
	"fmt"
	"strings"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/draw"
	"github.com/knight/knight/table"
)

// printf writes a result.
func (c *call) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(cli.Output{Writer: c.stdout}, format, args...)
	return err
}

// tell writes a message.
func (c *call) tell(message string) { fmt.Fprintln(c.stderr, "knight:", message) }

func (c *call) printBoard(b *draw.Board) error {
	if c.format == "svg" {
		return c.printf("%s", b.SVG())
	}
	return c.printf("%s", b.Text(wantsColour(c.stdout)))
}

func names(squares []table.Square, separator string) string {
	words := make([]string, len(squares))
	for i, s := range squares {
		words[i] = s.String()
	}
	return strings.Join(words, separator)
}

// jsonList returns one or more squares as a JSON array.
func jsonList(squares []table.Square) string { return `["` + names(squares, `","`) + `"]` }

func inMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", n)
}
