package scan

import (
	"encoding/binary"
	"io"
	"math/bits"
	"unicode/utf16"
	"unicode/utf8"
)

// A utf8Reader passes its input on, converted if it is UTF-16. That shows in a
// byte-order mark or, failing one, in two ASCII characters with their NULs.
// What is broken in UTF-16 becomes U+FFFD.
type utf8Reader struct {
	in      io.Reader
	err     error // what in returned
	started bool
	order   binary.ByteOrder // nil for UTF-8
	buf     []byte
	units   []byte // the part of buf that is not converted yet
}

func (r *utf8Reader) reset(in io.Reader) { *r = utf8Reader{in: in, buf: r.buf} }

// Read needs room for a character.
func (r *utf8Reader) Read(p []byte) (n int, err error) {
	if !r.started {
		r.started = true
		for r.err == nil && (n < 2 || n < 4 && min(p[0], p[1]) == 0) {
			var more int
			more, r.err = r.in.Read(p[n:])
			n += more
		}
		if r.order = detectUTF16(p[:n]); r.order == nil {
			return n, r.err
		}
		if r.buf == nil {
			r.buf = make([]byte, readSize)
		}
		r.units = r.buf[:copy(r.buf, p[:n])]
	}
	if r.order == nil {
		return r.in.Read(p)
	}
	for n = r.convert(p); n == 0 && r.err == nil; n = r.convert(p) {
		held := copy(r.buf, r.units)
		n, r.err = r.in.Read(r.buf[held:])
		r.units = r.buf[:held+n]
	}
	if n == 0 {
		return 0, r.err
	}
	return n, nil
}

func detectUTF16(head []byte) binary.ByteOrder {
	for _, order := range [...]binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		isText := func(unit []byte) bool {
			c := order.Uint16(unit)
			return ' ' <= c && c <= '~' || '\t' <= c && c <= '\r'
		}
		if len(head) >= 2 && order.Uint16(head) == '\ufeff' || len(head) >= 4 && isText(head) && isText(head[2:]) {
			return order
		}
	}
	return nil
}

// convert moves whole characters from units to p, and returns their size.
func (r *utf8Reader) convert(p []byte) (n int) {
	for {
		ascii := narrow(p[n:], r.units, r.order == binary.BigEndian)
		n, r.units = n+ascii, r.units[2*ascii:]
		c, size := utf8.RuneError, min(len(r.units), 2)
		if size == 2 {
			c = rune(r.order.Uint16(r.units))
		}
		incomplete := size < 2 || utf16.IsSurrogate(c) && len(r.units) < 4
		if size == 0 || incomplete && r.err != io.EOF || len(p)-n < utf8.UTFMax {
			return n
		}
		if utf16.IsSurrogate(c) && !incomplete {
			if c = utf16.DecodeRune(c, rune(r.order.Uint16(r.units[2:]))); c != utf8.RuneError {
				size = 4
			}
		}
		n, r.units = n+utf8.EncodeRune(p[n:], c), r.units[size:]
	}
}

// narrow converts ASCII characters, eight at a time, and returns their number.
func narrow(p, units []byte, bigEndian bool) (n int) {
	const notASCII, evenPairs = 0xff80_ff80_ff80_ff80, 0x0000_ffff_0000_ffff
	turn := 0 // brings each character's code to the low byte of its unit
	if bigEndian {
		turn = -8
	}
	for ; len(units) >= 16 && len(p)-n >= 8; n, units = n+8, units[16:] {
		a := bits.RotateLeft64(binary.LittleEndian.Uint64(units), turn)
		b := bits.RotateLeft64(binary.LittleEndian.Uint64(units[8:]), turn)
		if (a|b)&notASCII != 0 {
			break
		}
		a, b = (a|a>>8)&evenPairs, (b|b>>8)&evenPairs
		binary.LittleEndian.PutUint64(p[n:], uint64(uint32(a|a>>16))|(b|b>>16)<<32)
	}
	return n
}
