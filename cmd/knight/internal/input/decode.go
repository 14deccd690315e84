package input

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// decode returns a reader of in as UTF-8. A byte-order mark alone picks UTF-16. It waits
// only for the bytes of that mark, because the writer may be waiting for an answer.
func decode(in io.Reader) (io.Reader, error) {
	head := make([]byte, 4096) // a whole page, so that later reads of a file stay aligned
	n, err := io.ReadAtLeast(in, head, 2)

	var text io.Reader = bytes.NewReader(head[:n])
	switch err {
	case nil:
		text = io.MultiReader(text, in)
	case io.EOF, io.ErrUnexpectedEOF: // in is not read again, because a terminal would wait
	default:
		return nil, err
	}
	if mark := string(head[:2]); mark != "\xff\xfe" && mark != "\xfe\xff" {
		return text, nil
	}
	// The decoder reads 4 KiB at a time, and each read of in makes knight write its answers.
	buffered := bufio.NewReaderSize(text, 64<<10)
	return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(buffered), nil
}
