package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/knight/knight/internal/dev/benchtest"
	"github.com/knight/knight/table"
)

// A form is a kind of input. Its layouts take two squares, the same in upper
// case, a row's number, four large coordinates, and four below 300.
type form struct {
	name, call, header string
	layouts            []string
}

const on300 = "--board 300 --origin 0 --format number"

var forms = []form{
	{"clean", "", "", []string{"%[1]s %[2]s\n"}},
	{"json", "--format json", "", []string{"%[1]s %[2]s\n"}},
	{"number", "--format number", "", []string{"%[1]s %[2]s\n"}},
	{"CRLF", "", "", []string{"%[1]s %[2]s\r\n"}},
	{"upper-case", "", "", []string{"%[3]s %[4]s\n"}},
	{"e2e4", "", "", []string{"%[1]s%[2]s\n"}},
	{"arrow", "", "", []string{"%[1]s -> %[2]s\n"}},
	{"quoted-CSV", "", "", []string{`"%[1]s","%[2]s"` + "\r\n"}},
	{"header", "", "to,from\n", []string{"%[2]s,%[1]s\n"}},
	{"empty-lines", "", "", []string{"%[1]s %[2]s\n\n"}},
	{"one-line", "", "", []string{"%[1]s %[2]s "}},
	{"UTF-16", "", "\ufeff", []string{"%[1]s %[2]s\r\n"}},
	{"mixed", "", "", []string{"%[1]s %[2]s\n", "%[1]s -> %[2]s\n", "%[1]s%[2]s\r\n", " %[1]s, %[2]s\n"}},
	{"id-and-note", "", "id,from,to,note\n", []string{"%[5]d,%[1]s,%[2]s,\n", "%[5]d,%[1]s,%[2]s,a longer note\n"}},
	{"quoted-note", "", "from,to,note\n", []string{`%[1]s,%[2]s,"no. %[5]d, ""long"""` + "\n"}},
	{"quoted-id", "", `"id","from","to"` + "\n", []string{`"%[5]d","%[1]s","%[2]s"` + "\n"}},
	{"comments", "", "", []string{"%[1]s → %[2]s # no. %[5]d\n"}},
	{"avoid", "--avoid d4,e5", "", []string{"%[1]s %[2]s\n"}},
	{"path", "path", "", []string{"%[1]s %[2]s\n"}},
	{"path-json", "path --format json", "", []string{"%[1]s %[2]s\n"}},
	{"coordinates", "--board infinite --format number", "", []string{"%[6]d %[7]d %[8]d %[9]d\n"}},
	{"10x8", "--board 10x8", "", []string{"%[1]s %[2]s\n"}},
	{"missed", "", "id,from,to,note\n", []string{"%[5]d,%[1]s,%[2]s,#%[5]d\n"}},
	{"pandas", on300, ",x1,y1,x2,y2\n", []string{"%[5]d,%[10]d,%[11]d,%[12]d,%[13]d\n"}},
	{"floats", on300, "x1,y1,x2,y2\n", []string{"%[10]d.0,%[11]d.0,%[12]d.0,%[13]d.0\n"}},
	{"brackets", on300, "", []string{"(%[10]d, %[11]d) -> (%[12]d, %[13]d)\n"}},
	{"padded", on300, "", []string{"%4[10]d %4[11]d %4[12]d %4[13]d\n"}},
	{"coordinate-columns", "--board infinite", "id,x1,y1,x2,y2\n", []string{"%[5]d,%[6]d,%[7]d,%[8]d,%[9]d\n"}},
}

// rows returns so many random queries in this form, without the header.
func (f form) rows(queries int) [][]byte {
	random := rand.New(rand.NewPCG(1, 1))
	square := func() string { return table.Square(random.IntN(64)).String() }
	number := func() int { return random.IntN(2e8) - 1e8 }
	rows := make([][]byte, queries)
	for i := range rows {
		from, to := square(), square()
		rows[i] = fmt.Appendf(nil, f.layouts[random.IntN(len(f.layouts))],
			from, to, strings.ToUpper(from), strings.ToUpper(to), i, number(), number(), number(), number(),
			random.IntN(300), random.IntN(300), random.IntN(300), random.IntN(300))
	}
	return rows
}

// file returns the header and the rows, in this form's encoding.
func (f form) file(rows [][]byte) []byte {
	text := append([]byte(f.header), bytes.Join(rows, nil)...)
	if f.name != "UTF-16" {
		return text
	}
	var wide []byte
	for _, unit := range utf16.Encode(bytes.Runes(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	return wide
}

func (f form) answer(t testing.TB, input []byte) {
	want := 0
	if f.name == "avoid" {
		want = 1 // some queries end on a square to avoid, and have no route
	}
	if status := run(strings.Fields(f.call), bytes.NewReader(input), io.Discard, io.Discard); status != want {
		t.Fatalf("%s: exit status %d, want %d", f.name, status, want)
	}
}

func TestNoAllocationPerQuery(t *testing.T) {
	for _, f := range forms {
		rows := f.rows(60_000)
		allocations := func(queries int) float64 {
			input := f.file(rows[:queries])
			return testing.AllocsPerRun(1, func() { f.answer(t, input) })
		}
		if few, many := allocations(40_000), allocations(60_000); many > few+50 { // by then, all lines that are kept are made
			t.Errorf("%s: %v allocations for 40,000 queries, %v for 60,000", f.name, few, many)
		}
	}
}

// BenchmarkForm reads, checks and answers a million queries in memory, in turns
// with as many clean lines.
func BenchmarkForm(b *testing.B) {
	const queries = 1_000_000
	clean := forms[0].file(forms[0].rows(queries))
	for _, f := range forms {
		b.Run(f.name, func(b *testing.B) {
			input := f.file(f.rows(queries))
			benchtest.Ratio(b, queries, func() { f.answer(b, input) }, "clean", func() { forms[0].answer(b, clean) })
		})
	}
}

// BenchmarkLargeBoard times whole calls for each square, in turns with the same
// call on 100 by 100 as often as makes the same number of squares.
func BenchmarkLargeBoard(b *testing.B) {
	for _, c := range []struct{ name, call string }{
		{"map", "map 0,0 --avoid 10,10:60,60 --format number"},
		{"path", "path 0,0 99,99 --avoid 10,10:60,60"},
		{"tour", "tour 0,0 99,0 99,99 0,99"},
		{"full", "tour --full"},
	} {
		for _, side := range []int{100, 316, 1000} {
			on := func(side int) { form{call: fmt.Sprint(c.call, " --origin 0 --board ", side)}.answer(b, nil) }
			b.Run(fmt.Sprint(c.name, "/", side), func(b *testing.B) {
				benchtest.Ratio(b, side*side, func() { on(side) }, "100x100", func() {
					for range (side*side + 5000) / 10_000 {
						on(100)
					}
				})
			})
		}
	}
}

// BenchmarkCheck checks a tour of 1000 by 1000, in turns with finding and printing it.
func BenchmarkCheck(b *testing.B) {
	const board = " --full --board 1000 --origin 0"
	for _, c := range []struct{ name, printAs, readAs string }{{"list", "", ""}, {"matrix", " --format matrix", " --matrix"}} {
		b.Run(c.name, func(b *testing.B) {
			find, check := form{call: "tour" + board + c.printAs}, form{call: "check" + board + c.readAs}
			printed := []byte(output(find.call))
			benchtest.Ratio(b, 1, func() { check.answer(b, printed) }, "finding", func() { find.answer(b, nil) })
		})
	}
}
