package matrix

import (
	"bytes"
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
)

// This file splits a line into words and what stands between them.

type tokenKind uint8

const (
	word    tokenKind = iota
	space             // also a quote
	divider           // a comma, a semicolon, a tab, a bar or a line of a box
	opening
	closing
)

var asciiKinds = [utf8.RuneSelf]tokenKind{
	' ': space, '"': space, '\'': space, ',': divider, ';': divider, '\t': divider, '|': divider,
	'[': opening, '{': opening, '(': opening, ']': closing, '}': closing, ')': closing,
}

// cutToken returns the word or the other character that starts text, and the text after it.
func cutToken(text []byte) (kind tokenKind, token, rest []byte) {
	if bytes.HasPrefix(text, []byte("[,")) { // R labels its columns [,1] [,2]
		return space, text[:2], text[2:]
	}
	kind, size := kindAt(text)
	if kind == word {
		size += wordSize(text[size:], nil)
	}
	return kind, text[:size], text[size:]
}

// wordSize returns the size of the word that starts text, or 0. A link counts as a part of a word.
func wordSize(text []byte, links []string) (size int) {
	for size < len(text) {
		kind, more := kindAt(text[size:])
		for _, link := range links {
			if bytes.HasPrefix(text[size:], []byte(link)) {
				kind, more = word, len(link)
			}
		}
		if kind != word {
			break
		}
		size += more
	}
	return size
}

// kindAt returns the kind and the size of the character that starts text.
func kindAt(text []byte) (kind tokenKind, size int) {
	if text[0] < utf8.RuneSelf {
		return asciiKinds[text[0]], 1
	}
	c, size := utf8.DecodeRune(text)
	switch {
	case isBoxLine(c):
		return divider, size
	case unicode.In(c, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark):
		return space, size
	}
	return word, size
}

func isBoxLine(c rune) bool { return '─' <= c && c <= '╿' }

// wordsOf returns the words of text. With the link ",", the square 0,0 is one word.
func wordsOf(text []byte, links ...string) (words [][]byte) {
	for len(text) > 0 {
		size := wordSize(text, links)
		if size > 0 {
			words = append(words, text[:size])
		} else {
			_, size = kindAt(text)
		}
		text = text[size:]
	}
	return words
}

// parseCell returns the step that a word gives, or NoStep, and whether the word is a cell at all.
// A label may end in a colon.
func parseCell(word []byte) (step int32, ok bool) {
	digits := bytes.TrimPrefix(bytes.TrimPrefix(word, []byte("-")), []byte("−"))
	isNegative := len(digits) < len(word)
	if len(digits) == 0 || !shape.IsDigit(rune(digits[0])) {
		return NoStep, len(bytes.Trim(word, ".-_*#")) == 0 || bytes.EqualFold(word, []byte("x"))
	}
	number, err := strconv.ParseFloat(string(bytes.TrimSuffix(digits, []byte(":"))), 64)
	if isWhole := err == nil && number == math.Trunc(number); !isWhole || isNegative {
		return NoStep, isWhole
	}
	return int32(min(number, math.MaxInt32)), true
}
