// Package quote makes a user's text fit to stand in a message: short, and
// with nothing in it that a terminal would obey or hide.
package quote

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Word quotes s in ASCII, so that a look-alike letter shows as an escape.
func Word(s string) string { return shorten(s, strconv.QuoteToASCII) }

// Text quotes s and keeps its printable characters, in whatever language.
func Text(s string) string { return shorten(s, strconv.Quote) }

// File returns a file's name as it is, or quoted if it would not show plainly.
func File(name string) string {
	if name == "" || len(name) > 255 || !IsPlain(name) {
		return Text(name)
	}
	return name
}

// IsPlain reports whether s has nothing in it that a terminal would obey or hide.
func IsPlain(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, func(c rune) bool { return !strconv.IsPrint(c) })
}

// shorten quotes the first 40 characters of s, and writes "..." for the rest.
func shorten(s string, quote func(string) string) string {
	kept := 0
	for i := range s {
		if kept == 40 {
			return quote(s[:i]) + "..."
		}
		kept++
	}
	return quote(s)
}
