package input

import "encoding/binary"

// readCleanLines is the fast path. From the start of a line it takes the lines
// in the buffer that are as clean as "e2 e4\n", and leaves the first other one.
func (p *queryParser) readCleanLines() {
	for {
		size := cleanLineSize(p.unread)
		if size == 0 {
			return
		}
		n := scanClean(p.batch, p.unread, size)
		if n == 0 {
			return
		}
		p.unread, p.line, p.afterCR = p.unread[n*size:], p.line+n, false
		p.emitBatch(n)
	}
}

// cleanLineSize returns the size of the line that starts text if its separator
// and its end are those of a clean line, or else 0.
func cleanLineSize(text []byte) int {
	if len(text) < 8 || !isCleanSeparator(text[2]) {
		return 0
	}
	size := 5
	if text[size] == ' ' || text[size] == '\t' {
		size++
	}
	if text[size] == '\r' {
		size++
	}
	if text[size] != '\n' {
		return 0
	}
	return size + 1
}

func isCleanSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '-' }

// scanClean fills batch from the lines that are laid out like the first of
// text, and returns their number. It checks each line as one 8-byte word.
//
// From the word it subtracts the lowest such line, "a1 a1\n". The line is clean
// exactly if that leaves 0 to 7 in the four bytes of the squares and 0 in the
// others. A borrow cannot hide a fault: the first byte that is too low has none
// coming in, and wraps to far above 7.
func scanClean(batch []Query, text []byte, size int) int {
	const squares, upTo7 = 0xffff_00_ffff, 0x0707_00_0707
	lowest := word(text)&^squares | a1a1
	mustBeZero := ^Query(0)>>(64-8*size) ^ upTo7
	n := 0
	// Four lines a turn. The mask changes no size, and spares the bounds checks.
	for step := size & 15; len(batch)-n >= 4 && len(text) >= 64; n, text = n+4, text[4*step:] {
		lines, queries := (*[64]byte)(text), (*[4]Query)(batch[n:n+4])
		a, b := word(lines[:])-lowest, word(lines[step:])-lowest
		c, d := word(lines[2*step:])-lowest, word(lines[3*step:])-lowest
		if (a|b|c|d)&mustBeZero != 0 {
			break
		}
		queries[0], queries[1], queries[2], queries[3] = a, b, c, d
	}
	for ; n < len(batch) && len(text) >= 8; n, text = n+1, text[size:] {
		if batch[n] = word(text) - lowest; batch[n]&mustBeZero != 0 {
			break
		}
	}
	return n
}

func word(text []byte) Query { return Query(binary.LittleEndian.Uint64(text)) }
