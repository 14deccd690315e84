package fen

import (
	"fmt"
	"regexp"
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
	"":                  "first field",
	"8/8/8/8/8/8/8":     "needs 8 ranks and has 7",
	"8/8/8/8/8/8/8/8/8": "has 9",
	"8/8/8/7/8/8/8/8":   `rank 5, "7", needs 8 squares and has 7`,
	"8/8/8/8/8/8/8/8K":  `rank 1, "8K", needs 8 squares and has 9`,
	"44/8/8/8/8/8/8/8":  "rank 8",
	"8/8/8/8/8/3x4/8/8": `rank 3, "3x4", has "x"`,
	"8/8/8/8/8/08/8/8":  "rank 3",
	start + " white":    "field 2 (side to move)",
	start + "/PPPPPPPK": "has 9",
	"1. e4 e5":          "is no position",
	"lichess.org/x?fen=" + start + "&play=f2f3": "moves after",
	start + "[K]":      "rank 1",
	"8~/8/8/8/8/8/8/8": "rank 8",

	start + " w - - 0 1 moves e2e4":                        "moves after",
	"position startpos moves e2e4":                         "moves after",
	start + "_w_-_-_0_1_moves_e2e4":                        "moves after",
	"position":                                             "quote a FEN",
	"startpos moves e2e4":                                  "moves after",
	`[FEN "` + start + `"] 1. e4`:                          "must stand alone",
	`[FEN ` + start + `]`:                                  "must stand alone",
	"https://lichess.org/q7ZvsdUF":                         "nothing is fetched",
	"https://lichess.org/rnbqpRNB":                         "nothing is fetched",
	"https://lichess.org/editor/8/8/8/8/8/8/8_w":           "has 7",
	"chess.com/analysis?fen=" + start + "+w&moveList=mC0K": "moves after",
}

func TestAsPasted(t *testing.T) {
	const pieces = "8/8/8/3q4/8/8/8/N6k"
	want := Position{Pieces: [64]Piece{0: 'N', 7: 'k', 35: 'q'}, BlackToMove: true}
	for _, text := range []string{
		pieces + ` b - - bm Qa2; id "two moves or more";`, pieces + " b KX e4 3+3 0 1", ` [FEN "` + pieces + ` b - - 0 1"]` + "\n",
		"https://lichess.org/analysis/standard/" + pieces + "_b_-_-_0_1#0", "lichess.org/editor/" + pieces + "%20b?color=white",
		"https://www.chess.com/practice/custom?color=white&fen=8%2f8%2F8/3q4/8/8/8/N6k+b+-&moveList=",
		"lichess.org/editor/" + pieces + "%C2%A0b", "https://example.com/100%/" + pieces + "_b", "chess.com/analysis?fen=" + pieces + "+b+-+-;&tab=%",
		"position fen " + pieces + " b - - 0 1", "FEN: " + pieces + " b", `Fen:"` + pieces + ` b"`, "'" + pieces + " b'", "“" + pieces + " b”",
		`[ FEN "` + pieces + ` b" ]`, `"[FEN "` + pieces + ` b"]"`, pieces + " b - - legal_moves 20; moves_left 3;",
		pieces + "[] b", pieces + "[QQnp] b", pieces + "/Qn b", pieces + "/PPPPpppp b", "position fen " + pieces + " b moves", pieces + "/ b", "8/8/8/3q~4/8/8/8/N6k[-] b",
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	got, err := Parse("startpos")
	if want, _ := Parse(start); got != want || err != nil {
		t.Errorf("startpos: got %v, %v", got, err)
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	for text, want := range bad {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzParse holds that a plain FEN is accepted exactly if a second method accepts
// it, and that what is accepted can be written back, letter for letter.
func FuzzParse(f *testing.F) {
	f.Add(start + " b KQkq e3 0 1")
	f.Add("8/8/8/3q4/8/8/8/N6k")
	for text := range bad {
		f.Add(text)
	}
	isPlain := regexp.MustCompile(`^[0-9A-Za-z/]+( [wb]( [-KQkq a-h0-9]*)?)?$`)
	isFull := regexp.MustCompile(`^([.KQRBNPkqrbnp]{8}/){8}$`)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		pieces, rest, _ := strings.Cut(text, " ")
		if !isPlain.MatchString(text) || strings.Count(pieces, "/") != 7 {
			return
		}
		want := regexp.MustCompile("[0-9]+").ReplaceAllStringFunc(pieces+"/", func(digits string) string {
			if len(digits) > 1 || digits == "0" {
				return "?"
			}
			return strings.Repeat(".", int(digits[0]-'0'))
		})
		if isFull.MatchString(want) != (err == nil) {
			t.Fatalf("%q: the error is %v", text, err)
		}
		got := ""
		for rank := 7; rank >= 0; rank-- {
			got += strings.ReplaceAll(fmt.Sprintf("%s/", p.Pieces[8*rank:][:8]), "\x00", ".")
		}
		if err == nil && (got != want || p.BlackToMove != strings.HasPrefix(rest, "b")) {
			t.Errorf("%q was read as %s, Black to move %t", text, got, p.BlackToMove)
		}
	})
}
