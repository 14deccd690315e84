package main

import (
	"bytes"
	"encoding/json"
	"slices"
)

// jsonTable is the JSON format.
type jsonTable struct {
	Width    int               `json:"width"`
	Height   int               `json:"height"`
	Leaper   []int             `json:"leaper,omitempty"`
	Leapers  [][]int           `json:"leapers,omitempty"` // instead, for a compound
	Blocked  []string          `json:"avoid"`
	Distance []json.RawMessage `json:"distance"` // rows
}

func renderJSON(t *table) ([]byte, error) {
	out := jsonTable{Width: t.Width, Height: t.Height, Blocked: t.avoided()}
	for _, leap := range t.Leaps {
		out.Leapers = append(out.Leapers, leap[:])
	}
	if len(out.Leapers) == 1 {
		out.Leaper, out.Leapers = out.Leapers[0], nil
	}
	for _, row := range t.distance {
		out.Distance = append(out.Distance, json.RawMessage("["+joinRow(row, ",", "null")+"]"))
	}
	text, err := json.Marshal(out)
	return append(text, '\n'), err
}

// isJSONTable reports whether text is one table and nothing more, however it is laid out.
func isJSONTable(text []byte) bool {
	var t jsonTable
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if !json.Valid(text) || decoder.Decode(&t) != nil {
		return false
	}
	isSingle := len(t.Leaper) == 2 && t.Leapers == nil
	isCompound := t.Leaper == nil && len(t.Leapers) > 1 && !slices.ContainsFunc(t.Leapers, func(leap []int) bool { return len(leap) != 2 })
	return (isSingle || isCompound) && t.Blocked != nil && t.Width > 0 && len(t.Distance) == t.Width*t.Height
}
