package input

import (
	"bufio"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// asUTF8 returns in, converted if it is UTF-16. That shows in a byte-order mark
// or, failing one, in two ASCII characters with their NULs.
func asUTF8(in io.Reader) io.Reader {
	r := bufio.NewReaderSize(&untilError{in: in}, bufferSize)
	head, _ := r.Peek(2) // an error comes again with the next read
	if len(head) == 2 && min(head[0], head[1]) == 0 {
		head, _ = r.Peek(4)
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		isText := func(unit []byte) bool {
			c := order.Uint16(unit)
			return ' ' <= c && c <= '~' || '\t' <= c && c <= '\r'
		}
		if len(head) == 2 && order.Uint16(head) == '\ufeff' || len(head) == 4 && isText(head) && isText(head[2:]) {
			return &utf16Reader{in: r, order: order}
		}
	}
	return r
}

// untilError repeats the first error of in. A terminal would wait for more
// after it has reported the end of input.
type untilError struct {
	in  io.Reader
	err error
}

func (u *untilError) Read(p []byte) (n int, err error) {
	if u.err == nil {
		n, u.err = u.in.Read(p)
	}
	return n, u.err
}

// A utf16Reader turns UTF-16 into UTF-8. What is broken becomes U+FFFD.
type utf16Reader struct {
	in    *bufio.Reader
	order binary.ByteOrder
}

// Read needs room for a character. It waits for the first one only.
func (u *utf16Reader) Read(p []byte) (n int, err error) {
	for len(p)-n >= utf8.UTFMax && (n == 0 || u.in.Buffered() >= 4) {
		units, err := u.in.Peek(2)
		if len(units) == 0 || err != nil && err != io.EOF {
			return n, err
		}
		c, size := utf8.RuneError, len(units)
		if size == 2 {
			c = rune(u.order.Uint16(units))
		}
		if utf16.IsSurrogate(c) {
			if units, _ = u.in.Peek(4); len(units) == 4 {
				c = utf16.DecodeRune(c, rune(u.order.Uint16(units[2:])))
			}
			if c > 0xffff {
				size = 4
			}
		}
		n += utf8.EncodeRune(p[n:], c)
		u.in.Discard(size)
	}
	return n, nil
}
