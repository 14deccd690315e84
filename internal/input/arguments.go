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
	squares, err := p.Parse([]byte(strings.Join(args, " ")))
	if err != nil && NeedOrigin(p.Notation, args) {
		return nil, ErrNeedsOrigin
	}
	return squares, err
}

// NeedOrigin reports whether arguments are several numbers and nothing else,
// where names are expected.
func NeedOrigin(n notation.Notation, args []string) bool {
	words := scan.Words([]byte(strings.Join(args, " ")))
	return !n.Coordinates && len(words) > 1 && !slices.ContainsFunc(words, func(w scan.Word) bool { return !scan.IsNumber(w.Text) })
}

// LookLikeSquares reports whether arguments seem meant as squares, by the rule
// that tells a bad query from a title.
func LookLikeSquares(args []string) bool {
	return looksLikeSquares([]byte(strings.Join(args, " ")), true)
}
