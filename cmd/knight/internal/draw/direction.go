package draw

import (
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// isRightToLeft reports whether a paragraph runs from right to left, as Hebrew and Arabic do.
// Its first letter decides, except for one before a digit: a square is e4 in any language.
func isRightToLeft(paragraph string) bool {
	for i, c := range paragraph {
		properties, _ := bidi.LookupRune(c)
		switch properties.Class() {
		case bidi.R, bidi.AL:
			return true
		case bidi.L:
			if rest := paragraph[i+1:]; rest == "" || !unicode.IsDigit(rune(rest[0])) {
				return false
			}
		}
	}
	return false
}
