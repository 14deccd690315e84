package query

import (
	"encoding/binary"

	"github.com/knight/knight/table/grid"
)

// readPlainNumbers is the fast path for coordinates. It reads the buffered lines
// of four plain numbers, and leaves any other line to the general reader.
func (b *body) readPlainNumbers() error {
	s, n := &b.r.scanner, &b.parser.Notation
	for !s.InLine() {
		var numbers [4]int
		size := parsePlainLine(s.Buffered(), &numbers)
		from := grid.Point{X: numbers[0] - n.Origin, Y: numbers[1] - n.Origin}
		to := grid.Point{X: numbers[2] - n.Origin, Y: numbers[3] - n.Origin}
		if size == 0 || !n.Size.Endless() && !(n.Size.Contains(from) && n.Size.Contains(to)) {
			break
		}
		s.Skip(size, 1)
		if err := b.emit(from, to); err != nil {
			return err
		}
	}
	return nil
}

// parsePlainLine reads numbers with one blank, tab or comma between them. It
// returns the size of their line, or 0 if text starts with any other.
func parsePlainLine(text []byte, numbers *[4]int) (size int) {
	const maxDigits = 18 // so many cannot overflow
	i := 0
	for k := range numbers {
		minus := 0 // a number and not a bool, which avoids a mispredicted branch at each sign
		if i < len(text) && text[i] == '-' {
			minus = 1
		}
		i += minus
		start, number := i, uint64(0)
		if i+8 <= len(text) {
			if value, ok := eightDigits(binary.LittleEndian.Uint64(text[i:])); ok {
				number, i = value, i+8
			}
		}
		for ; i < len(text) && text[i]-'0' <= 9; i++ {
			number = 10*number + uint64(text[i]-'0')
		}
		if i == start || i-start > maxDigits || number > grid.MaxCoordinate || i+1 >= len(text) {
			return 0
		}
		numbers[k] = (1 - 2*minus) * int(number)
		if k < 3 && text[i] != ' ' && text[i] != ',' && text[i] != '\t' {
			return 0
		}
		i++
	}
	switch {
	case text[i-1] == '\n':
		return i
	case text[i-1] == '\r' && text[i] == '\n':
		return i + 1
	}
	return 0
}

// eightDigits reads eight characters at once, if all are digits. It adds up
// neighbours: digits to pairs, pairs to fours, and fours to the whole.
func eightDigits(characters uint64) (value uint64, ok bool) {
	const eachByte = 0x01_01_01_01_01_01_01_01
	value = characters ^ '0'*eachByte
	ok = (value|(value+6*eachByte))&(0xf0*eachByte) == 0
	value = (10*value + value>>8) & 0x00ff_00ff_00ff_00ff
	value = (100*value + value>>16) & 0x0000_ffff_0000_ffff
	return (10_000*value + value>>32) & 0xffff_ffff, ok
}
