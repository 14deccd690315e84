package draw

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// isRightToLeft reports whether a paragraph runs from right to left, as Hebrew and Arabic do.
// Its first letter decides, except for those of a square: Ne2 is Ne2 in any language.
func isRightToLeft(paragraph string) bool {
	squareEnd := 0
	for i, c := range paragraph {
		if i < squareEnd {
			continue
		}
		properties, _ := bidi.LookupRune(c)
		switch properties.Class() {
		case bidi.R, bidi.AL:
			return true
		case bidi.L:
			digit := strings.IndexFunc(paragraph[i:], unicode.IsDigit)
			if digit < 0 || !startsSquare(paragraph[i:i+digit]) {
				return false
			}
			squareEnd = i + digit
		}
	}
	return false
}

// startsSquare reports whether some letters and a digit after them are a square, such as e4, or a
// move to one, such as Ne2, Nxe5 or Nbd2.
func startsSquare(letters string) bool {
	file := len(letters) - 1
	if !isOneOf(strings.ToLower(letters[file:]), "abcdefghijklmnopqrstuvwxyz") {
		return false
	}
	mover := strings.TrimSuffix(letters[:file], "x")
	if mover != "" && isOneOf(mover[:1], "KQRBNn") {
		mover = mover[1:]
	}
	return mover == "" || isOneOf(mover, "abcdefgh")
}

func isOneOf(letter, letters string) bool {
	return len(letter) == 1 && strings.Contains(letters, letter)
}
