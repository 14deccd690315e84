package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/internal/quote"
	"github.com/knight/knight/table"
)

// words turns the characters of a source into words, a line at a time. It drops
// separators, comments and the name of a language after a code fence.
type words struct {
	source
	word   []byte // valid until the next call of next
	open   bool   // the line may have more words
	onLine int    // words so far on this line
	ticks  int    // backticks and tildes so far on this line
}

// nextLine moves to the start of the next line, and reports whether there may be one.
func (w *words) nextLine() bool {
	w.skipLine()
	w.open, w.onLine, w.ticks = true, 0, 0
	return w.err == nil
}

// next reads the next word of the line, and reports whether there is one.
func (w *words) next() bool {
	w.word = w.word[:0]
	for w.open {
		afterFence := w.ticks >= 3 && w.onLine == 0
		switch c := w.char(); {
		case c == end:
			w.open = false
			return false
		case c == '\n' || c == '#':
			w.skipLine()
			w.open = false
		case c == '`' || c == '~':
			w.ticks++
		case !isSeparator(c):
			if w.word = appendChar(w.word, c); len(w.word) > maxWord {
				w.refuse(tooLong("word", w.word, maxWord))
			}
			continue
		}
		if len(w.word) > 0 {
			w.onLine++
			if !afterFence || IsSquareShaped(w.word) || isNumber(w.word) {
				return true
			}
			w.word = w.word[:0]
		}
	}
	return false
}

func tooLong(what string, start []byte, limit int) refusal {
	return refusal(fmt.Sprintf("the %s %s is longer than %d bytes", what, quote.Word(string(start)), limit))
}

// Split returns the words of a command-line argument.
func Split(argument string) []string { return strings.FieldsFunc(argument, isSeparator) }

// isSeparator reports whether c may stand between or around squares. An arrow
// that points left may not, for it would turn the query round.
func isSeparator(c rune) bool {
	switch c {
	case ' ', '\t', '\n', ',', ';', ':', '|', '/', '-', '=', '>', '~', '*',
		'"', '\'', '`', '(', ')', '[', ']', '{', '}',
		0x1a: // Ctrl-Z, with which DOS ends a file
		return true
	}
	switch {
	case c < utf8.RuneSelf:
		return false
	case c >= stray: // in Windows-1252: a no-break space, quotes, a bullet and dashes
		return c == stray+0xa0 || stray+0x91 <= c && c <= stray+0x97
	}
	const others = "−•，、；：（）→↦⇒⇢⇨⇾⟶⟹⭢⮕➔➙➛➜➝➞➟➡➢➤🠖🡒🡢🡪" +
		"\ufe0f" + // makes an arrow an emoji
		"\uf0e0\uf0e8" // the arrows of Wingdings, which Word makes of --> and ==>
	return unicode.In(c, unicode.White_Space, unicode.Cf, unicode.Pd, unicode.Quotation_Mark) ||
		strings.ContainsRune(others, c)
}

// AppendSquares appends the square that a word names, or the two of a word such as "e2e4".
func AppendSquares(squares []table.Square, word []byte) ([]table.Square, error) {
	if len(word) == 4 {
		first, errFirst := table.ParseSquare(string(word[:2]))
		second, errSecond := table.ParseSquare(string(word[2:]))
		if errFirst == nil && errSecond == nil {
			return append(squares, first, second), nil
		}
	}
	square, err := table.ParseSquare(string(word))
	if err != nil {
		return squares, err
	}
	return append(squares, square), nil
}

// IsSquareShaped reports whether word is a letter and one to three digits, once
// or more. The letter may be of any alphabet with two cases, which takes in the
// look-alikes of a to h and leaves out the words of a Chinese title.
func IsSquareShaped(word []byte) bool {
	const noLetterYet = 3 // as after the last digit that a letter may have
	digits := noLetterYet
	for _, c := range string(word) {
		switch {
		case unicode.IsDigit(c) && digits < 3:
			digits++
		case (unicode.IsLower(c) || unicode.IsUpper(c)) && digits > 0:
			digits = 0
		default:
			return false
		}
	}
	return len(word) > 0 && digits > 0
}

func isNumber(word []byte) bool { return strings.Trim(string(word), "0123456789") == "" }
