package scan

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

// eachWay scans an input whole and a byte at a time, and expects the same lines, with / after each.
func eachWay(t *testing.T, in, want string, readLine func(*Scanner) []string) {
	t.Run(fmt.Sprintf("%.40q", in), func(t *testing.T) {
		for _, r := range []io.Reader{strings.NewReader(in), iotest.OneByteReader(strings.NewReader(in))} {
			s := Scanner{IsLanguage: func(word []byte) bool { return string(word) == "text" }}
			got := ""
			for s.Reset(r); s.NextLine(); {
				got += strings.Join(readLine(&s), "|") + "/"
			}
			if errors.Is(s.Err(), ErrNotText) {
				got += "not text"
			}
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
}

func TestWords(t *testing.T) {
	for in, want := range map[string]string{
		"e2 e4\r\n\r(a1)→“b3”\u2028x": "e2|e4//a1|b3/x/",
		"e2 # e4\n#N/A,h8":            "e2/#N/A|h8/",
		"```text\n```e2\n":            "/e2/",
		"e2 \x00 e4":                  "e2/not text",
		strings.Repeat("x", 4097):     "/not text",
	} {
		eachWay(t, in, want, func(s *Scanner) (words []string) {
			s.Lookahead(s.EndLine) // this must consume nothing
			for w := new(Word); s.Word(w); {
				words = append(words, string(w.Text))
			}
			return words
		})
	}
}

func TestRowsAgainstPackageCSV(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	samples := []string{"", "e2", "a longer note", "é", "one,two", "two\nlines", `5" board`}
	var records [][]string
	for range 200 {
		records = append(records, []string{"id", samples[random.IntN(len(samples))], samples[random.IntN(len(samples))]})
	}
	var in strings.Builder
	csv.NewWriter(&in).WriteAll(records)
	want := ""
	for _, record := range records {
		want += strings.Join(record, "|") + "/"
	}
	eachWay(t, in.String(), want, func(s *Scanner) (texts []string) {
		cells, _ := s.Row(&Dialect{Separator: ','})
		for _, cell := range cells {
			if bytes.HasPrefix(cell, []byte(`"`)) {
				cell = bytes.ReplaceAll(cell[1:len(cell)-1], []byte(`""`), []byte(`"`))
			}
			texts = append(texts, string(cell))
		}
		return texts
	})
}

func TestCutWordTellsTheSeparators(t *testing.T) {
	w, rest := CutWord([]byte(", -7:x"))
	if string(w.Text) != "7" || w.Last != Minus || w.Gap != Comma|Blank || string(rest) != ":x" {
		t.Errorf("got %+v and %q", w, rest)
	}
}
