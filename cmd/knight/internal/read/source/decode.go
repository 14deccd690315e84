package source

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// Decode returns a reader of the input as UTF-8. A byte-order mark alone picks UTF-16.
// It waits only for the bytes of that mark, because the writer may be waiting for an answer.
func (s *Source) Decode() (io.Reader, error) {
	head := make([]byte, 4096) // a whole page, so that later reads of a file stay aligned
	n, err := io.ReadAtLeast(s.In, head, 2)

	var text io.Reader = bytes.NewReader(head[:n])
	switch err {
	case nil:
		text = io.MultiReader(text, s.In)
	case io.EOF, io.ErrUnexpectedEOF: // the input is not read again, because a terminal would wait
	default:
		return nil, err
	}
	if mark := string(head[:2]); mark != "\xff\xfe" && mark != "\xfe\xff" {
		return text, nil
	}
	// The decoder reads 4 KiB at a time, and each read of the input makes knight write its answers.
	buffered := bufio.NewReaderSize(text, 64<<10)
	return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(buffered), nil
}
