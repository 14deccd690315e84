package answer

import (
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/english"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

// Tour adds a tour. As a Matrix, it must be a full one.
func (w *Writer) Tour(t tour.Tour) {
	line := w.line
	switch w.format {
	case Matrix:
		w.stepMatrix(t.Route)
		return
	case Number:
		line = notation.AppendInt(line, t.Moves())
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

// stepMatrix adds the step, from 1, at which a route first lands on each square, or else 0.
func (w *Writer) stepMatrix(route []grid.Point) {
	steps := make([]int32, w.scene.Size.Squares())
	for i, p := range slices.Backward(route) {
		steps[w.scene.Size.Index(p)] = int32(i + 1)
	}
	w.matrix(steps)
}

// NoTour adds the line for a set of squares that is proven to have no tour.
func (w *Writer) NoTour() {
	w.writeOneOf("no tour", `{"moves":null,"optimal":true,"order":null,"route":null}`)
}

// NoTourFound adds the line for a set of squares whose search ended with no tour and no proof.
func (w *Writer) NoTourFound() {
	w.writeOneOf("no tour found", `{"moves":null,"optimal":false,"order":null,"route":null}`)
}

// writeOneOf adds the line for a missing tour: the text, the JSON, or -1 as a number.
func (w *Writer) writeOneOf(text, json string) {
	switch w.format {
	case Number:
		text = "-1"
	case JSON:
		text = json
	}
	w.out.WriteString(text + "\n")
}

// Length returns a tour's length in words, such as "22 moves (not proven shortest)".
func Length(t tour.Tour) string {
	length := english.Plural(t.Moves(), "move", "moves")
	if !t.Optimal {
		length += " (not proven shortest)"
	}
	return length
}
