package input

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// decode returns a reader of in as UTF-8. It waits only for the bytes that tell the
// encoding, because the writer may be waiting for an answer.
func decode(in io.Reader) (io.Reader, error) {
	head := make([]byte, 4096) // a whole page, so that later reads of a file stay aligned
	n, err := io.ReadAtLeast(in, head, 2)
	if err == nil && n < 4 && min(head[0], head[1]) == 0 {
		var more int
		more, err = io.ReadAtLeast(in, head[n:], 4-n)
		n += more
	}
	head = head[:n]

	var text io.Reader = bytes.NewReader(head)
	switch err {
	case nil:
		text = io.MultiReader(text, in)
	case io.EOF, io.ErrUnexpectedEOF: // in is not read again, because a terminal would wait
	default:
		return nil, err
	}
	switch {
	case isUTF16(head, binary.LittleEndian):
		return fromUTF16(text, unicode.LittleEndian), nil
	case isUTF16(head, binary.BigEndian):
		return fromUTF16(text, unicode.BigEndian), nil
	}
	return text, nil
}

// isUTF16 reports whether head starts with a byte-order mark, or with two ASCII characters, in UTF-16.
func isUTF16(head []byte, order binary.ByteOrder) bool {
	isASCII := func(unit []byte) bool {
		c := order.Uint16(unit)
		return ' ' <= c && c <= '~' || '\t' <= c && c <= '\r'
	}
	return len(head) >= 2 && order.Uint16(head) == '\ufeff' || len(head) >= 4 && isASCII(head) && isASCII(head[2:])
}

func fromUTF16(in io.Reader, order unicode.Endianness) io.Reader {
	// The decoder reads 4 KiB at a time, and each read of in makes knight write its answers.
	buffered := bufio.NewReaderSize(in, 64<<10)
	return unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Reader(buffered)
}
