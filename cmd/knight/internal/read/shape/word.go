// Package shape says what a word, a cell or a line looks like. The questions differ in
// how much they forgive:
//
//	e4     IsName and IsSquares are strict: the text is right, on this board.
//	e9     IsSquareShaped, FitsColumn and LooksLikeSquares take in mistakes too, so that
//	       a mistyped square is reported, and not skipped as something else.
package shape

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// IsName reports whether word is the bare name of one square. Unlike IsSquares
// it leaves out "Nf3" and "g1f3", which a table may well hold beside its query.
func IsName(n notation.Notation, word []byte) bool {
	_, size := n.ParseName(word)
	return size > 0 && size == len(word)
}

// IsSquareShaped reports whether word is a letter and one to three digits, once
// or more. The letter may be of any alphabet with two cases, which takes in the
// look-alikes of a to h and leaves out the words of a Chinese title.
func IsSquareShaped(word []byte) bool {
	const maxDigits = 3
	digits := maxDigits // since the last letter; so the first character must be a letter
	for _, c := range string(word) {
		switch {
		case unicode.IsDigit(c) && digits < maxDigits:
			digits++
		case (unicode.IsLower(c) || unicode.IsUpper(c)) && digits > 0:
			digits = 0
		default:
			return false
		}
	}
	return len(word) > 0 && digits > 0
}

// IsNumber reports whether word is one or more ASCII digits.
func IsNumber[T string | []byte](word T) bool {
	for i := range len(word) {
		if !IsDigit(rune(word[i])) {
			return false
		}
	}
	return len(word) > 0
}

// IsQueryWord reports whether word makes a query of any line that holds it.
func IsQueryWord(word []byte) bool { return IsSquareShaped(word) || scan.IsErrorValue(word) }

// IsMove reports whether word is a move as a game's score has it: "Nxf3", "2.Nbd2", "exd5+".
func IsMove(word []byte) bool {
	word = bytes.TrimRight(bytes.TrimLeft(word, "0123456789."), "+!?")
	for _, optional := range []string{"KQRBNn", "abcdefgh", "12345678", "xX"} {
		if len(word) > 2 && strings.IndexByte(optional, word[0]) >= 0 {
			word = word[1:]
		}
	}
	return IsName(notation.Chess(), word)
}

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c rune) bool { return '0' <= c && c <= '9' }

// IsDate reports whether field starts like 2026-12-25, 25/12/2026 or 25.12.2026.
func IsDate(field []byte) bool {
	pattern := strings.Map(func(c rune) rune {
		if IsDigit(c) {
			return '0'
		}
		return c
	}, strings.Trim(string(field[:min(len(field), 32)]), `"'([`))
	const dates = "0000-00-00 0000/00/00 00-00-0000 00.00.0000 00/00/0000 0/00/0000 00/0/0000 0/0/0000"
	for date := range strings.FieldsSeq(dates) {
		if strings.HasPrefix(pattern, date) {
			return true
		}
	}
	return false
}
