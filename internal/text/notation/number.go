package notation

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
	"strconv"
)

// The faults of a number. Each completes a sentence that starts with its text.
var (
	errNotWhole  = errors.New("is not a whole number; squares are written x,y here")
	errThousands = errors.New("is ambiguous, for a dot may part thousands; write the number without it")
	errRounded   = errors.New("may have been rounded by a spreadsheet; write all its digits")
)

// IsWhole reports whether word is a number that can be a coordinate, its sign aside.
func IsWhole(word []byte) bool {
	_, err := parseWhole(word)
	return err != errNotWhole
}

// parseWhole reads a whole number with no sign, exactly, as people or programs
// write it: 7, 7.0 or 1e+05. One that is too large comes back as math.MaxUint64.
func parseWhole(text []byte) (n uint64, err error) {
	whole, rest := cutDigits(text)
	var fraction []byte
	if len(rest) > 0 && rest[0] == '.' {
		fraction, rest = cutDigits(rest[1:])
	}
	var exponent uint64
	hasExponent := len(rest) > 0 && rest[0]|lowerCase == 'e'
	if hasExponent {
		exponent, err = strconv.ParseUint(string(bytes.TrimPrefix(rest[1:], []byte("+"))), 10, 12)
	}
	places := int(exponent) // of the fraction that belong to the number
	if len(whole) == 0 || err != nil || len(rest) > 0 && !hasExponent || len(bytes.TrimRight(fraction, "0")) > places {
		return 0, errNotWhole
	}
	for _, digit := range whole {
		n = appendDigit(n, digit)
	}
	for i := range places {
		digit := byte('0')
		if i < len(fraction) {
			digit = fraction[i]
		}
		n = appendDigit(n, digit)
	}
	switch {
	case hasExponent && n >= 1e11:
		return 0, errRounded
	case !hasExponent && len(fraction) == 3:
		return 0, errThousands
	}
	return n, nil
}

func cutDigits(text []byte) (digits, rest []byte) {
	i := 0
	for i < len(text) && text[i]-'0' <= 9 {
		i++
	}
	return text[:i], text[i:]
}

func appendDigit(n uint64, digit byte) uint64 {
	if n >= math.MaxUint64/10 {
		return math.MaxUint64
	}
	return 10*n + uint64(digit-'0')
}

// AppendInt is strconv.AppendInt in base 10, with a shortcut for the numbers that fill most answers.
func AppendInt(text []byte, n int) []byte {
	u := uint32(n)
	if uint(n) >= 1000 {
		return strconv.AppendInt(text, int64(n), 10)
	}
	// Leading zeros are shifted out, so the processor need not guess how many digits there are.
	digits := u/100 | u/10%10<<8 | u%10<<16
	zeros := bits.TrailingZeros32(digits|1<<16) / 8
	text = binary.LittleEndian.AppendUint32(text, (digits|0x303030)>>(8*zeros&31))
	return text[:len(text)-1-zeros]
}
