package input

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

// transcript reads queries and returns what happens, in order, joined by " | ".
func transcript(in io.Reader, keepGoing, fast bool) string {
	var events []string
	r := Reader{Name: "in", In: in, Note: func(note string) { events = append(events, note) }}
	if keepGoing {
		r.BadLine = func(err error) { events = append(events, err.Error()) }
	}
	err := newQueryParser(r, func(queries []Query) {
		for _, q := range queries {
			from, to := q.Squares()
			events = append(events, from.String()+to.String())
		}
	}).run(fast)
	if err != nil {
		events = append(events, "stop: "+err.Error())
	}
	return strings.Join(events, " | ")
}

func inUTF16(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

func samples(t testing.TB) map[string]string {
	files, _ := filepath.Glob("testdata/same/*")
	if len(files) == 0 {
		t.Fatal("no samples")
	}
	texts := map[string]string{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts[file] = string(text)
	}
	return texts
}

func TestJudgesSampleAsPeopleSaveIt(t *testing.T) {
	const want = "e2e4 | a1b2 | b2c3 | a1h8 | a1h7 | h8a1 | b1c3 | f6f6"
	for file, text := range samples(t) {
		got := transcript(strings.NewReader(text), false, true)
		if strings.HasPrefix(got, "in:1: note: ") {
			_, got, _ = strings.Cut(got, " | ")
		}
		if got != want {
			t.Errorf("%s: %s", file, got)
		}
	}
}

const (
	notSquare = " is not a square (a1 to h8)"
	noPartner = " has no partner: a query is two squares on one line"
	header12  = `in:1: note: the header puts "from" in column 1 and "to" in column 2`
	header32  = `in:1: note: the header puts "from" in column 3 and "to" in column 2`
)

var xs = `"` + strings.Repeat("x", 40) + `"...`

var cases = []struct{ in, want string }{
	{"", ""},
	{"\ufeff \n# nothing\n,,\n", ""},
	{"0\n", ""},

	// Separators, line ends and encodings.
	{"“e2”–“e4”\u2028a1\u202f→\u3000b2\vC3 \uf0e0 d4\u0085(a1，b1)\f‘a2’ ➡\ufe0f b2", "e2e4 | a1b2 | c3d4 | a1b1 | a2b2"},
	{"\x93e2\x94\xa0\x96 e4", "e2e4"},
	{"| e2 | e4 |\n|---|---|\n- `a1` => `b2`", "e2e4 | a1b2"},
	{"```e2 e4```\n~~~ c++\na1 b2\n~~~", "e2e4 | a1b2"},
	{"e2 e4\n\ufeffa1 b2", "e2e4 | a1b2"},
	{inUTF16("\ufeffe2🡪e4\r\na1 b2", true), "e2e4 | a1b2"},
	{inUTF16("e2 e4\n", false), "e2e4"},
	{inUTF16("e2 e4\n", true), "e2e4"},
	{inUTF16("\ufeffe2 e4", false) + "5", `stop: in:1: "e4\ufffd"` + notSquare},
	{"e2 e4\r\r\n\n\ra1 a9", `e2e4 | stop: in:5: "a9"` + notSquare},
	{"e2 <- e4", `stop: in:1: "<"` + notSquare},

	// Titles and counts.
	{"2 e2 e4 a1b2", "e2e4 | a1b2"},
	{"1936. Knight Moves\n1\ncol1,col2\ne2 e4", `in:1: note: skipped the title "1936. Knight Moves" | in:3: note: skipped the title "col1,col2" | e2e4`},
	{"439 Knight Moves\ne2 e4", `in:1: note: skipped the title "439 Knight Moves" | e2e4`},
	{"题1 马\ne2 e4", `in:1: note: skipped the title "题1 马" | e2e4`},
	{"\xc2\xed\xb5\xc4\ne2 e4", `in:1: note: skipped the title "\xc2\xed\xb5\xc4" | e2e4`},
	{"Moves from here to there\ne2 e4", `in:1: note: skipped the title "Moves from here to there" | e2e4`},
	{"just notes\n", `in:1: note: skipped the title "just notes" | stop: in: no queries found`},
	{"e9 e0", `stop: in:1: "e9"` + notSquare},
	{"e2e9", `stop: in:1: "e2e9"` + notSquare},
	{"e2e4e5", `stop: in:1: "e2e4e5"` + notSquare},
	{"\u04301 \u04312", `stop: in:1: "\u04301"` + notSquare},
	{"go e2 e4", `stop: in:1: "go"` + notSquare},
	{"3\ne2 e4\na1 b2", "e2e4 | a1b2 | stop: in:1: the count says 3, the input holds 2"},
	{"\n1\ne2 e4\na1 b2", "e2e4 | a1b2 | stop: in:2: the count says 1, the input holds 2"},
	{"99999999999999999999999\ne2 e4", `stop: in:1: the count "99999999999999999999999" is too large`},

	// Nothing is guessed.
	{"e2 e4\na1 a10", `e2e4 | stop: in:2: "a10"` + notSquare},
	{"e2 e4 a1\nb2", "e2e4 | stop: in:1: a1" + noPartner},
	{"e2 e4a1 b2", "stop: in:1: e2" + noPartner},
	{"e2 e4\nhello there", `e2e4 | stop: in:2: "hello"` + notSquare},
	{"e2 e4\n1\n", `e2e4 | stop: in:2: "1"` + notSquare},
	{"e2 e4\n# \x00", "e2e4 | stop: in:2: " + string(errBinary)},
	{"e2 e4\n" + strings.Repeat("x", 4096), "e2e4 | stop: in:2: " + xs + notSquare},
	{"e2 e4\n" + strings.Repeat("x", 4097), "e2e4 | stop: in:2: the word " + xs + " is longer than 4096 bytes"},
	{"e2 e4 #" + strings.Repeat("x", 5000), "e2e4"},

	// Named columns.
	{"from,to\n", header12},
	{"from to\ne2-e4", `in:1: note: skipped the title "from to" | e2e4`},
	{"x1\tTO\tFrom\r\r# no\r\te4\te2\r\t\t\r", header32 + " | e2e4"},
	{"id  to  from\n 1  e4  e2 ", header32 + " | e2e4"},
	{"| to | from |\n|:--|--:|\n| e4 | e2 |", header32 + " | e2e4"},
	{"\ufeff\"n\" ; \"to\" ; \"from\"\n\"a;\"\"b\n\"\"\" ; \"e4\" ; \"e2\"\n;e4;e9", header32 + ` | e2e4 | stop: in:4: "e9"` + notSquare},
	{"from,to,note\ne2,e4 # try\na1,b2,5\" board, wooden", header12 + " | e2e4 | a1b2"},
	{"from,to\ne2\n", header12 + ` | stop: in:2: the row has no square in the column "to"`},
	{"from,to\ne2,e4 e5\n", header12 + ` | stop: in:2: "e4 e5"` + notSquare},
	{"from,to\ne2,e4,a1,b2", header12 + " | stop: in:2: the row has 4 cells and the header 2, so a1 may belong to a query"},
	{"from,to,note\ne2,e4,\"oops\na1,b2,", header12 + " | stop: in:2: a quote is never closed"},
	{"from,to,note\ne2,e4,\"oops\na1,b2,\"again", header12 + ` | stop: in:2: extraneous or missing " in quoted-field`},
	{"from,to,from\n", `stop: in:1: the header names the column "from" or "to" twice`},
	{"from,e2,to,e4\n", `stop: in:1: "from"` + notSquare},
	{"from,to,note\ne2,e4,\"" + strings.Repeat("x", 4096) + "\"", header12 + " | e2e4"},
	{"from,to,note\ne2,e4," + strings.Repeat("x", 4097), header12 + " | stop: in:2: the cell " + xs + " is longer than 4096 bytes"},
}

func TestQueries(t *testing.T) {
	for _, c := range cases {
		if got := transcript(strings.NewReader(c.in), false, true); got != c.want {
			t.Errorf("%.80q:\n got %s\nwant %s", c.in, got, c.want)
		}
	}
}

func TestKeepGoing(t *testing.T) {
	for _, c := range []struct{ in, want string }{
		{"e2 e4 a9 b1 c1\na1\nb2 c3", `e2e4 | in:1: "a9"` + notSquare + " | in:2: a1" + noPartner + " | b2c3"},
		{"2\ne2 e9\na1 b2", `in:2: "e9"` + notSquare + " | a1b2"},
		{"5\ne2 e9\na1 b2", `in:2: "e9"` + notSquare + " | a1b2 | stop: in:1: the count says 5, the input holds 1, bad lines aside"},
		{"from,to\ne2,e9\na1,b2", header12 + ` | in:2: "e9"` + notSquare + " | a1b2"},
		{"e2 \x00\na1 b2", "stop: in:1: " + string(errBinary)},
	} {
		if got := transcript(strings.NewReader(c.in), true, true); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.in, got, c.want)
		}
	}
}

