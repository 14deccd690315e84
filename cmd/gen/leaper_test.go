package main

import (
	"encoding/json"
	"testing"
)

func TestNamedLeapersAgainstClosedForms(t *testing.T) {
	const none = -1
	ifSo := func(condition bool, moves int) int {
		if condition {
			return moves
		}
		return none
	}
	for leaper, want := range map[string]func(dx, dy int) int{
		"king":          func(dx, dy int) int { return max(dx, dy) },
		"wazir":         func(dx, dy int) int { return dx + dy },
		"ferz":          func(dx, dy int) int { return ifSo((dx+dy)%2 == 0, max(dx, dy)) },
		"dabbaba":       func(dx, dy int) int { return ifSo(dx%2+dy%2 == 0, (dx+dy)/2) },
		"alfil":         func(dx, dy int) int { return ifSo(dx%2+dy%2+(dx+dy)%4 == 0, max(dx, dy)/2) },
		"alfil+dabbaba": func(dx, dy int) int { return ifSo(dx%2+dy%2 == 0, max(dx, dy)/2) },
		"wazir+dabbaba": func(dx, dy int) int { return (dx+1)/2 + (dy+1)/2 },
	} {
		var table struct{ Distance [][]*int }
		if err := json.Unmarshal([]byte(generate(t, "-board 9x7 -format json -leaper "+leaper)), &table); err != nil || len(table.Distance) != 63 {
			t.Fatalf("%s: %d rows, error %v", leaper, len(table.Distance), err)
		}
		for from, row := range table.Distance {
			for to, moves := range row {
				got, dx, dy := none, from%9-to%9, from/9-to/9
				if moves != nil {
					got = *moves
				}
				if got != want(max(dx, -dx), max(dy, -dy)) {
					t.Fatalf("%s from %d to %d: got %d", leaper, from, to, got)
				}
			}
		}
	}
}

func TestOneSpellingOfALeaper(t *testing.T) {
	for text, want := range map[string]string{
		"3,1": "3,1", "3,1+1,3": "1,3", "KNIGHT": "1,2", "King": "0,1+1,1", "1,1 + wazir+1,0+king": "0,1+1,1",
		"10,1+zebra+giraffe+camel+2,1": "1,2+1,3+1,4+1,10+2,3", "king+": "", "+": "", "1,2+0,0": "", "knight,camel": "",
	} {
		if leaps, err := parseLeaper(text); joinLeaps(leaps, "%d,%d") != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %v, %v", text, leaps, err)
		}
	}
}
