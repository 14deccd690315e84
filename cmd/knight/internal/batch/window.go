package batch

import (
	"math"
	"math/bits"

	"github.com/knight/knight/internal/text/scan"
)

// This file looks at text a word at a time, so that the processor need not guess at lengths.

// A window is the text that a Pattern reads. It has a whole word at every place, so the
// compiler drops all bounds checks.
type window [maxPlace + 8]byte

// A place is an index into a window.
type place = uint16

const (
	maxPlace = math.MaxUint16
	eachByte = 0x01_01_01_01_01_01_01_01
)

func (w *window) word(i place) uint64 { return word(w[i:]) }

// A literal is up to eight bytes, as a little-endian number.
type literal struct {
	bytes, mask uint64
	size        place
}

func (l literal) isAt(w *window, i place) bool { return w.word(i)&l.mask == l.bytes }

// zeroBytes sets the top bit of each byte that is 0, and no other.
func zeroBytes(eight uint64) uint64 {
	const low = 0x7f * eachByte
	return ^(eight&low + low | eight | low)
}

// countDigits returns how many of eight characters come before the first that is no digit.
func countDigits(eight uint64) place {
	eight ^= '0' * eachByte
	return place(bits.TrailingZeros64((eight|(eight+6*eachByte))&(0xf0*eachByte)) / 8)
}

// leadingDigits returns the number that starts eight characters, and how many digits it has,
// if it has any. It adds up neighbours: digits to pairs, pairs to fours, and fours to the whole.
func leadingDigits(eight uint64) (number int, count place) {
	count = countDigits(eight)
	eight = (eight ^ '0'*eachByte) << (-8 * int(count) & 63)
	eight = eight * (10<<8 + 1) >> 8 & 0x00ff_00ff_00ff_00ff
	eight = eight * (100<<16 + 1) >> 16 & 0x0000_ffff_0000_ffff
	return int(eight * (10_000<<32 + 1) >> 32), count
}

func (w *window) skipBlanks(i place) place {
	for {
		count := place(bits.TrailingZeros64(w.word(i)^' '*eachByte) / 8)
		if i += count; count < 8 {
			return i
		}
	}
}

// skipText returns the place of the first stop, line end or NUL from i on.
func (w *window) skipText(i place, stop byte) place {
	for {
		found := scan.SpecialBytes(w.word(i), stop)
		i += place(bits.TrailingZeros64(found) / 8)
		if found == 0 {
			continue
		}
		if w[i] == stop || w[i] == '\n' || scan.StopsLine(w[i:]) {
			return i
		}
		i++
	}
}
