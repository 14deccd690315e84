package matrix

// This file splits one line of a matrix into its words.

import (
	"bytes"
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/text/scan"
)

// A token is a word of a matrix, or one character that separates words and is no blank.
type token struct {
	kind tokenKind
	text []byte
}

type tokenKind uint8

const (
	word    tokenKind = iota
	space             // never yielded
	divider           // a comma, a tab or a line of a box; two in a row may hold an empty cell
	semicolon
	opening
	closing
)

var asciiKinds = [utf8.RuneSelf]tokenKind{
	' ': space, ',': divider, '\t': divider, '|': divider, ';': semicolon,
	'[': opening, '{': opening, '(': opening, ']': closing, '}': closing, ')': closing,
}

// kindAt returns the kind and the size of the character that starts text.
func kindAt(text []byte) (kind tokenKind, size int) {
	if text[0] < utf8.RuneSelf {
		return asciiKinds[text[0]], 1
	}
	switch c, size := utf8.DecodeRune(text); {
	case isBoxLine(c):
		return divider, size
	case unicode.IsSpace(c) || unicode.Is(unicode.Cf, c):
		return space, size
	default:
		return word, size
	}
}

func isBoxLine(c rune) bool { return '─' <= c && c <= '╿' }

// tokens yields the tokens of a line.
func tokens(line []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		for len(line) > 0 {
			kind, size := kindAt(line)
			for kind == word && size < len(line) {
				next, more := kindAt(line[size:])
				if next != word {
					break
				}
				size += more
			}
			if kind != space && !yield(token{kind, line[:size]}) {
				return
			}
			line = line[size:]
		}
	}
}

// parseCell returns the step that a word gives, or NoStep, and whether the word is a cell at all.
func parseCell(word []byte) (step int32, ok bool) {
	digits := bytes.TrimPrefix(bytes.TrimPrefix(word, []byte("-")), []byte("−"))
	var number int64
	for _, c := range digits {
		if !shape.IsDigit(rune(c)) {
			return NoStep, len(bytes.Trim(word, ".-_*#")) == 0 || bytes.EqualFold(word, []byte("x"))
		}
		number = min(10*number+int64(c-'0'), math.MaxInt32)
	}
	if len(digits) < len(word) {
		return NoStep, true
	}
	return int32(number), true
}

// isRule reports whether a line is only dashes, pluses, bars or the lines of a box, without a blank.
func isRule(line []byte) bool {
	isOther := func(c rune) bool { return !strings.ContainsRune("-+|–—", c) && !isBoxLine(c) }
	line = bytes.TrimSpace(line)
	return len(line) > 0 && !bytes.ContainsFunc(line, isOther)
}

// A tally counts the words of a line.
type tally struct {
	words, cells int
	withDigits   int    // words that are no cells, and have a digit
	unknownWord  []byte // the first word that is no cell
}

func countWords(line []byte) (t tally) {
	if isRule(line) || scan.IsFence(line) {
		return t
	}
	for token := range tokens(line) {
		if token.kind != word {
			continue
		}
		t.words++
		if _, ok := parseCell(token.text); ok {
			t.cells++
			continue
		}
		if t.unknownWord == nil {
			t.unknownWord = token.text
		}
		if bytes.ContainsFunc(token.text, shape.IsDigit) {
			t.withDigits++
		}
	}
	return t
}
