package main

import (
	"encoding/json"
	"iter"

	"github.com/knight/knight/internal/notation"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// jsonMoves is a distance, or null for no route.
type jsonMoves int

func (m jsonMoves) MarshalJSON() ([]byte, error) {
	if m == route.None {
		return json.Marshal(nil)
	}
	return json.Marshal(int(m))
}

// jsonSquares is an array of squares, or null if there are none.
type jsonSquares struct {
	notation notation.Notation
	squares  iter.Seq[grid.Point]
}

func (s jsonSquares) MarshalJSON() ([]byte, error) {
	var text []byte
	for p := range s.squares {
		text = s.notation.AppendJSON(append(text, ','), p)
	}
	if text == nil {
		return json.Marshal(nil)
	}
	text[0] = '['
	return append(text, ']'), nil
}

// jsonMap is an object with a distance for each square. Its keys run a1, b1 and
// so on, where a Go map would sort them.
type jsonMap struct {
	notation notation.Notation
	moves    []jsonMoves // by the Index of the square
}

func (m jsonMap) MarshalJSON() ([]byte, error) {
	text := []byte("{")
	for i, moves := range m.moves {
		value, err := moves.MarshalJSON()
		if err != nil {
			return nil, err
		}
		text = append(m.notation.Append(append(text, '"'), m.notation.Point(i)), `":`...)
		text = append(append(text, value...), ',')
	}
	return append(text[:len(text)-1], '}'), nil
}
