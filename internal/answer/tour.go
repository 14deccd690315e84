package answer

import (
	"fmt"
	"slices"

	"github.com/knight/knight/table/grid"
)

// Tour adds a tour as JSON.
func (w *Writer) Tour(order, squares []grid.Point, optimal bool) {
	line := fmt.Appendf(w.line, `{"moves":%d,"optimal":%t,"order":`, len(squares)-1, optimal)
	line = append(w.appendJSONSquares(line, slices.Values(order)), `,"route":`...)
	w.write(append(w.appendJSONSquares(line, slices.Values(squares)), "}\n"...))
}
