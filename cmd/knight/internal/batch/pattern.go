package batch

import (
	"bytes"
	"math/bits"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// MaxRows is the most rows that a Pattern reads at once.
const MaxRows = 256

// A Pair is a query on any board: x and y of its start, and then those of its end.
type Pair [4]int

// Points returns the two squares.
func (p *Pair) Points() (from, to grid.Point) {
	return grid.Point{X: p[0], Y: p[1]}, grid.Point{X: p[2], Y: p[3]}
}

// A Field is a part of a row that may differ from one row to the next.
type Field int

// The fields.
const (
	noField    Field = iota
	Coordinate       // digits, with or without a minus
	Name             // a square such as e4
	ID               // up to eight digits, which are ignored
	Cell             // of a table, in quotes or not, which is ignored
	Comment          // anything up to the end of the line
	Blanks           // none or more
	Comma            // or one blank, or one tab
	CR               // or nothing
)

// A Pattern is fields, and the bytes that stand between them in every row. That of
// "7,e2,e4,far\n" is ID "," Name "," Name "," Cell "\n".
//
// It reads column by column: it finds where many rows start, and then takes each step in all of
// them. So no row waits for the one before, and the processor works on several at once.
type Pattern struct {
	notation.Notation
	Separator byte // between cells
	// RefusesCell, if it is set, reports whether the general reader must see a row with some Cell.
	RefusesCell func([]byte) bool
	// Lines is how many line ends a row has, with those of the empty lines after it.
	Lines int

	steps    []step
	literals []byte // those of all steps
}

// A step matches a field, and up to eight literal bytes after it.
type step struct {
	field Field
	slot  int // where in the Pair the field goes
	literal
}

// Reset empties the pattern.
func (p *Pattern) Reset() { p.steps, p.literals = p.steps[:0], p.literals[:0] }

// AddField appends a field. A Coordinate fills some slot of the Pair, and a Name that and the next.
func (p *Pattern) AddField(field Field, slot int) {
	p.steps = append(p.steps, step{field: field, slot: slot})
}

// AddLiteral appends bytes that every row must have. A pattern must end in LF or CR.
func (p *Pattern) AddLiteral(text []byte) {
	p.literals = append(p.literals, text...)
	for _, c := range text {
		if len(p.steps) == 0 || p.steps[len(p.steps)-1].size == 8 {
			p.AddField(noField, 0)
		}
		s := &p.steps[len(p.steps)-1]
		s.bytes |= uint64(c) << (8 * s.size)
		s.mask |= 0xff << (8 * s.size)
		s.size++
	}
}

// Read fills up to MaxRows pairs from the rows that start text, and returns their number and
// their size. It reads nothing unless text has the capacity for a window.
func (p *Pattern) Read(pairs []Pair, text []byte) (n, size int) {
	if len(p.steps) == 0 || cap(text) < len(window{}) {
		return 0, 0
	}
	w := (*window)(text[:len(window{})])
	var startsRoom, placesRoom [MaxRows + 8]place
	starts := p.findStarts(&startsRoom, w, len(text), len(pairs))
	places := append(placesRoom[:0], starts[:len(starts)-1]...)
	for i := range p.steps {
		places = places[:p.advance(&p.steps[i], w, places, pairs)]
	}
	for n < len(places) && places[n] == starts[n+1] && starts[n+1]-starts[n] <= scan.MaxWord {
		n++
	}
	return n, int(starts[n])
}

// findStarts returns where up to so many rows start in the first size bytes, and where the last
// one ends. It goes by the last byte of the pattern.
func (p *Pattern) findStarts(room *[MaxRows + 8]place, w *window, size, rows int) []place {
	last := p.literals[len(p.literals)-1:]
	perRow := bytes.Count(p.literals, last)
	size = min(size, maxPlace) &^ 7
	eightLast, most := uint64(last[0])*eachByte, min(rows*perRow, MaxRows)
	n := 1
	for i := 0; i < size && n <= most; i += 8 {
		found := zeroBytes(w.word(place(i)) ^ eightLast)
		room[n] = place(i + bits.TrailingZeros64(found)/8 + 1) // it is overwritten if none was found
		n += int((found | -found) >> 63)                       // 1 if one was, with no branch
		for found &= found - 1; found != 0; found &= found - 1 {
			room[n] = place(i + bits.TrailingZeros64(found)/8 + 1)
			n++
		}
	}
	rows = min(n-1, most) / perRow
	for row := 1; row <= rows && perRow > 1; row++ {
		room[row] = room[row*perRow]
	}
	return room[:rows+1]
}

// advance takes a step from its place in each row, and returns how many rows came before the
// first that does not match. No field goes past the end of its line.
func (p *Pattern) advance(s *step, w *window, places []place, pairs []Pair) int {
	switch s.field {
	case Coordinate:
		return p.readCoordinates(s, w, places, pairs)
	case Name:
		return p.readNames(s, w, places, pairs)
	case ID:
		return skipIDs(s, w, places)
	case Cell:
		places = places[:p.skipCells(w, places)]
	case Comment:
		for row, i := range places {
			places[row] = w.skipText(i, '\n')
		}
	case Blanks:
		for row, i := range places {
			places[row] = w.skipBlanks(i)
		}
	case Comma:
		for row, i := range places {
			if !isComma[w[i]] {
				places = places[:row]
				break
			}
			places[row]++
		}
	case CR:
		for row, i := range places {
			if w[i] == '\r' {
				i++
			}
			places[row] = i
		}
	}
	for row, i := range places {
		if !s.isAt(w, i) {
			return row
		}
		places[row] = i + s.size
	}
	return len(places)
}

var isComma = [256]bool{',': true, ' ': true, '\t': true}
