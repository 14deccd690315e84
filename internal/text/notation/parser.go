package notation

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// A Parser turns the words of one line, cell or list into squares.
type Parser struct {
	Notation
	inPairs bool // the squares are queries, so a route among them is an error

	words   int        // so far
	count   int        // squares so far
	chain   int        // how many of the last squares are joined by arrows, dashes or "to"
	gap     scan.Class // the separators between the last square and the one before
	afterTo bool       // the last word was "to"
	hasX    bool       // the last word was the first coordinate of a square
	x       int
	squares [2]grid.Point
}

// NewParser returns a parser for any list of squares.
func NewParser(n Notation) *Parser { return &Parser{Notation: n} }

// NewQueryParser returns a parser for pairs of squares. It refuses a route, such as
// "a1 -> b3 -> c5".
func NewQueryParser(n Notation) *Parser { return &Parser{Notation: n, inPairs: true} }

// Add takes the next word, and returns the squares that it completes: none, one,
// or the two of a word such as "e2e4". They are valid until the next call.
func (p *Parser) Add(w *scan.Word) (squares []grid.Point, err error) {
	p.words++
	switch {
	case p.isTo(w.Text):
		p.afterTo = true
		return nil, nil
	case p.Coordinates:
		if !p.hasX {
			p.gap = w.Gap | w.Last&^scan.Minus // a minus directly before a number is its sign
		}
		squares, err = p.addNumber(w)
		if len(squares) == 0 {
			return nil, err
		}
	default:
		p.gap = w.Gap | w.Last
		squares = p.parseNames(w.Text)
		if squares == nil {
			return nil, p.NotSquare(w.Text)
		}
	}
	if p.afterTo {
		p.gap |= scan.Arrow
		p.afterTo = false
	}
	if p.gap&(scan.Minus|scan.Dash|scan.Arrow) == 0 {
		p.chain = 0
	}
	p.chain++
	if p.chain > 2 && p.inPairs {
		return nil, fmt.Errorf("%s is the third square of a route, and a query is two squares", p.Format(squares[0]))
	}
	if len(squares) == 2 { // "a1b3 -> b3c5" is two queries, and no route
		p.chain = 1
	}
	p.count += len(squares)
	return squares, nil
}

// End returns an error if the words stop halfway.
func (p *Parser) End() error {
	switch {
	case p.hasX:
		return fmt.Errorf("%d has no partner: a square is two numbers, x,y", p.x)
	case p.afterTo:
		return errors.New(`"to" has no square after it`)
	}
	return nil
}

// Reset makes the parser ready for another line.
func (p *Parser) Reset() { p.words, p.count, p.chain, p.afterTo, p.hasX = 0, 0, 0, false, false }

// NotSquare returns the error for a word that names no square.
func (n Notation) NotSquare(word []byte) error {
	switch {
	case !utf8.Valid(word):
		return fmt.Errorf("%s has bytes of another encoding; save the file as UTF-8", quote.Word(string(word)))
	case n.Coordinates:
		return fmt.Errorf("%s %w", quote.Word(string(word)), errNotWhole)
	}
	return fmt.Errorf("%s is not a square (%s)", quote.Word(string(word)), n.Range())
}

const lowerCase = 0x20 // the bit that makes an ASCII letter lower case

// isTo reports whether word is "to", in a place where that can join two squares.
func (p *Parser) isTo(word []byte) bool {
	return len(word) == 2 && word[1]|lowerCase == 'o' && word[0]|lowerCase == 't' &&
		p.count > 0 && !p.afterTo && !p.hasX && (!p.inPairs || p.count%2 == 1 || p.chain == 2)
}

// ParseName returns the square whose name starts text, and the size of that
// name, which is 0 if there is none.
func (n *Notation) ParseName(text []byte) (square grid.Point, size int) {
	if len(text) < 2 || text[1]-'1' > 8 {
		return square, 0
	}
	square, size = grid.Point{X: int(text[0]|lowerCase) - 'a', Y: int(text[1] - '1')}, 2
	if len(text) > 2 && text[2]-'0' <= 9 {
		square.Y, size = 10*(square.Y+1)+int(text[2]-'0')-1, 3
	}
	if uint(square.X) >= uint(n.Size.Width) || square.Y >= n.Size.Height {
		return square, 0
	}
	return square, size
}

// parseNames returns the one or two squares that word names, or nil.
func (p *Parser) parseNames(word []byte) []grid.Point {
	for i := range p.squares {
		if len(word) > 2 && word[0]|lowerCase == 'n' && word[1] > '9' {
			word = word[1:] // the knight's letter, as in Ng1
		}
		square, size := p.ParseName(word)
		if size == 0 {
			return nil
		}
		p.squares[i] = square
		word = word[size:]
		if len(word) == 0 {
			return p.squares[:i+1]
		}
	}
	return nil
}

// addNumber takes a coordinate, and returns the square if it is the second.
func (p *Parser) addNumber(w *scan.Word) ([]grid.Point, error) {
	digits := w.Text
	if len(digits) > 1 && digits[0] == '+' && w.Last != scan.Minus {
		digits = digits[1:]
	}
	size, err := parseWhole(digits)
	switch {
	case err == errNotWhole:
		return nil, p.NotSquare(w.Text)
	case err != nil:
		return nil, fmt.Errorf("%s %w", quote.Word(string(w.Text)), err)
	}
	number := int(size)
	onlyMinusBefore := w.Gap|w.Last&^scan.Minus == 0 && p.words > 1 // as in "0,0-7,7"
	switch {
	case size > grid.MaxCoordinate:
		return nil, fmt.Errorf("%s is too large: the board runs from %s", quote.Word(string(digits)), p.Range())
	case w.Last == scan.Dash, onlyMinusBefore:
		return nil, fmt.Errorf("the dash before %s is ambiguous: write \" -%[2]d\" for a sign, or \" - %[2]d\" for a separator",
			quote.Word(string(digits)), number)
	}
	if w.Last == scan.Minus {
		number = -number
	}
	if !p.hasX {
		p.x, p.hasX = number, true
		return nil, nil
	}
	p.hasX = false
	p.squares[0] = grid.Point{X: p.x - p.Origin, Y: number - p.Origin}
	if p.Size.Excludes(p.squares[0]) {
		return nil, fmt.Errorf("%d,%d is off the board (%s)", p.x, number, p.Range())
	}
	return p.squares[:1], nil
}
