package source

import "bytes"

// Brackets counts the brackets that are open round some data, for they show that it was cut short.
// One that closes nothing, as in "1)", is not counted.
type Brackets struct {
	open int
	line int // of the outermost
}

// AddData takes a line of data.
func (b *Brackets) AddData(number int, line []byte) {
	if b.open == 0 {
		b.line = number
	}
	for _, c := range line {
		switch c {
		case '(', '[', '{':
			b.open++
		case ')', ']', '}':
			b.open = max(b.open-1, 0)
		}
	}
}

// AddText takes any other line. It may close brackets, but opens them only if it ends as "path = [" does.
func (b *Brackets) AddText(number int, line []byte) {
	before := b.open
	b.AddData(number, line)
	line = bytes.TrimSpace(line)
	endsInOpening := len(bytes.TrimRight(line, "([{")) < len(line)
	isFrown := bytes.HasSuffix(line, []byte(":(")) || bytes.HasSuffix(line, []byte(":-("))
	if !endsInOpening || isFrown {
		b.open = min(b.open, before)
	}
}

// End returns an error if a bracket of the input is still open.
func (b *Brackets) End(s *Source) error {
	if b.open > 0 {
		return s.Errorf(b.line, "the bracket is never closed, so the input may be cut short; print all of it")
	}
	return nil
}
