package main

import (
	"strings"
	"testing"
)

func TestCaptionsOfPuzzles(t *testing.T) {
	for _, c := range []struct{ call, want string }{
		{"collect --fen 8/8/8/8/8/2p5/8/1N6", "Capture every pawn. Use the fewest moves."},
		{"collect --fen 8/8/8/8/8/2r5/8/1N6", "Capture every marked piece. Use the fewest moves."},
		{"collect b1 c3 --fen 8/7p/8/8/8/2p5/8/1N6", "Capture every marked piece. Use the fewest moves."},
		{"collect e4 c5 d7", "Land on every target. Use the fewest moves."},
		{"tour a1 b3", "Find the shortest tour from a1 and back. Land on each marked square exactly once."},
		{"tour a1 b3 --revisit", "Find the shortest tour from a1 and back. Land on each marked square."},
	} {
		t.Run(c.call, func(t *testing.T) {
			if got := output(c.call + " --format board --puzzle"); !strings.Contains(got, c.want+"\n") {
				t.Errorf("got\n%s", got)
			}
		})
	}
}
