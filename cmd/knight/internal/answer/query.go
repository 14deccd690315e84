package answer

import (
	"iter"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// appendAnswer appends the line for a query whose squares are so many moves apart.
func (w *Writer) appendAnswer(line []byte, from, to grid.Point, moves int) []byte {
	switch {
	case w.format == Number: // route.None is -1, which is how this format says "no route"
		return append(notation.AppendInt(line, moves), '\n')
	case w.question == Route:
		return w.appendRoute(line, from, to, moves, w.scene.Board(from).Path(from, to))
	case w.question == Count && w.format == JSON:
		line = append(w.openJSON(line, from, to, moves), `,"count":`...)
		return append(w.scene.Board(from).CountPaths(from, to).Append(line, 10), "}\n"...)
	case w.question == Count:
		return append(w.scene.Board(from).CountPaths(from, to).Append(line, 10), '\n')
	case w.format == JSON:
		return append(w.openJSON(line, from, to, moves), "}\n"...)
	case moves == route.None:
		line = w.scene.Append(append(line, "There is no way to get from "...), from)
		return append(w.scene.Append(append(line, " to "...), to), ".\n"...)
	}
	line = w.scene.Append(append(line, "To get from "...), from)
	line = w.scene.Append(append(line, " to "...), to)
	return append(notation.AppendInt(append(line, " takes "...), moves), " knight moves.\n"...)
}

func (w *Writer) appendRoute(line []byte, from, to grid.Point, moves int, squares iter.Seq[grid.Point]) []byte {
	switch {
	case w.format == JSON:
		line = append(w.openJSON(line, from, to, moves), `,"route":`...)
		return append(w.appendJSONSquares(line, squares), "}\n"...)
	case moves == route.None:
		return append(line, "no route\n"...)
	}
	return append(w.appendSquares(line, squares), '\n')
}

// openJSON appends the fields that the object of every query starts with.
func (w *Writer) openJSON(line []byte, from, to grid.Point, moves int) []byte {
	line = w.scene.AppendJSON(append(line, `{"from":`...), from)
	line = w.scene.AppendJSON(append(line, `,"to":`...), to)
	return appendJSONMoves(append(line, `,"moves":`...), moves)
}

// appendSquares appends squares with blanks between them.
func (w *Writer) appendSquares(line []byte, squares iter.Seq[grid.Point]) []byte {
	separator := ""
	for p := range squares {
		line = append(w.spill(line), separator...)
		line = w.scene.Append(line, p)
		separator = " "
	}
	return line
}

// appendJSONSquares appends an array of squares, or null if there are none.
func (w *Writer) appendJSONSquares(line []byte, squares iter.Seq[grid.Point]) []byte {
	separator := "["
	for p := range squares {
		line = append(w.spill(line), separator...)
		line = w.scene.AppendJSON(line, p)
		separator = ","
	}
	if separator == "[" {
		return append(line, "null"...)
	}
	return append(line, ']')
}

func appendJSONMoves(line []byte, moves int) []byte {
	if moves == route.None {
		return append(line, "null"...)
	}
	return notation.AppendInt(line, moves)
}
