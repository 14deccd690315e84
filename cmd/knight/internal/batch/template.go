package batch

import "encoding/binary"

// maxTemplate is the size of the longest text that makes a Template: two words.
const maxTemplate = 16

// A Template reads copies of one query's text that differ only in their squares.
//
// From each word of a copy it subtracts the same word with a1 for both squares.
// The copy fits exactly if that leaves 0 to 7 in the bytes of the squares and 0 in
// the others. A borrow cannot hide a fault: the first byte that is too low has
// none coming in, and wraps to far above 7.
type Template struct {
	size       int
	from, to   int // where the squares stand
	lowest     [2]uint64
	mustBeZero [2]uint64
	lowNames   Query // the two a1s, each in the case that it has in the text
}

// Learn makes t the template of a text that the general reader has just read as
// the one query q, and reports whether it could. It cannot if the text is too
// long, or leaves a doubt about where each square stands.
func (t *Template) Learn(text []byte, q Query) bool {
	if len(text) > maxTemplate {
		return false
	}
	var lowest, mustBeZero [maxTemplate]byte
	copy(lowest[:], text)
	at := make([]int, 0, maxTemplate/2) // where the names of squares stand
	for i, b := range text {
		mustBeZero[i] = 0xff
		endsName := i > 0 && b-'1' < 8 && (text[i-1]-'a' < 8 || text[i-1]-'A' < 8)
		if endsName {
			at = append(at, i-1)
			lowest[i-1], lowest[i] = 'A'|text[i-1]&lowerCase, '1'
			mustBeZero[i-1], mustBeZero[i] = ^byte(7), ^byte(7)
		}
	}
	from, to := q.Names()
	if len(at) != 2 || from == to {
		return false
	}
	if binary.LittleEndian.Uint16(text[at[0]:])|lowerCase != from { // as under the header "to,from"
		at[0], at[1] = at[1], at[0]
	}
	*t = Template{
		size: len(text), from: at[0], to: at[1],
		lowest:     [2]uint64{word(lowest[:]), word(lowest[8:])},
		mustBeZero: [2]uint64{word(mustBeZero[:]), word(mustBeZero[8:])},
		lowNames:   namesAt(lowest[:], at[0], at[1]),
	}
	return true
}

const lowerCase = 0x20 // the bit that makes an ASCII letter lower case

// Read fills queries from the copies that start text, and returns their number.
// It leaves the last few bytes of text, for it loads whole words.
func (t *Template) Read(queries []Query, text []byte) (n int) {
	if t.size <= 8 && t.from == 0 && t.to == 3 {
		n = t.readPacked(queries, text)
	}
	// The size is at most 16, and a square starts before 15. Masking them lets the
	// compiler drop the bounds checks.
	size, from, to := t.size&31, t.from&15, t.to&15
	for text = text[n*size:]; n < len(queries) && len(text) >= 32; n, text = n+1, text[size:] {
		line := (*[32]byte)(text)
		if (word(line[:])-t.lowest[0])&t.mustBeZero[0]|(word(line[8:])-t.lowest[1])&t.mustBeZero[1] != 0 {
			break
		}
		queries[n] = namesAt(line[:], from, to) - t.lowNames
	}
	return n
}

// readPacked is Read for a layout such as "e2 e4\n", in which the subtraction
// that checks a line also leaves its Query. It takes four lines at a time.
func (t *Template) readPacked(queries []Query, text []byte) (n int) {
	lowest, mustBeZero := t.lowest[0], t.mustBeZero[0]
	// The size is at most 8; masking it lets the compiler drop the bounds checks.
	for size := t.size & 15; len(queries)-n >= 4 && len(text) >= 64; n, text = n+4, text[4*size:] {
		lines, four := (*[64]byte)(text), (*[4]Query)(queries[n:n+4])
		a, b := word(lines[:])-lowest, word(lines[size:])-lowest
		c, d := word(lines[2*size:])-lowest, word(lines[3*size:])-lowest
		if (a|b|c|d)&mustBeZero != 0 {
			break
		}
		four[0], four[1], four[2], four[3] = Query(a), Query(b), Query(c), Query(d)
	}
	return n
}

// namesAt moves two names in text to where a Query has its squares.
func namesAt(text []byte, from, to int) Query {
	return Query(binary.LittleEndian.Uint16(text[from:])) | Query(binary.LittleEndian.Uint16(text[to:]))<<24
}

func word(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }
