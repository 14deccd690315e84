package batch

import "github.com/knight/knight/internal/text/scan"

// ReadLines is for text whose layout changes too often for a Template. It fills
// queries from the lines that start text and hold two names, ASCII separators and
// nothing else, and returns their number and their size.
func ReadLines(queries []Query, text []byte) (n, size int) {
	for ; n < len(queries); n++ {
		from := scan.SkipSeparators(text, size)
		to := scan.SkipSeparators(text, from+2)
		end := scan.SkipSeparators(text, to+2)
		if end+2 > len(text) {
			break
		}
		if text[end] == '\r' {
			end++
		}
		const upTo7, bothLowerCase = 0x0707_00_0707, lowerCase<<24 | lowerCase
		q := (namesAt(text, from, to) | bothLowerCase) - a1a1
		if q&^upTo7 != 0 || text[end] != '\n' {
			break
		}
		queries[n] = q
		size = end + 1
	}
	return n, size
}
