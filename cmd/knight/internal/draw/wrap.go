package draw

import (
	"strings"
	"unicode"
)

// textWidth returns the most room that text takes at a font size, in the common
// sans-serif fonts. A picture cannot know which of them its viewer has.
func textWidth(text string, size int) int {
	hundredths := 0 // of the font size
	for _, c := range text {
		switch {
		case unicode.Is(unicode.Mn, c): // a mark above or below its letter
		case strings.ContainsRune(" .,:;'ijlftrI", c):
			hundredths += 40
		case c >= 0x2000: // symbols, emoji and the scripts of East Asia
			hundredths += 130
		case strings.ContainsRune("mwMW@%", c) || c > unicode.MaxASCII:
			hundredths += 105
		case unicode.IsLower(c) || unicode.IsDigit(c):
			hundredths += 64
		default:
			hundredths += 84
		}
	}
	return hundredths*size/100 + 1
}

// wrap breaks text into lines that fit a width: between words, or else between the letters of one.
func wrap(text string, size, width int) (lines []string) {
	line := ""
	for _, letter := range letters(text) {
		if letter != " " && line != "" && textWidth(line+letter, size) > width {
			end := lineEnd(line)
			lines = append(lines, line[:end])
			line = strings.TrimPrefix(line[end:], " ")
		}
		line += letter
	}
	return append(lines, line)
}

// lineEnd returns where to break a full line: before its last word, which may be unfinished.
// A number moves with that word, so that "8 moves" stays together.
func lineEnd(line string) int {
	end := strings.LastIndexByte(line, ' ')
	if end <= 0 {
		return len(line)
	}
	if rest := strings.TrimRight(line[:end], "0123456789"); len(rest) > 1 && strings.HasSuffix(rest, " ") {
		return len(rest) - 1
	}
	return end
}

// wrapList joins short phrases with commas, into lines that fit a width. It breaks no phrase.
func wrapList(phrases []string, size, width int) (lines []string) {
	for i, phrase := range phrases {
		if i < len(phrases)-1 {
			phrase += ","
		}
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+" "+phrase, size) <= width {
			lines[last] += " " + phrase
		} else {
			lines = append(lines, phrase)
		}
	}
	return lines
}

// letters splits text where a line may break, so that each letter keeps its marks and vowels.
func letters(text string) (parts []string) {
	start, before := 0, ' '
	for i, c := range text {
		if i > 0 && !belongTogether(before, c) {
			parts = append(parts, text[start:i])
			start = i
		}
		before = c
	}
	return append(parts, text[start:])
}

func belongTogether(before, c rune) bool {
	const joiner = '\u200d'
	const vowelsAfter = "\u0e30\u0e32\u0e33\u0eb0\u0eb2\u0eb3" // of Thai and Lao, which are no marks
	isVowelBefore := unicode.Is(unicode.Logical_Order_Exception, before)
	return unicode.IsMark(c) || strings.ContainsRune(vowelsAfter, c) || isVowelBefore || c == joiner || before == joiner
}
