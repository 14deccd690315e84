package answer

import "github.com/knight/knight/table/grid"

// Map adds the distance from one square to each, from a1, b1 on: as a line of
// numbers for each rank, or as JSON.
func (w *Writer) Map(from grid.Point) {
	if w.format == JSON {
		w.mapJSON(from)
		return
	}
	for y := range w.board.Size.Height {
		line := w.line
		for x := range w.board.Size.Width {
			line = append(appendInt(w.spill(line), w.board.Distance(from, grid.Point{X: x, Y: y})), ' ')
		}
		line[len(line)-1] = '\n'
		w.write(line)
	}
}

func (w *Writer) mapJSON(from grid.Point) {
	b := w.board
	line := append(b.AppendJSON(append(w.line, `{"from":`...), from), `,"moves":`...)
	separator := `{"`
	for i := range b.Size.Squares() {
		line = append(b.Append(append(w.spill(line), separator...), b.Size.Point(i)), `":`...)
		line, separator = appendJSONMoves(line, b.Distance(from, b.Size.Point(i))), `,"`
	}
	w.write(append(line, "}}\n"...))
}
