package fen

import (
	"strconv"
	"strings"
	"testing"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"

func TestFields(t *testing.T) {
	for rest, black := range map[string]bool{"": false, " b": true, "_b_KQkq": true, " w - e6": false, "  b Hb - 0 1\n": true} {
		p, err := Parse(start + rest)
		if err != nil || p.BlackToMove != black || p.Pieces[3] != 'Q' || p.Pieces[60] != 'k' || p.Pieces[20] != 0 {
			t.Errorf("%q: got %v, %v", rest, p, err)
		}
	}
}

var bad = map[string]string{
	"":                      "first field",
	"8/8/8/8/8/8/8":         "needs 8 ranks and has 7",
	"8/8/8/8/8/8/8/8/8":     "has 9",
	"8/8/8/7/8/8/8/8":       `rank 5, "7", needs 8 squares and has 7`,
	"8/8/8/8/8/8/8/8K":      `rank 1, "8K", needs 8 squares and has 9`,
	"44/8/8/8/8/8/8/8":      "rank 8",
	"8/8/8/8/8/3x4/8/8":     `rank 3, "3x4", has "x"`,
	"8/8/8/8/8/08/8/8":      "rank 3",
	start + " white":        "field 2 (side to move)",
	start + " w KX":         "field 3 (castling)",
	start + " w - e4":       "field 4 (en passant)",
	start + " w - - -1":     "field 5",
	start + " w - - 0 x":    "field 6",
	start + " w - - 0 1 e4": "field 7",
}

func TestErrorsNameThePlace(t *testing.T) {
	for text, want := range bad {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzParse holds that whatever is accepted can be written back, letter for letter.
func FuzzParse(f *testing.F) {
	f.Add(start + " b KQkq e3 0 1")
	f.Add("8/8/8/3q4/8/8/8/N6k")
	for text := range bad {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if err != nil {
			return
		}
		var ranks []string
		for rank := 7; rank >= 0; rank-- {
			squares := ""
			for _, piece := range p.Pieces[8*rank:][:8] {
				squares += string(rune(piece))
			}
			for n := 8; n > 0; n-- {
				squares = strings.ReplaceAll(squares, strings.Repeat("\x00", n), strconv.Itoa(n))
			}
			ranks = append(ranks, squares)
		}
		if got := strings.Join(ranks, "/"); got != strings.Fields(strings.ReplaceAll(text, "_", " "))[0] {
			t.Errorf("%q was read as %s", text, got)
		}
		p.Attacks(p.BlackToMove) // must not panic
	})
}
