package input

// This file says what a word, a cell or a line looks like. The questions differ
// in how much they forgive:
//
//   - isName and isSquares are strict: the text is right, on this board.
//   - isSquareShaped, fitsColumn and looksLikeSquares take in mistakes too, so
//     that a mistyped query is reported and not skipped as something else.
//   - startsQuery and isFourNumbers take their words from the scanner, for the
//     line may be endless, or its writer may wait for an answer in mid-line.

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// isName reports whether word is the bare name of one square. Unlike isSquares
// it leaves out "Nf3" and "g1f3", which a table may well hold beside its query.
func isName(n notation.Notation, word []byte) bool {
	_, size := n.ParseName(word)
	return size > 0 && size == len(word)
}

// isSquares reports whether text is one or more squares.
func isSquares(n notation.Notation, text []byte) bool { return countSquares(n, text) > 0 }

// countSquares returns the number of squares in text, or 0 if it holds anything else.
func countSquares(n notation.Notation, text []byte) int {
	p := notation.NewParser(n)
	if squares, err := p.Parse(text); err == nil {
		return len(squares)
	}
	return 0
}

// isSquareShaped reports whether word is a letter and one to three digits, once
// or more. The letter may be of any alphabet with two cases, which takes in the
// look-alikes of a to h and leaves out the words of a Chinese title.
func isSquareShaped(word []byte) bool {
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

// isNumber reports whether word is one or more ASCII digits.
func isNumber(word []byte) bool {
	for _, c := range word {
		if !isDigit(rune(c)) {
			return false
		}
	}
	return len(word) > 0
}

// isQueryWord reports whether word makes a query of any line that holds it.
func isQueryWord(word []byte) bool { return isSquareShaped(word) || scan.IsErrorValue(word) }

// isLanguage reports whether a word after a code fence can name a language.
func isLanguage(word []byte) bool {
	return !isQueryWord(word) && !isSquareShaped(bytes.TrimLeft(word, "Nn")) && !notation.IsWhole(word)
}

// isBlank reports whether cells hold nothing but separators.
func isBlank(cells ...[]byte) bool {
	for _, cell := range cells {
		if w, _ := scan.CutWord(cell); len(w.Text) > 0 {
			return false
		}
	}
	return true
}

// fitsColumn reports whether a cell could stand in a query's column, if only as a typo.
func fitsColumn(n notation.Notation, cell []byte) bool {
	words := scan.Words(cellText(cell))
	switch {
	case scan.IsErrorValue(unquote(cell)):
		return true
	case n.Coordinates:
		return (len(words) == 1 || len(words) == 2) && notation.IsWhole(words[0].Text)
	}
	return len(words) == 1 && (isSquareShaped(words[0].Text) || isSquares(n, words[0].Text))
}

// hasLedgerSign reports whether a number is written (5) or 5-, as accounts write -5.
func hasLedgerSign(number []byte) bool {
	number = unquote(number)
	return number[0] == '(' && number[len(number)-1] == ')' || number[len(number)-1] == '-'
}

// hasThousandsComma reports whether text is a number such as 1,000 or -12,345,678.
func hasThousandsComma(text []byte) bool {
	groups := bytes.Split(bytes.TrimLeft(text, " +-−"), []byte(","))
	for i, group := range groups {
		if i == len(groups)-1 {
			group, _, _ = bytes.Cut(bytes.TrimSpace(group), []byte("."))
		}
		if !isNumber(group) || len(group) > 3 || i > 0 && len(group) < 3 || i == 0 && group[0] == '0' {
			return false
		}
	}
	return len(groups) > 1
}

// isSumLabel reports whether a cell is a label such as "Total" or "Grand total".
func isSumLabel(cell []byte) bool {
	if isNumber(cell) { // a shortcut for most cells
		return false
	}
	first, rest := scan.CutWord(cell)
	second, rest := scan.CutWord(rest)
	for _, label := range [...]string{"total", "totals", "subtotal", "sum"} {
		if bytes.EqualFold(first.Text, []byte(label)) || bytes.EqualFold(second.Text, []byte(label)) {
			return isBlank(rest)
		}
	}
	return false
}

// isErrorShaped reports whether a cell could be a spreadsheet's error value in
// any language: "#GETAL!", "#JAKO/0!", "#I/T". So could the comment "#TODO!",
// which is why scan.IsErrorValue goes by a list.
func isErrorShaped(cell []byte) bool {
	text := strings.Replace(string(unquote(cell)), "/0", "/", 1)
	isOther := func(c rune) bool { return unicode.IsLower(c) || unicode.IsDigit(c) || unicode.IsSpace(c) }
	return len(text) > 2 && text[0] == '#' && !strings.ContainsFunc(text, isOther) &&
		(strings.ContainsAny(text[len(text)-1:], "!?") || strings.Contains(text, "/"))
}

// startsQuery reports whether the line, from w on, seems to be a query by name.
// It may read on, for "Nf3" may start a title too.
func startsQuery(n notation.Notation, s *scan.Scanner, w *scan.Word) bool {
	switch {
	case n.Coordinates:
		return false
	case isSquareShaped(w.Text):
		return true
	}
	p := notation.NewParser(n)
	for found := 0; ; {
		squares, err := p.Add(w)
		found += len(squares)
		if err != nil || found >= 2 || !s.Word(w) {
			return found >= 2
		}
	}
}

// isFourNumbers reports whether the line, from w on, is four numbers or more.
func isFourNumbers(s *scan.Scanner, w *scan.Word) bool {
	for n := 1; notation.IsWhole(w.Text); n++ {
		if !s.Word(w) {
			return n >= 4
		}
	}
	return false
}

// countNumbers returns how many words of text are whole numbers.
func countNumbers(text []byte) (count int) {
	for w, rest := scan.CutWord(text); len(w.Text) > 0; w, rest = scan.CutWord(rest) {
		if notation.IsWhole(w.Text) {
			count++
		}
	}
	return count
}

// areNumbers reports whether words are several numbers and nothing else.
func areNumbers(words []scan.Word) bool {
	return len(words) > 1 && !slices.ContainsFunc(words, func(w scan.Word) bool { return !isNumber(w.Text) })
}

// looksLikeSquares reports whether text seems meant as squares, rightly written
// or not. Such text is never taken for a title or for a missing file.
func looksLikeSquares(text []byte) bool {
	words := scan.Words(text)
	switch {
	case slices.ContainsFunc(words, func(w scan.Word) bool { return isQueryWord(w.Text) }): // "a9", "e2e9", "#N/A"
		return true
	case len(words) == 4 && areNumbers(words): // "0,0 7,7"
		return true
	}
	return !isProse(text) && numbersBesideFiles(text) >= 2 // "e7e8q", "1a 8h"
}

// looksLikeCoordinates is the same for mistakes in numbers: "0 0 7", "0.5 7".
func looksLikeCoordinates(text []byte) bool {
	if slices.ContainsFunc(bytes.Fields(text), isDate) {
		return false
	}
	numbers := 0
	for _, w := range scan.Words(text) {
		if bytes.ContainsFunc(w.Text, isDigit) && !bytes.ContainsFunc(w.Text, unicode.IsLetter) {
			numbers++
		}
	}
	return numbers >= 3 || numbers == 2 && !isProse(text)
}

// isProse reports whether text has three letters in a row, other than in a move.
func isProse(text []byte) bool {
	for _, w := range scan.Words(text) {
		runs := bytes.FieldsFunc(w.Text, func(c rune) bool { return !unicode.IsLetter(c) })
		if !isMove(w.Text) && slices.ContainsFunc(runs, func(run []byte) bool { return len(bytes.Runes(run)) >= 3 }) {
			return true
		}
	}
	return false
}

// isMove reports whether word is a move as a game's score has it: "Nxf3", "2.Nbd2", "exd5+".
func isMove(word []byte) bool {
	word = bytes.TrimRight(bytes.TrimLeft(word, "0123456789."), "+!?")
	for _, optional := range []string{"KQRBNn", "abcdefgh", "12345678", "xX"} {
		if len(word) > 2 && strings.IndexByte(optional, word[0]) >= 0 {
			word = word[1:]
		}
	}
	return isName(notation.Chess(), word)
}

// looksLikeDrawing reports whether a line could be a row of a maze, other than a bare wall.
func looksLikeDrawing(line []byte) bool {
	return len(bytes.Trim(line, ".#xXNKS*TE ,;\t")) == 0 && bytes.ContainsAny(line, ".NKS")
}

// isTime reports whether a cell of two numbers may be a time of day.
func isTime(cell []byte) bool { return bytes.Contains(cell, []byte(":")) }

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// numbersBesideFiles counts the numbers that have a letter from a to h before or
// after them, blanks aside.
func numbersBesideFiles(text []byte) (count int) {
	const files = "abcdefghABCDEFGH"
	for rest := text; ; {
		start := bytes.IndexFunc(rest, isDigit)
		if start < 0 {
			return count
		}
		before := bytes.TrimSpace(rest[:start])
		rest = bytes.TrimLeftFunc(rest[start:], isDigit)
		after := bytes.TrimLeftFunc(rest, unicode.IsSpace)
		if bytes.ContainsAny(before[max(len(before)-1, 0):], files) || bytes.ContainsAny(after[:min(len(after), 1)], files) {
			count++
		}
	}
}

// isDate reports whether field starts like 2026-12-25, 25/12/2026 or 25.12.2026.
func isDate(field []byte) bool {
	pattern := strings.Map(func(c rune) rune {
		if isDigit(c) {
			return '0'
		}
		return c
	}, strings.Trim(string(field), `"'([`))
	for _, date := range [...]string{"0000-00-00", "0000/00/00", "00-00-0000", "00.00.0000", "00/00/0000", "0/00/0000", "00/0/0000", "0/0/0000"} {
		if strings.HasPrefix(pattern, date) {
			return true
		}
	}
	return false
}
