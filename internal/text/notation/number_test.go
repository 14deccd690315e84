package notation

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestWholeNumbersAsPrintfWritesThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		want := random.Uint64N(1e11) >> random.IntN(40) / 100 * 100
		for _, layout := range []string{"%.0f", "%#.0f", "%.1f", "%.2f", "%f", "%g", "%.18e", "%.10E"} {
			text := fmt.Sprintf(layout, float64(want))
			if got, err := parseWhole([]byte(text)); got != want || err != nil {
				t.Fatalf("%s: got %d, %v", text, got, err)
			}
		}
	}
}

func TestParseWhole(t *testing.T) {
	for text, want := range map[string]uint64{
		"9007199254740993.0": 1<<53 + 1, "007": 7, "1e5": 100_000, "7.000e0": 7, "9.9999999999e10": 99_999_999_999, "0e999": 0,
		"18446744073709551617": math.MaxUint64, "36893488147419103232.0": math.MaxUint64,
	} {
		if got, err := parseWhole([]byte(text)); got != want || err != nil {
			t.Errorf("%s: got %d, %v", text, got, err)
		}
	}
	for want, texts := range map[error][]string{
		errNotWhole:  {"", ".", ".0", "7.5", "7.01", "1.25e1", "1e", "1e+", "1e++2", "e5", "1e5.0", "7.0.0", "7x", "0x10", "1e99999"},
		errThousands: {"7.000", "120.000"},
		errRounded:   {"1e11", "1.23457E+11", "1e400"},
	} {
		for _, text := range texts {
			if got, err := parseWhole([]byte(text)); err != want {
				t.Errorf("%s: got %d, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestAppendIntAgainstStrconv(t *testing.T) {
	for n := -2; n <= 12_000; n++ {
		if got := string(AppendInt([]byte("="), n)); got != "="+strconv.Itoa(n) {
			t.Fatalf("%d is written %s", n, got)
		}
	}
}
