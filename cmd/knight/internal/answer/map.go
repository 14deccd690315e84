package answer

import "github.com/knight/knight/table/grid"

// Map adds the distance from one square to each, in the order a1, b1 and so on: as a
// line of numbers for each rank, or as JSON.
func (w *Writer) Map(from grid.Point) {
	if w.format == JSON {
		w.mapJSON(from)
		return
	}
	for y := range w.scene.Size.Height {
		line := w.line
		for x := range w.scene.Size.Width {
			line = append(appendInt(w.spill(line), w.scene.Board(from).Distance(from, grid.Point{X: x, Y: y})), ' ')
		}
		line[len(line)-1] = '\n'
		w.write(line)
	}
}

func (w *Writer) mapJSON(from grid.Point) {
	s := w.scene
	line := append(s.AppendJSON(append(w.line, `{"from":`...), from), `,"moves":`...)
	separator := `{"`
	for i := range s.Size.Squares() {
		line = append(s.Append(append(w.spill(line), separator...), s.Size.Point(i)), `":`...)
		line = appendJSONMoves(line, s.Board(from).Distance(from, s.Size.Point(i)))
		separator = `,"`
	}
	w.write(append(line, "}}\n"...))
}
