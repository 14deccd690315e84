package scan

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Class is the part that a character plays, or a set of such parts.
type Class uint16

// The classes of separators. An arrow that points left is none, for it would
// turn the query round.
const (
	Blank Class = 1 << iota // also quotes, brackets and other decoration
	Comma                   // also ; | / and bullets: what parts the items of a list
	Colon
	Minus // the hyphen and the minus sign
	Dash  // any other dash
	Arrow
	tick // ` and ~, of which three make a code fence

	letter     // whatever belongs to a word
	hash       // starts a comment
	newline    // LF or CR
	otherBreak // VT, FF and the line ends of Unicode
	nul
	end // there is nothing more to read

	separator = Blank | Comma | Colon | Minus | Dash | Arrow | tick
	lineBreak = newline | otherBreak
)

// classes holds the class of each ASCII character, and 0 for any other byte.
var classes = func() (classes [256]Class) {
	for b := range utf8.RuneSelf {
		classes[b] = letter
	}
	for _, group := range [...]struct {
		class Class
		bytes string
	}{
		{Blank, " \t=*\"'()[]{}\x1a"}, // the last is Ctrl-Z, with which DOS ends a file
		{Comma, ",;|/"}, {Colon, ":"}, {Minus, "-"}, {Arrow, ">"}, {tick, "`~"},
		{hash, "#"}, {newline, "\n\r"}, {otherBreak, "\v\f"}, {nul, "\x00"},
	} {
		for _, b := range []byte(group.bytes) {
			classes[b] = group.class
		}
	}
	return classes
}()

// classify returns the class and the size of the character that starts text.
func classify(text []byte) (class Class, size int) {
	if class = classes[text[0]]; class != 0 {
		return class, 1
	}
	return classifyMultibyte(text)
}

// skip returns the place of the first byte from i on that is of none of some classes.
func skip(text []byte, i int, some Class) int {
	for uint(i) < uint(len(text)) && classes[text[i]]&some != 0 {
		i++
	}
	return i
}

const arrows = "→↦⇒⇢⇨⇾⟶⟹⭢⮕➔➙➛➜➝➞➟➡➢➤🠖🡒🡢🡪" +
	"\uf0e0\uf0e8" // those of Wingdings, which Word makes of --> and ==>

func classifyMultibyte(text []byte) (class Class, size int) {
	c, size := utf8.DecodeRune(text)
	switch {
	case unicode.IsLetter(c): // a shortcut
		return letter, size
	case c == '\u0085' || c == '\u2028' || c == '\u2029':
		return otherBreak, size
	case c == '−':
		return Minus, size
	case c == '：':
		return Colon, size
	case strings.ContainsRune(arrows, c):
		return Arrow, size
	case strings.ContainsRune("•，、；", c):
		return Comma, size
	case unicode.Is(unicode.Pd, c):
		return Dash, size
	case unicode.In(c, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark),
		c == '（', c == '）', c == '\ufe0f': // the last makes an arrow an emoji
		return Blank, size
	}
	return letter, size
}

// CutLine returns the first line of text without its line end, and the text after that.
func CutLine(text []byte) (line, rest []byte) {
	const inLine = letter | separator | hash
	for i := skip(text, 0, inLine); i < len(text); i = skip(text, i, inLine) {
		class, size := classify(text[i:])
		if text[i] == '\r' && i+1 < len(text) && text[i+1] == '\n' {
			size++
		}
		if class&lineBreak != 0 {
			return text[:i], text[i+size:]
		}
		i += size
	}
	return text, nil
}

// IsFence reports whether a line opens or closes a block of code in Markdown.
func IsFence(line []byte) bool {
	line = bytes.TrimSpace(line)
	return bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~"))
}
