package main

import (
	"bytes"
	"encoding/json"
)

// jsonTable is the JSON format.
type jsonTable struct {
	Width    int               `json:"width"`
	Height   int               `json:"height"`
	Leaper   []int             `json:"leaper"`
	Avoid    []string          `json:"avoid"`
	Distance []json.RawMessage `json:"distance"` // rows
}

func renderJSON(t *table) ([]byte, error) {
	out := jsonTable{Width: t.Width, Height: t.Height, Leaper: t.Leap[:], Avoid: t.avoided()}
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
	return json.Valid(text) && decoder.Decode(&t) == nil &&
		len(t.Leaper) == 2 && t.Avoid != nil && t.Width > 0 && len(t.Distance) == t.Width*t.Height
}
