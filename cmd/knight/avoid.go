package main

import (
	"github.com/knight/knight/cmd/knight/internal/read/query"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

// This file catches "--avoid b3 c2", where c2 may have been meant for the list.

// refuseSquareAfterAvoid refuses such a square if the call has enough squares before it.
func (f boardFlags) refuseSquareAfterAvoid(s *scene.Scene, args []string, hasAllSquares func(callSquares) bool) error {
	for _, avoid := range f.avoid {
		if !isFollowedBySquare(s, avoid) {
			continue
		}
		before, err := squareArguments(s.Notation, args[:avoid.ArgsBefore])
		if err == nil && hasAllSquares(newCallSquares(s, before)) {
			return squareAfterAvoid(avoid)
		}
	}
	return nil
}

// isFollowedBySquare reports whether a square comes right after a list that is not plainly
// over, as those of "--avoid=b3" and "--avoid b3,d4" are.
func isFollowedBySquare(s *scene.Scene, avoid cli.Setting) bool {
	items, _ := s.ParseRegions(avoid.Value)
	return len(items) == 1 && !avoid.HasEquals && query.StartsSquare(s.Notation, avoid.NextArg)
}

func squareAfterAvoid(avoid cli.Setting) error {
	return cli.Usagef("%s may be one more square for --avoid, or a square of the call; "+
		"to block it, join the list with commas "+
		"or quote it, and else write --avoid=%s", quote.Text(avoid.NextArg), quote.File(avoid.Value))
}
