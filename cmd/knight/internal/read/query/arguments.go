package query

import (
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// Arguments returns the squares in a command's arguments, which are split into
// words as a line of input is.
func Arguments(p *notation.Parser, args []string) ([]grid.Point, error) {
	for _, arg := range args {
		if w, _ := scan.CutWord([]byte(arg)); len(w.Text) == 0 && (w.Gap|w.Last)&scan.Arrow == 0 {
			return nil, p.NotSquare([]byte(arg))
		}
	}
	squares, err := p.Parse([]byte(strings.Join(args, " ")))
	return squares, SuggestOrigin(err, p.Notation, args)
}

// StartsSquare reports whether an argument is squares, or the first number of one.
func StartsSquare(n notation.Notation, arg string) bool {
	return shape.IsSquares(n, []byte(arg)) || n.Coordinates && shape.CountNumbers([]byte(arg)) > 0
}

// SuggestOrigin takes the error from parsing some arguments. It replaces that by
// ErrNeedsOrigin if they are numbers where names are expected.
func SuggestOrigin(err error, n notation.Notation, args []string) error {
	if err != nil && !n.Coordinates && shape.AreNumbers(scan.Words([]byte(strings.Join(args, " ")))) {
		return source.ErrNeedsOrigin
	}
	return err
}

// LookLikeSquares reports whether arguments seem meant as squares, by the rule
// that tells a bad query from a title.
func LookLikeSquares(args []string) bool {
	text := []byte(strings.Join(args, " "))
	return shape.LooksLikeSquares(text) || shape.LooksLikeCoordinates(text)
}
