package answer

import (
	"fmt"
	"slices"

	"github.com/knight/knight/table/tour"
)

// Tour adds a tour.
func (w *Writer) Tour(t tour.Tour) {
	line := w.line
	switch w.format {
	case Number:
		line = appendInt(line, t.Moves())
	case JSON:
		line = fmt.Appendf(line, `{"moves":%d,"optimal":%t`, t.Moves(), t.Optimal)
		if t.Order != nil {
			line = w.appendJSONSquares(append(line, `,"order":`...), slices.Values(t.Order))
		}
		line = append(w.appendJSONSquares(append(line, `,"route":`...), slices.Values(t.Route)), '}')
	default:
		line = w.appendSquares(append(line, Length(t)+": "...), slices.Values(t.Route))
	}
	w.write(append(line, '\n'))
}

// NoTour adds the line for a set of squares for which no tour was found. It may be proven that there is none.
func (w *Writer) NoTour(proven bool) {
	switch {
	case w.format == Number:
		w.out.WriteString("-1\n")
	case w.format == JSON:
		fmt.Fprintf(w.out, `{"moves":null,"optimal":%t,"order":null,"route":null}`+"\n", proven)
	case proven:
		w.out.WriteString("no tour\n")
	default:
		w.out.WriteString("no tour found\n")
	}
}

// Length returns a tour's length in words, such as "22 moves (not proven shortest)".
func Length(t tour.Tour) string {
	length := Plural(t.Moves(), "move", "moves")
	if !t.Optimal {
		length += " (not proven shortest)"
	}
	return length
}

// Plural returns a number with its noun.
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
