package header

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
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
	priority int    // of the word that gives the role; the lowest wins
	isSpare  bool   // only one of spareEndWords can give it a role
	axis     string // "x"
	number   string // the one beside the axis: "1"
	rest     string // all words but "square" and the one that gives the role: "x1"
}

// parseHeadings takes the cells of a line apart.
func parseHeadings(cells [][]byte, separator byte) (headings []heading) {
	for _, cell := range trimLastBlank(cells, separator) {
		headings = append(headings, parseHeading(string(cell)))
	}
	if separator != ' ' || len(headings) == 0 {
		return headings
	}
	// Between blanks, not every word heads a column: "# target square source square" has two.
	if headings[0].text == "#" {
		headings = headings[1:]
	}
	others := slices.DeleteFunc(slices.Clone(headings), func(h heading) bool { return h.text == "square" })
	if len(others) == len(headings)-2 {
		return others
	}
	return headings
}

func parseHeading(cell string) heading {
	var parts, words []string
	for _, w := range scan.Words(shape.CellText([]byte(cell))) {
		parts = append(parts, string(bytes.ToLower(w.Text)))
		words = append(words, splitWords(string(w.Text))...)
	}
	h := heading{cell: cell, text: strings.Join(parts, " ")}
	h.isSpare = !slices.ContainsFunc(words, func(word string) bool { return roleOf(word, false) != noRole })
	for i, word := range words {
		switch role := roleOf(word, h.isSpare); {
		case role != noRole && h.role != noRole: // "from_to" is neither end
			return heading{cell: cell, text: h.text}
		case role != noRole:
			h.role = role
			h.priority = slices.Index(slices.Concat(startWords, endWords, spareEndWords), word)
		case word != "square":
			h.rest += word
		}
		if slices.Contains(axisWords, word) {
			h.axis, h.number = word, numberBeside(words, i)
		}
	}
	return h
}

func roleOf(word string, withSpareWords bool) role {
	switch {
	case slices.Contains(startWords, word):
		return startRole
	case slices.Contains(endWords, word), withSpareWords && slices.Contains(spareEndWords, word):
		return endRole
	}
	return noRole
}

// comparePlainness orders the headings of one role: "end" comes before "target", that
// before "end_pos", and that before "goal". Likewise "x0" comes before "x1".
func comparePlainness(a, b heading) int {
	switch {
	case a.isSpare && !b.isSpare:
		return 1
	case b.isSpare && !a.isSpare:
		return -1
	}
	return cmp.Or(len(a.rest)-len(b.rest), cmp.Compare(a.number, b.number), cmp.Compare(a.priority, b.priority))
}

// numberBeside returns the word after words[i] if it is a number, or else the one before, or "".
func numberBeside(words []string, i int) string {
	for _, j := range [...]int{i + 1, i - 1} {
		if 0 <= j && j < len(words) && shape.IsNumber(words[j]) {
			return words[j]
		}
	}
	return ""
}

// splitWords returns the words of "start_x", "startX", "startx" or "x1", in lower case.
func splitWords(text string) (words []string) {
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
		words = append(words, splitRunTogether(word)...)
	}
	return words
}

// splitRunTogether splits two known words that are written as one: "startx", "destsquare", "endpos".
func splitRunTogether(word string) []string {
	isKnown := func(word string) bool {
		return roleOf(word, true) != noRole || word == "square" || word == "pos" || slices.Contains(axisWords, word)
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

// holdsValue reports whether the cell gives its name a number, as "x1=0" and "x1: 0" do.
func (h heading) holdsValue() bool {
	i := strings.IndexAny(h.cell, "=:")
	return i >= 0 && strings.ContainsFunc(h.cell[i:], shape.IsDigit)
}
