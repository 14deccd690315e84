package list

import (
	"fmt"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/notation"
)

func TestRead(t *testing.T) {
	for in, want := range map[string]string{
		"My route\n1. a1 2. b3\n3. c5": "a1 b3 c5",
		"2 moves: a1 -> b3 -> z9":      "a1 b3 z9",
		"1. a1 3. b3":                  "in:1: the step",
		"a1-b3 b3-c5":                  "in: each square but the ends",
	} {
		t.Run(in, func(t *testing.T) {
			n := notation.Chess()
			src := &source.Source{Name: "in", In: strings.NewReader(in), Note: func(string) {}}
			squares, err := Read(src, &header.Rules{Notation: n})
			if n.Format(squares...) != want && !strings.HasPrefix(fmt.Sprint(err), want) {
				t.Errorf("got %v, %v", squares, err)
			}
		})
	}
}
