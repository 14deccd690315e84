package input

import (
	"slices"
	"strings"

	"github.com/knight/knight/internal/notation"
	"github.com/knight/knight/internal/scan"
	"github.com/knight/knight/table/grid"
)

// Arguments returns the squares in a command's arguments, which are split into
// words as a line of input is.
func Arguments(p notation.Parser, args []string) ([]grid.Point, error) {
	for _, arg := range args {
		if w, _ := scan.CutWord([]byte(arg)); len(w.Text) == 0 && (w.Gap|w.Last)&scan.Arrow == 0 {
			return nil, p.NotSquare([]byte(arg))
		}
	}
	text := []byte(strings.Join(args, " "))
	squares, err := p.Parse(text)
	if err != nil && !p.Coordinates {
		words := scan.Words(text)
		if len(words) > 1 && !slices.ContainsFunc(words, func(w scan.Word) bool { return !scan.IsNumber(w.Text) }) {
			err = ErrNeedsOrigin
		}
	}
	return squares, err
}

// LookLikeSquares reports whether arguments seem meant as squares, by the rule
// that tells a bad query from a title.
func LookLikeSquares(args []string) bool {
	return looksLikeSquares([]byte(strings.Join(args, " ")), true)
}
