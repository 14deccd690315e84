package answer

import (
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// Map adds the distance from one square to each, as JSON or else as a matrix.
func (w *Writer) Map(from grid.Point) {
	distances := w.scene.Board(from).Distances(from)
	if w.format == JSON {
		w.mapJSON(from, distances)
	} else {
		w.matrix(distances)
	}
}

// matrix adds a line of numbers for each rank: the lowest first, or as a maze was drawn.
func (w *Writer) matrix(numbers []int32) {
	size, order := w.scene.Size, w.scene.RankOrder(scene.LowestFirst)
	for row := range size.Height {
		y := order.Rank(row, size.Height)
		line := w.line
		for _, number := range numbers[y*size.Width:][:size.Width] {
			line = notation.AppendInt(w.spill(line), int(number))
			line = append(line, ' ')
		}
		line[len(line)-1] = '\n'
		w.write(line)
	}
}

// mapJSON lists the squares in the order a1, b1 and so on.
func (w *Writer) mapJSON(from grid.Point, distances []int32) {
	s := w.scene
	line := s.AppendJSON(append(w.line, `{"from":`...), from)
	line = append(line, `,"moves":`...)
	separator := `{"`
	for i, moves := range distances {
		line = append(w.spill(line), separator...)
		line = append(s.Append(line, s.Size.Point(i)), `":`...)
		line = appendJSONMoves(line, int(moves))
		separator = `,"`
	}
	w.write(append(line, "}}\n"...))
}