func TestFailedReadCompletesNoSquare(t *testing.T) {
	in := io.MultiReader(strings.NewReader("e2 e4\na1 a1"), iotest.ErrReader(errors.New("broken")))
	if got, want := transcript(in, true, true), "e2e4 | stop: broken"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// endless is an input that repeats one byte.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestEndlessInputIsRefusedAtOnce(t *testing.T) {
	for _, c := range []struct {
		start string
		then  endless
		want  string
	}{
		{"", 0, "binary"}, {"", 'x', "the word"},
		{"from,to\n\"", '\n', "the cell"}, {"from,to\n", ',', "the row"},
	} {
		if got := transcript(io.MultiReader(strings.NewReader(c.start), c.then), true, true); !strings.Contains(got, c.want) {
			t.Errorf("%q and then %q for ever: %s", c.start, c.then, got)
		}
	}
}

func TestNoAllocationPerQuery(t *testing.T) {
	for _, query := range []string{"e2 e4\n", "E2 → E4 # try\r", "e2e4 ", inUTF16("e2 e4\n", false)} {
		allocations := func(n int) float64 {
			text := strings.Repeat(query, n)
			return testing.AllocsPerRun(3, func() {
				if err := (Reader{In: strings.NewReader(text)}).Queries(func([]Query) {}); err != nil {
					t.Fatal(err)
				}
			})
		}
		if few, many := allocations(100), allocations(20_000); many > few+5 {
			t.Errorf("%q: %v allocations for 100 queries, %v for 20,000", query, few, many)
		}
	}
}

func ExampleReader_Queries() {
	r := Reader{Name: "moves.txt", In: strings.NewReader("E2-E4\na1 a9\n")}
	fmt.Println(r.Queries(func(queries []Query) { fmt.Println(queries[0].Squares()) }))
	// Output:
	// e2 e4
	// moves.txt:2: "a9" is not a square (a1 to h8)
}
