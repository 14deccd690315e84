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

// wrap breaks text into lines that fit a width: between words, or else within one.
func wrap(text string, size, width int) (lines []string) {
	line := ""
	for _, c := range text {
		if c != ' ' && textWidth(line+string(c), size) > width {
			end := strings.LastIndexByte(line, ' ')
			if end <= 0 {
				end = len(line)
			}
			lines = append(lines, line[:end])
			line = strings.TrimPrefix(line[end:], " ")
		}
		line += string(c)
	}
	return append(lines, line)
}
