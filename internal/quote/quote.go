// Package quote makes a user's text fit to stand in a message: short, and
// with nothing in it that a terminal would obey or hide.
//
// It does without strconv, whose start-up code would add some kilobytes to
// every program that imports package table.
package quote

import (
	"unicode"
	"unicode/utf8"
)

// Word quotes s in ASCII, so that a look-alike letter shows as an escape.
func Word(s string) string { return quote(s, func(c rune) bool { return ' ' <= c && c <= '~' }) }

// Text quotes s and keeps its printable characters, in whatever language.
func Text(s string) string { return quote(s, unicode.IsPrint) }

// File returns a file's name as it is, or quoted if it would not show plainly.
func File(name string) string {
	plain := name != "" && len(name) <= 255 && utf8.ValidString(name)
	for _, c := range name {
		plain = plain && unicode.IsPrint(c)
	}
	if !plain {
		return Text(name)
	}
	return name
}

// quote writes the first 40 characters of s as a Go string, and "..." for the rest.
func quote(s string, isPlain func(rune) bool) string {
	out := []byte{'"'}
	escape := func(letter byte, value rune, digits int) {
		out = append(out, '\\', letter)
		for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
			out = append(out, "0123456789abcdef"[value>>shift&15])
		}
	}
	for kept := 0; s != "" && kept < 40; kept++ {
		c, size := utf8.DecodeRuneInString(s)
		switch {
		case c == '"' || c == '\\':
			out = append(out, '\\', byte(c))
		case c == '\t':
			out = append(out, `\t`...)
		case size == 1 && (c == utf8.RuneError || !isPlain(c)):
			escape('x', rune(s[0]), 2)
		case isPlain(c):
			out = append(out, s[:size]...)
		case c <= 0xffff:
			escape('u', c, 4)
		default:
			escape('U', c, 8)
		}
		s = s[size:]
	}
	if s != "" {
		return string(out) + `"...`
	}
	return string(out) + `"`
}
