package answer

import "github.com/knight/knight/table/grid"

// Map adds the distance from one square to each, as JSON. Its keys run a1, b1
// and so on.
func (w *Writer) Map(from grid.Point) {
	b := w.board
	line := append(b.AppendJSON(append(w.line, `{"from":`...), from), `,"moves":`...)
	separator := `{"`
	for i := range b.Squares() {
		line = append(b.Append(append(w.spill(line), separator...), b.Point(i)), `":`...)
		line, separator = appendJSONMoves(line, b.Distance(from, b.Point(i))), `,"`
	}
	w.write(append(line, "}}\n"...))
}
