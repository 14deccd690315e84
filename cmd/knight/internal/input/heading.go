package input

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/text/scan"
)

// A role is the part that a column plays in a query.
type role int

const (
	noRole role = iota
	startRole
	endRole
)

// The words that mean something in a heading. Within one role, an earlier word has
// priority over a later one.
var (
	startWords = []string{"from", "start", "source", "src", "origin"}
	endWords   = []string{"to", "end", "target", "dst", "dest", "destination"}
	axisWords  = []string{"x", "y", "row", "col", "column", "r", "c", "file", "rank", "i", "j"}

	// These name the end only if endWords name no column for it: "goal" may head anything.
	spareEndWords = []string{"goal", "finish"}
)

// A heading is a cell of a header, taken apart. The examples are for "Start X1".
type heading struct {
	cell     string // as it was written
	text     string // in lower case, with a blank for any separators: "start x1"
	role     role   // startRole
	priority int    // of the word that gives the role; 0 is the highest
	axis     string // "x"
	number   string // the one beside the axis: "1"
	rest     string // all words but "square" and the one that gives the role: "x1"
}

// A vocabulary is the words for the end of a query.
type vocabulary []string

func (v vocabulary) parseHeading(cell string) heading {
	var parts, words []string
	for _, w := range scan.Words(cellText([]byte(cell))) {
		parts = append(parts, string(bytes.ToLower(w.Text)))
		words = append(words, v.splitWords(string(w.Text))...)
	}
	h := heading{cell: cell, text: strings.Join(parts, " ")}
	for i, word := range words {
		switch role, priority := v.roleOf(word); {
		case role != noRole && h.role != noRole: // "from_to" is neither end
			return heading{cell: cell, text: h.text}
		case role != noRole:
			h.role, h.priority = role, priority
		case word != "square":
			h.rest += word
		}
		if slices.Contains(axisWords, word) {
			h.axis, h.number = word, numberBeside(words, i)
		}
	}
	return h
}

func (v vocabulary) roleOf(word string) (r role, priority int) {
	if i := slices.Index(startWords, word); i >= 0 {
		return startRole, i
	}
	if i := slices.Index(v, word); i >= 0 {
		return endRole, i
	}
	return noRole, 0
}

// numberBeside returns the word after words[i] if it is a number, or else the one before, or "".
func numberBeside(words []string, i int) string {
	for _, j := range [...]int{i + 1, i - 1} {
		if 0 <= j && j < len(words) && isNumber([]byte(words[j])) {
			return words[j]
		}
	}
	return ""
}

// splitWords returns the words of "start_x", "startX", "startx" or "x1", in lower case.
func (v vocabulary) splitWords(text string) (words []string) {
	var spaced []rune
	previous := ' '
	for _, c := range text {
		if unicode.IsDigit(c) != unicode.IsDigit(previous) || unicode.IsUpper(c) && unicode.IsLower(previous) {
			spaced = append(spaced, ' ')
		}
		spaced = append(spaced, unicode.ToLower(c))
		previous = c
	}
	isSeparator := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	for word := range strings.FieldsFuncSeq(string(spaced), isSeparator) {
		words = append(words, v.splitRunTogether(word)...)
	}
	return words
}

// splitRunTogether splits two known words that are written as one: "startx", "destsquare", "endpos".
func (v vocabulary) splitRunTogether(word string) []string {
	isKnown := func(word string) bool {
		role, _ := v.roleOf(word)
		return role != noRole || word == "square" || word == "pos" || slices.Contains(axisWords, word)
	}
	for i := range min(len(word), len("destination")+1) {
		if isKnown(word[:i]) && isKnown(word[i:]) {
			return []string{word[:i], word[i:]}
		}
	}
	return []string{word}
}

// isBare reports whether the heading gives nothing but a role, as "start" and "start square" do.
func (h heading) isBare() bool { return h.rest == "" }

// isPhrase reports whether the heading has other words, with blanks between them: "start cell".
func (h heading) isPhrase() bool { return !h.isBare() && strings.Contains(h.text, " ") }

// hasSpareEndWord reports whether one of spareEndWords may be among the heading's words.
func (h heading) hasSpareEndWord() bool {
	return slices.ContainsFunc(spareEndWords, func(word string) bool { return strings.Contains(h.text, word) })
}

// holdsValue reports whether the cell gives its name a number, as "x1=0" and "x1: 0" do.
func (h heading) holdsValue() bool {
	i := strings.IndexAny(h.cell, "=:")
	return i >= 0 && strings.ContainsFunc(h.cell[i:], isDigit)
}
