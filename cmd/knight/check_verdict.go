package main

import (
	"fmt"
	"strconv"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/cmd/knight/internal/verdict"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/table/grid"
)

// print writes the verdict on a route, and returns an error if that is illegal.
func (cmd *checkCommand) print(c *console.Console, s *scene.Scene, squares []grid.Point, fault *verdict.Fault) error {
	if fault != nil {
		c.Print(cmd.illegal(fault) + "\n")
		return cli.ErrReported
	}
	return c.Print(cmd.legal(s, squares) + "\n")
}

func (cmd *checkCommand) legal(s *scene.Scene, squares []grid.Point) string {
	moves, isClosed := len(squares)-1, verdict.IsClosed(squares)
	length := fmt.Sprintf("%s from %s to %s", answer.Plural(moves, "move", "moves"), s.Format(squares[0]), s.Format(squares[moves]))
	switch {
	case cmd.format == answer.JSON && cmd.full:
		return fmt.Sprintf(`{"legal":true,"moves":%d,"closed":%t}`, moves, isClosed)
	case cmd.format == answer.JSON:
		return fmt.Sprintf(`{"legal":true,"moves":%d}`, moves)
	case cmd.full && isClosed:
		return "legal: a full closed tour, " + length
	case cmd.full:
		return "legal: a full open tour, " + length
	}
	return "legal: " + length
}

func (cmd *checkCommand) illegal(fault *verdict.Fault) string {
	if cmd.format != answer.JSON {
		return "illegal: " + fault.Reason
	}
	move := "null"
	if fault.Move > 0 {
		move = strconv.Itoa(fault.Move)
	}
	return fmt.Sprintf(`{"legal":false,"move":%s,"reason":%q}`, move, fault.Reason) // it holds only our words, in ASCII
}
