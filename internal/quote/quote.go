// Package quote makes a user's text fit to stand in a message: short, and
// with nothing in it that a terminal would obey or hide.
package quote

import (
	"strconv"
	"unicode/utf8"
)

// longest is the number of characters that a quotation keeps.
const longest = 40

// Word quotes s in ASCII, so that a look-alike letter shows as an escape.
func Word(s string) string {
	head, more := shorten(s)
	return strconv.QuoteToASCII(head) + more
}

// Text quotes s and keeps its printable characters, in whatever language.
func Text(s string) string {
	head, more := shorten(s)
	return strconv.Quote(head) + more
}

// File returns a file's name as it is, or quoted if it would not show plainly.
func File(name string) string {
	if len(name) > 255 {
		return Text(name)
	}
	plain := name != ""
	for _, c := range name {
		plain = plain && c != utf8.RuneError && strconv.IsPrint(c)
	}
	if !plain {
		return strconv.Quote(name)
	}
	return name
}

func shorten(s string) (head, more string) {
	kept := 0
	for i := range s {
		if kept++; kept > longest {
			return s[:i], "..."
		}
	}
	return s, ""
}
