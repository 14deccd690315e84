package answer

import (
	"github.com/knight/knight/table/grid"
)

// Map adds the distance from one square to each, as JSON or else as a matrix.
func (w *Writer) Map(from grid.Point) {
	b := w.scene.Board(from)
	distance := func(index int) int { return b.Distance(from, b.Size.Point(index)) }
	if w.format == JSON {
		w.mapJSON(from, distance)
	} else {
		w.matrix(distance)
	}
}

// matrix adds a line of numbers for each rank, the lowest first.
func (w *Writer) matrix(number func(index int) int) {
	size := w.scene.Size
	for y := range size.Height {
		line := w.line
		for x := range size.Width {
			line = appendInt(w.spill(line), number(y*size.Width+x))
			line = append(line, ' ')
		}
		line[len(line)-1] = '\n'
		w.write(line)
	}
}

// mapJSON lists the squares in the order a1, b1 and so on.
func (w *Writer) mapJSON(from grid.Point, distance func(index int) int) {
	s := w.scene
	line := s.AppendJSON(append(w.line, `{"from":`...), from)
	line = append(line, `,"moves":`...)
	separator := `{"`
	for i := range s.Size.Squares() {
		line = append(w.spill(line), separator...)
		line = append(s.Append(line, s.Size.Point(i)), `":`...)
		line = appendJSONMoves(line, distance(i))
		separator = `,"`
	}
	w.write(append(line, "}}\n"...))
}
