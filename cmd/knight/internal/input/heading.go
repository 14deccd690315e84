package input

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/text/scan"
)

// The words that mean something in a column's name. Among those for the start of
// a query, and those for its end, an earlier one outranks a later one.
var (
	endWords = [2][]string{
		{"from", "start", "source", "src", "origin"},
		{"to", "end", "target", "dst", "dest", "destination"},
	}
	axisWords = []string{"x", "y", "row", "col", "column", "r", "c", "file", "rank", "i", "j"}
)

// A name is a cell of a header, taken apart.
type name struct {
	text   string // in lower case, with a blank for any separators
	end    int    // 0 for a query's start, 1 for its end, or -1
	rank   int    // of the word that says so, in endWords
	axis   string
	number string // the one beside the axis
	rest   string // all words but the one for the end and "square", the axis among them
}

func parseName(cell []byte) name {
	var parts, words []string
	for _, w := range scan.Words(cellText(cell)) {
		parts = append(parts, string(bytes.ToLower(w.Text)))
		words = append(words, splitName(string(w.Text))...)
	}
	n := name{text: strings.Join(parts, " "), end: -1}
	for i, word := range words {
		switch end, rank := findEndWord(word); {
		case end >= 0 && n.end >= 0: // "from_to"
			return name{text: n.text, end: -1}
		case end >= 0:
			n.end, n.rank = end, rank
		case word != "square":
			n.rest += word
		}
		if slices.Contains(axisWords, word) {
			n.axis, n.number = word, ""
			for _, beside := range words[max(i-1, 0):min(i+2, len(words))] {
				if isNumber([]byte(beside)) {
					n.number = beside
				}
			}
		}
	}
	return n
}

func findEndWord(word string) (end, rank int) {
	for end, words := range endWords {
		if rank = slices.Index(words, word); rank >= 0 {
			return end, rank
		}
	}
	return -1, 0
}

// splitName returns the words of "start_x", "startX", "startx" or "x1", in lower case.
func splitName(text string) (words []string) {
	var spaced []rune
	last := ' '
	for _, c := range text {
		if unicode.IsDigit(c) != unicode.IsDigit(last) || unicode.IsUpper(c) && unicode.IsLower(last) {
			spaced = append(spaced, ' ')
		}
		spaced, last = append(spaced, unicode.ToLower(c)), c
	}
	for word := range strings.FieldsFuncSeq(string(spaced), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		words = append(words, splitRunTogether(word)...)
	}
	return words
}

// splitRunTogether parts a word such as "startx", "destsquare" or "endpos".
func splitRunTogether(word string) []string {
	isKnown := func(word string) bool {
		end, _ := findEndWord(word)
		return end >= 0 || word == "square" || word == "pos" || slices.Contains(axisWords, word)
	}
	for i := range min(len(word), len("destination")+1) {
		if isKnown(word[:i]) && isKnown(word[i:]) {
			return []string{word[:i], word[i:]}
		}
	}
	return []string{word}
}

// isBare reports whether the name says nothing but its end, as "start square" does.
func (n name) isBare() bool { return n.rest == "" }

// isPhrase reports whether the name has other words, with blanks between them.
func (n name) isPhrase() bool { return !n.isBare() && strings.Contains(n.text, " ") }
