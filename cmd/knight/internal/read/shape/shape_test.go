package shape

import (
	"fmt"
	"strings"
	"testing"

	"github.com/knight/knight/internal/text/notation"
)

func TestShapes(t *testing.T) {
	onChessboard := func(test func(notation.Notation, []byte) bool) func([]byte) bool {
		return func(text []byte) bool { return test(notation.Chess(), text) }
	}
	for _, c := range []struct {
		name    string
		test    func([]byte) bool
		yes, no string // with | between the texts
	}{
		{"IsName", onChessboard(IsName), "a1|H8", "|i1|Nf3|e2e4"},
		{"IsSquares", onChessboard(IsSquares), "Nf3|e2e4|a1 -> b3", "|e9|a1 and b3"},
		{"FitsColumn", onChessboard(FitsColumn), `e9|"Nf3"|#N/A|e2 # try`, "|9:00|e2 e4"},
		{"IsSquareShaped", IsSquareShaped, "z999|e2e9|а1", "|a1000|ab1|1a|题1"},
		{"IsNumber", IsNumber[[]byte], "0|0019", "|-1|1.0|١"},
		{"IsMove", IsMove, "Nxf3|2.Nbd2|exd5+", "Nxf9|Next"},
		{"IsErrorShaped", IsErrorShaped, `#GETAL!|#JAKO/0!|"#I/T"`, "#Why?|#1!|# NO!|#!"},
		{"HasThousandsComma", HasThousandsComma, "1,000|-12,345,678|1,000.5", "1000|1,00|0,100|1234,567"},
		{"LooksLikeSquares", LooksLikeSquares, "Q3 report|0,0 7,7|e7e8q|1a 8h", "Week 3|sq1,sq2|Round 2 of 3a"},
		{"LooksLikeCoordinates", LooksLikeCoordinates, "0 0 7|0.5 7|sum 1 2 3", "7|Round 2 of 3|25/12/2026 10:30"},
	} {
		t.Run(c.name, func(t *testing.T) {
			for want, texts := range map[bool]string{true: c.yes, false: c.no} {
				for text := range strings.SplitSeq(texts, "|") {
					if c.test([]byte(text)) != want {
						t.Errorf("%q: want %t", text, want)
					}
				}
			}
		})
	}
}

func TestSizesIn(t *testing.T) {
	for title, want := range map[string]string{
		"Board 5x5":           "[5x5]",
		"10 × 8, or 4-by-3.":  "[10x8 4x3]",
		"Returned 0 (0x0)":    "[]",
		"Round 2 of 3, box 4": "[]",
	} {
		if got := fmt.Sprint(SizesIn([]byte(title))); got != want {
			t.Errorf("%q: got %s, want %s", title, got, want)
		}
	}
}
