// Package quote makes a user's text fit to stand in a message: short, and
// with nothing in it that a terminal would obey or hide.
package quote

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Word quotes s as Text does, unless it could pass for ASCII: then its look-alikes show as escapes.
func Word(s string) string {
	if strings.ContainsFunc(s, isPlainlyNotASCII) {
		return Text(s)
	}
	return shorten(s, strconv.QuoteToASCII)
}

// lookAlikes are the letters of other scripts that pass for Latin ones, and what takes no ink.
const lookAlikes = "АВЕЅІЈКМНОРСТУХЬаверсѕіјкмноухьһҺԁԌԍԛԝ" + // Cyrillic
	"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϜϹαβεικνορυχϲ" + // Greek
	"ɑɡ−\u115f\u1160\u2800\u3164\uffa0\ufffd"

// isPlainlyNotASCII reports whether c shows, and looks like no character of ASCII.
func isPlainlyNotASCII(c rune) bool {
	switch {
	case c < utf8.RuneSelf, !strconv.IsPrint(c), strings.ContainsRune(lookAlikes, c):
		return false
	case 0x0300 <= c && c <= 0x036f, 0xfe00 <= c && c <= 0xfe0f, c >= 0xe0000: // marks on the character before
		return false
	case 0x2010 <= c && c <= 0x201f: // dashes and quotes
		return false
	case 0x2100 <= c && c <= 0x217f, 0xff01 <= c && c <= 0xff5e, 0x1d400 <= c && c <= 0x1d7ff: // Latin in other styles
		return false
	}
	return true
}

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
