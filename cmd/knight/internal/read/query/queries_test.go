package query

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

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// A call is a way to read queries.
type call struct {
	notation        notation.Notation
	keepGoing, fast bool
}

var (
	chess   = notation.Chess()
	fromOne = notation.Notation{Size: chess.Size, Coordinates: true, Origin: 1}
	endless = notation.Notation{Coordinates: true}
)

// refused is a start whose queries the handler of a transcript refuses.
var refused = grid.Point{X: 13, Y: 13}

// reused reads every transcript, which shows that no input affects the next.
var reused Reader

// transcript reads queries and returns what happens, in order, joined by " | ".
func (c call) transcript(in io.Reader) string {
	var events []string
	r := &reused
	r.Notation, r.BadLine = c.notation, nil
	src := &source.Source{Name: "in", In: in, Note: func(note string) { events = append(events, note) }}
	if c.keepGoing {
		r.BadLine = func(err error) { events = append(events, err.Error()) }
	}
	h := Handler{Query: func(from, to grid.Point) error {
		if from == refused {
			return errors.New("refused")
		}
		if event := c.notation.Format(from, to); c.notation.Coordinates {
			events = append(events, event)
		} else {
			events = append(events, strings.ReplaceAll(event, " ", ""))
		}
		return nil
	}}
	if c.fast {
		h = withFastPath(h, h.Query)
	}
	if err := r.Queries(src, h); err != nil {
		events = append(events, "stop: "+err.Error())
	}
	return joinEvents(events)
}

// withFastPath returns a handler that gives each query of the fast path to take.
func withFastPath(h Handler, take func(from, to grid.Point) error) Handler {
	h.Pairs = func(pairs []batch.Pair) (int, error) {
		for i := range pairs {
			if err := take(pairs[i].Points()); err != nil {
				return i, err
			}
		}
		return len(pairs), nil
	}
	h.Batch = func(queries []batch.Query) {
		for _, q := range queries {
			take(q.Points())
		}
	}
	return h
}

// quiet returns a source whose notes are dropped.
func quiet(in io.Reader) *source.Source {
	return &source.Source{Name: "in", In: in, Note: func(string) {}}
}

// joinEvents leaves out the hint that ends an error in the first line, which has a test of its own.
func joinEvents(events []string) string {
	return strings.ReplaceAll(strings.Join(events, " | "), titleHint, "")
}

const titleHint = "; if the line is a title, put # before it"

func TestOnlyTheFirstLineMayBeATitle(t *testing.T) {
	for in, want := range map[string]int{
		"\"Q1\",\"Q2\"\nQ3": 1, "Report\n2\nQ3 figures\na1 h8": 1, "a1 h8\nQ3": 0, "a1 h8 Q3": 0, "from,to\nQ3,Q4": 0,
	} {
		var errs []error
		r := Reader{Notation: chess, BadLine: func(err error) { errs = append(errs, err) }}
		r.Queries(quiet(strings.NewReader(in)), Handler{Query: func(_, _ grid.Point) error { return nil }})
		if got := fmt.Sprint(errs); errs == nil || strings.Count(got, titleHint) != want {
			t.Errorf("%q: got %s", in, got)
		}
	}
}

func transcript(in io.Reader, keepGoing bool) string {
	return call{chess, keepGoing, true}.transcript(in)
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
		got := transcript(strings.NewReader(text), false)
		for strings.HasPrefix(got, "in:") && strings.Contains(got, ": note: ") {
			_, got, _ = strings.Cut(got, " | ")
		}
		if got != want {
			t.Errorf("%s: %s", file, got)
		}
	}
}

const (
	notText   = "this is not a text of squares: "
	hasNUL    = notText + "it has a NUL byte, as binary files do; if it is text, save it as UTF-8"
	notUTF8   = " has bytes of another encoding; save the file as UTF-8"
	isRoute   = " is the third square of a route, and a query is two squares"
	notSquare = " is not a square (a1 to h8)"
	noPartner = " has no partner: a query is two squares on one line"
	header12  = `in:1: note: the header puts "from" in column 1 and "to" in column 2`
	header32  = `in:1: note: the header puts "from" in column 3 and "to" in column 2`
)

var xs = `"` + strings.Repeat("x", 40) + `"...`

func title(line int, text string) string {
	return fmt.Sprintf("in:%d: note: skipped the title %q | ", line, text)
}

func plain(text string) string { return fmt.Sprintf("in:1: note: skipped the header %q | ", text) }

func puts(from string, i int, to string, j int) string {
	return fmt.Sprintf("in:1: note: the header puts %q in column %d and %q in column %d | ", from, i, to, j)
}

const giveHeading = "; if a column has no heading, give it one"

const rowNames = ", after the rows' names"

func named(from string, i int, to string, j int) string {
	return strings.TrimSuffix(puts(from, i, to, j), " | ") + rowNames + " | "
}

var cases = []struct{ in, want string }{
	{"", ""},
	{"\ufeff \n# nothing\n,,\n", ""},
	{"0\n", ""},

	// Separators, line ends and encodings.
	{"“e2”–“e4”\u2028a1\u202f→\u3000b2\vC3 \uf0e0 d4\u0085(a1，b1)\f‘a2’ ➡\ufe0f b2", "e2e4 | a1b2 | c3d4 | a1b1 | a2b2"},
	{"\x93e2\x94 e4", `stop: in:1: "\x93e2\x94"` + notUTF8},
	{"Ng1\xa0Nf3\ne2 e4", `stop: in:1: "Ng1\xa0Nf3"` + notUTF8},
	{"from,to,note\ne2,e4,caf\xe9\na1\xa0,h8,", header12 + ` | e2e4 | stop: in:3: "a1\xa0"` + notUTF8},
	{"| e2 | e4 |\n|---|---|\n- `a1` => `b2`", "e2e4 | a1b2"},
	{"```e2 e4```\n~~~ c++\na1 b2\n~~~", "e2e4 | a1b2"},
	{"e2 e4\n\ufeffa1 b2", "e2e4 | a1b2"},
	{inUTF16("\ufeffe2🡪e4\r\na1 b2", true), "e2e4 | a1b2"},
	{inUTF16("e2 e4\n", false), "stop: in:1: " + hasNUL},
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
	{strings.Repeat("-e2 e4", 9) + "0" + strings.Repeat(" ", 40), strings.Repeat("e2e4 | ", 8) + `stop: in:1: "e40"` + notSquare},
	{"e2 e4 a1\nb2", "e2e4 | stop: in:1: a1" + noPartner},
	{"e2 e4a1 b2", "stop: in:1: e2" + noPartner},
	{"e2 e4\nhello there", `e2e4 | stop: in:2: "hello"` + notSquare},
	{"e2 e4\n1\n", `e2e4 | stop: in:2: "1"` + notSquare},
	{"e2 e4\n# \x00", "e2e4 | stop: in:2: " + hasNUL},
	{"e2 e4\n" + strings.Repeat("x", 4096), "e2e4 | stop: in:2: " + xs + notSquare},
	{"e2 e4\n" + strings.Repeat("x", 4097), "e2e4 | stop: in:2: " + notText + "the word " + xs + " is longer than 4096 bytes"},
	{"e2 e4 #" + strings.Repeat("x", 5000), "e2e4"},

	// The knight's letter, the word "to", and routes.
	{"Ng1-f3\nng1 Nf3 NG1NF3\ne2 to e4, a1 TO Nb3", "g1f3 | g1f3 | g1f3 | e2e4 | a1b3"},
	{"Ng1 to Nf3", "g1f3"},
	{"2 Ng1-f3 Nb1-c3", "g1f3 | b1c3"},
	{"Nf3 openings\n2 Nf3 lines\ne2 e4", title(1, "Nf3 openings") + title(2, "2 Nf3 lines") + "e2e4"},
	{"e2 e4\nto a1 b2", `e2e4 | stop: in:2: "to"` + notSquare},
	{"e2 e4 to a1 b2", `e2e4 | stop: in:1: "to"` + notSquare},
	{"e2 to to e4", `stop: in:1: "to"` + notSquare},
	{"a1 -> b3 -> c5 -> d7", "a1b3 | stop: in:1: c5" + isRoute},
	{"a1–b3 to c5 d7", "a1b3 | stop: in:1: c5" + isRoute},
	{"a1 b3 → c5-d7", "a1b3 | stop: in:1: d7" + isRoute},
	{"- a1-b3, c5-d7\n- a1b3 -> b3c5 -> c5d7", "a1b3 | c5d7 | a1b3 | b3c5 | c5d7"},

	// A title that is a size.
	{"8x8\n# 5x5\nRound 5\ne2 e4", title(1, "8x8") + title(3, "Round 5") + "e2e4"},

	// A bad first query is no title.
	{"Ng1 Nxf3\ne2 e4", `stop: in:1: "Nxf3"` + notSquare},
	{"1.Nbd2 exd5+\ne2 e4", `stop: in:1: "1.Nbd2"` + notSquare},
	{"Nxf3 and Nxe5\nbad1 bad2\ne2 e4", title(1, "Nxf3 and Nxe5") + title(2, "bad1 bad2") + "e2e4"},
	{"e7e8q\ne2 e4", `stop: in:1: "e7e8q"` + notSquare},
	{"e2e\ne2 e4", `stop: in:1: "e2e"` + notSquare},
	{"alh8\ne2 e4", `stop: in:1: "alh8"` + notSquare},
	{"ee4\ne2 e4", `stop: in:1: "ee4"` + notSquare},
	{"e24e\ne2 e4", `stop: in:1: "e24e"` + notSquare},
	{"Ch3\nQuick start\ne2 e4", title(1, "Ch3") + title(2, "Quick start") + "e2e4"},
	{"a1.h8\ne2 e4", `stop: in:1: "a1.h8"` + notSquare},
	{"1a 8h\ne2 e4", `stop: in:1: "1a"` + notSquare},
	{"a 1 h 8\ne2 e4", `stop: in:1: "a"` + notSquare},
	{"0,0 7,7\ne2 e4", "stop: in:1: " + source.ErrNeedsOrigin.Error()},
	{"2\n0 0 7 7", "stop: in:2: " + source.ErrNeedsOrigin.Error()},
	{"id,x1,y1,x2,y2\n1,0,0,7,7", "stop: in:1: " + source.ErrNeedsOrigin.Error()},
	{"2026-12-25\n1,2\nsq1,sq2\nfour\nfive\ne2 e4", title(1, "2026-12-25") + title(2, "1,2") + title(3, "sq1,sq2") + "in: note: skipped 5 title lines in all | e2e4"},
	{strings.Repeat("x ", 200_000) + "e2 e4", "stop: in:1: the line is too long for a header, a title or a comment above the data, which may have 64 KiB"},

	// A spreadsheet's error values are no comments.
	{"#N/A,h8\ne2 e4", `stop: in:1: "#N/A"` + notSquare},
	{"e2 e4\n#REF!\t#REF!", `e2e4 | stop: in:2: "#REF!"` + notSquare},
	{"from,to\n#DIV/0!,h8", header12 + ` | stop: in:2: "#DIV/0!"` + notSquare},
	{"from,to,note\ne2,e4,#N/A", header12 + " | e2e4"},
	{"#TODO!\n# N/A\n#N/Andy\ne2 e4 #1", "e2e4"},
	{"id,to,from\n# 1,a1,b2\n#later\n\"#3\",e4,e2\n #4,a1,b2", header32 + ` | e2e4 | stop: in:5: "#4" may be an id, or start a comment; ` +
		"put an id in quotes, and a blank after the # of a comment"},

	// Other names for the columns, and headers that begin with #.
	{"#to,from\ne4,e2", `in:1: note: the header puts "from" in column 2 and "to" in column 1 | e2e4`},
	{"# to from\ne4 e2", `in:1: note: the header puts "from" in column 2 and "to" in column 1 | e2e4`},
	{"# to from\n1 e4 e2", named("from", 3, "to", 2) + "e2e4"},
	{"#from,to,moves\ne2,e4,2", header12 + " | e2e4"},
	{"#from,to\ne2,e4\na1 b2", "e2e4 | a1b2"},
	{"# from to distance\n2 e2 e4\na1 b2", "e2e4 | a1b2"},
	{"start,end\ne2,e4\na1 b2", plain("start,end") + "e2e4 | a1b2"},
	{"Source Target Pairs\ne2-e4", plain("Source Target Pairs") + "e2e4"},
	{"dst,src\ne4 e2", `in:1: note: the header puts "src" in column 2 and "dst" in column 1 | stop: in:2: the row has nothing in the column "src"`},
	{"end,start,note\n,,x\ne4,e2,", `in:1: note: the header puts "start" in column 2 and "end" in column 1 | stop: in:2: the row has nothing in the column "start"`},
	{",Origin_Square,destSquare\n0,e2,e4", `in:1: note: the header puts "origin_square" in column 2 and "destsquare" in column 3 | e2e4`},
	{"target square source square\ne4 e2", `in:1: note: the header puts "source" in column 2 and "target" in column 1 | e2e4`},
	{"start,to,from,end\na1,e4,e2,b2", header32 + " | e2e4"},
	{"start,end,source,target\n9:00,9:30,e2,e4", `in:1: note: the header puts "source" in column 3 and "target" in column 4 | e2e4`},

	// A row that does not fit makes a title of the line, or is bad.
	{"# Format: from to\ne2 e4\n# id,to,from\n", "e2e4"},
	{"Each line: start end\ne2 e4", title(1, "Each line: start end") + "e2e4"},
	{"# id,to,from\nid,to,from\n1,e4,e2", strings.Replace(header32, "in:1", "in:2", 1) + " | e2e4"},
	{"| start | end |\ne2 -> e4", plain("| start | end |") + "e2e4"},
	{"id,start,end\ne2 e4", puts("start", 2, "end", 3) + `stop: in:2: the row has nothing in the column "start"`},
	{"#to,from\ne2 e4", puts("from", 2, "to", 1) + `stop: in:2: the row has nothing in the column "from"`},
	{"start,end\ne2,e4,a1,b2", plain("start,end") + "e2e4 | a1b2"},
	{"start,end,via,via\ne2,e4,a1,b2", puts("start", 1, "end", 2) + "e2e4"},
	{"start_pos,end_pos,via\ne2,e4,c3", puts("start_pos", 1, "end_pos", 2) + "e2e4"},
	{"id,start,end,note\n1,e2,e4", puts("start", 2, "end", 3) + "e2e4"},
	{"start,end,note\ne2,e4,\na1,b2,far", puts("start", 1, "end", 2) + "e2e4 | a1b2"},
	{"start,end,note\ne2,e4\na1 b2", plain("start,end,note") + "e2e4 | a1b2"},
	{"start end note\ne2 e4 \na1-b2", plain("start end note") + "e2e4 | a1b2"},
	{"square from to\nc3 e2 e4", puts("from", 2, "to", 3) + "e2e4"},

	// A name is known by its words.
	{"end_pos,start_pos\ne4,e2", puts("start_pos", 2, "end_pos", 1) + "e2e4"},
	{"ENDPOS;STARTPOS\ne4;e2", puts("startpos", 2, "endpos", 1) + "e2e4"},
	{"toCell\tfromCell\ne4\te2", puts("fromcell", 2, "tocell", 1) + "e2e4"},
	{"Knight's end cell,Knight's start cell\ne4,e2", puts("knight s start cell", 2, "knight s end cell", 1) + "e2e4"},
	{"start_at,end_at,end_cell,start_cell\n9:00,9:05,e4,e2", puts("start_cell", 4, "end_cell", 3) + "e2e4"},
	{"start_time,end_time,from,to\n9:00,9:05,e2,e4", puts("from", 3, "to", 4) + "e2e4"},
	{"To solve, from Sunday\ne2,e4", title(1, "To solve, from Sunday") + "e2e4"},
	{"player2,player1\ne2,e4", title(1, "player2,player1") + "e2e4"},
	{"to_from,from_to\ne2,e4", title(1, "to_from,from_to") + "e2e4"},
	{"start_x,start_y,end_x,end_y\ne2 e4", title(1, "start_x,start_y,end_x,end_y") + "e2e4"},

	// "goal" and "finish" name the end only if no other word does.
	{"Finish,Start\ne4,e2", puts("start", 2, "finish", 1) + "e2e4"},
	{"goal,start,end\nb3,e2,e4", puts("start", 2, "end", 3) + "e2e4"},
	{"end_time,goal,start\n9:00,e4,e2", puts("start", 3, "goal", 2) + "e2e4"},

	// The headings that R makes up.
	{"V1,V2\ne2,e4", plain("V1,V2") + "e2e4"},
	{"  X1 X2\n1 e2 e4", named("x1", 2, "x2", 3) + "e2e4"},
	{"\"V1\" \"V2\"\n\"7\" \"e2\" \"e4\"", named("v1", 2, "v2", 3) + "e2e4"},
	{"V2,V1\ne2,e4", `stop: in:1: "V2"` + notSquare},
	{"V1,V2,V3\ne2,e4,a1", `stop: in:1: "V1"` + notSquare},
	{"V1,V2,V3,V4\n0,0,7,7", "stop: in:1: " + source.ErrNeedsOrigin.Error()},

	// An empty first heading stands above the rows' names.
	{",p1,p2\n0,e2,e4", puts("p1", 2, "p2", 3) + "e2e4"},
	{"|  | 0 | 1 |\n|-:|:-|:-|\n| 0 | e2 | e4 |", puts("0", 3, "1", 4) + "e2e4"},
	{",e9,e4\n,e2,e4", `stop: in:1: "e9"` + notSquare},

	// Row names.
	{"  from  to\n7   e2  e4\n9   a1  b2", named("from", 2, "to", 3) + "e2e4 | a1b2"},
	{"\"from\" \"to\"\n\"1\" \"e2\" \"e4\"", named("from", 2, "to", 3) + "e2e4"},
	{"  end_pos start_pos\n0      e4        e2", named("start_pos", 3, "end_pos", 2) + "e2e4"},
	{"from,to\n5,e2,e4", named("from", 2, "to", 3) + "e2e4"},
	{"from to\n- e2 e4\na1 b2", plain("from to") + "e2e4 | a1b2"},

	// Named columns.
	{"\"a\r\nnote\",to,from\r\nx\u2028y,e4,e2\r\n,e4,e9", header32 + ` | e2e4 | stop: in:4: "e9"` + notSquare},
	{"from,to,note\u2028e2,e4,x\u2028a1,b2,y", header12 + " | e2e4 | a1b2"},
	{"from,to\ne2,e4\fa1,b2", header12 + " | e2e4 | a1b2"},
	{"\ufeff id to from\n1 e4 e2", header32 + " | e2e4"},
	{"from,to\n", header12},
	{"from to\ne2-e4", `in:1: note: skipped the header "from to" | e2e4`},
	{"x1\tTO\tFrom\r\r# no\r\te4\te2\r\t\t\r", header32 + " | e2e4"},
	{"id  to  from\n 1  e4  e2 ", header32 + " | e2e4"},
	{"| to | from |\n|:--|--:|\n| e4 | e2 |", header32 + " | e2e4"},
	{"\ufeff\"n\" ; \"to\" ; \"from\"\n\"a;\"\"b\n\"\"\" ; \"e4\" ; \"e2\"\n;e4;e9", header32 + ` | e2e4 | stop: in:4: "e9"` + notSquare},
	{"from,to,note\ne2,e4 # try\na1,b2,5\" board, wooden", header12 + " | e2e4 | a1b2"},
	{"from,to\ne2\n", header12 + ` | stop: in:2: the row has nothing in the column "to"`},
	{"from,to\ne2,e4 e5\n", header12 + ` | stop: in:2: "e4 e5" does not fit the column "to"`},
	{"from,to\ne2,e4,a1,b2", header12 + " | stop: in:2: the row has 4 cells and the header 2, so a1 may belong to a query" + giveHeading},
	{"from,to,note\ne2,e4,\"oops\na1,b2,", header12 + " | stop: in:2: a quote is never closed"},
	{"from,to,note\ne2,e4,\"oops\na1,b2,\"again", header12 + ` | stop: in:2: a quote is left open until a later row`},
	{"from,e2,to,e4\n", `stop: in:1: "from"` + notSquare},
	{"from,to,note\ne2,e4,\"" + strings.Repeat("x", 4096) + "\"", header12 + " | e2e4"},
	{"from,to,note\ne2,e4," + strings.Repeat("x", 4097), header12 + " | stop: in:2: " + notText + "the cell " + xs + " is longer than 4096 bytes"},
}

func TestQueries(t *testing.T) {
	for _, c := range cases {
		t.Run(fmt.Sprintf("%.40q", c.in), func(t *testing.T) {
			if got := transcript(strings.NewReader(c.in), false); got != c.want {
				t.Errorf("%.80q:\n got %s\nwant %s", c.in, got, c.want)
			}
		})
	}
}

func TestKeepGoing(t *testing.T) {
	for _, c := range []struct{ in, want string }{
		{"e2 e4 a9 b1 c1\na1\nb2 c3", `e2e4 | in:1: "a9"` + notSquare + " | in:2: a1" + noPartner + " | b2c3"},
		{"2\ne2 e9\na1 b2", `in:2: "e9"` + notSquare + " | a1b2"},
		{"5\ne2 e9\na1 b2", `in:2: "e9"` + notSquare + " | a1b2 | stop: in:1: the count says 5, the input holds 1, bad lines aside"},
		{"3\ne2 e9\na1 b2", `in:2: "e9"` + notSquare + " | a1b2 | stop: in:1: the count says 3, the input holds 1, bad lines aside"},
		{"from,to\ne2,e9\na1,b2", header12 + ` | in:2: "e9"` + notSquare + " | a1b2"},
		{"e2 \x00\na1 b2", "stop: in:1: " + hasNUL},
	} {
		if got := transcript(strings.NewReader(c.in), true); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.in, got, c.want)
		}
	}
}

func TestFailedReadCompletesNoSquare(t *testing.T) {
	in := io.MultiReader(strings.NewReader("e2 e4\na1 a1"), iotest.ErrReader(errors.New("broken")))
	if got, want := transcript(in, true), "e2e4 | stop: broken"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// repeated is an input that repeats one byte.
type repeated byte

func (e repeated) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestEndlessInputIsRefusedAtOnce(t *testing.T) {
	for _, c := range []struct {
		start string
		then  repeated
		want  string
	}{
		{"", 0, "binary"}, {"", 'x', "too long"}, {"a1 h8 ", 'x', "the word"},
		{"from,to\n\"", '\n', "the cell"}, {"from,to\n", ',', "the row"},
	} {
		if got := transcript(io.MultiReader(strings.NewReader(c.start), c.then), true); !strings.Contains(got, c.want) {
			t.Errorf("%q and then %q for ever: %s", c.start, c.then, got)
		}
	}
}

var coordinateCases = []struct {
	notation notation.Notation
	in, want string
}{
	{endless, "0 0 7 7\n(0,0) -> (7,7)\n[0,0],[7,7] # ok\n0,0 to +7,07", "0,0 7,7 | 0,0 7,7 | 0,0 7,7 | 0,0 7,7"},
	{endless, "-1,-2 -3 −4\n(0,0)-(7,7)\n0,0 - 7,7\n0,0->-7,7\n- 1 2 3 4", "-1,-2 -3,-4 | 0,0 7,7 | 0,0 7,7 | 0,0 -7,7 | 1,2 3,4"},
	{endless, "0,0-7,7", `in:1: the dash before "7" is ambiguous: write " -7" for a sign, or " - 7" for a separator`},
	{endless, "0,0 –7,7", `in:1: the dash before "7" is ambiguous: write " -7" for a sign, or " - 7" for a separator`},
	{endless, "0 0 7\n0 0 7 7 1\n0 0 1 1 2 2 3 3\n5 5\n1 1 2 2", "in:1" + notFour + "in:2" + notFour + "in:3" + notFour + "in:4" + notFour + "1,1 2,2"},
	{endless, "0\xa00\xa07\xa07\n1 1 2 2", `in:1: "0\xa00\xa07\xa07"` + notUTF8 + " | 1,1 2,2"},
	{endless, "0 0 7 seven", `in:1: "seven"` + notNumber},
	{endless, "0.5 0 7 7", `in:1: "0.5"` + notNumber},
	{endless, "e2 e4", `in:1: "e2"` + notNumber},
	{endless, "0 0 0 18446744073709551617", `in:1: "18446744073709551617" is too large: the board runs from ` + endless.Range()},
	{endless, fmt.Sprint("0 0 0 ", -grid.MaxCoordinate), fmt.Sprint("0,0 0,", -grid.MaxCoordinate)},
	{endless, "Round 2 of 3\n2026-12-25 10:30\n2\n1 2 3 4", title(1, "Round 2 of 3") + title(2, "2026-12-25 10:30") + "1,2 3,4 | stop: in:3: the count says 2, the input holds 1"},
	{endless, inUTF16("\ufeff1 2 -3 4\r\n", false), "1,2 -3,4"},
	{endless, "0 1 2 3\n0,1,2,3", "0,1 2,3 | 0,1 2,3"},
	{endless, "(0,1),(2,3)", "0,1 2,3"},
	{endless, "0,1;2,3", "0,1 2,3"},
	{endless, ",0,0,7,7\n,1,1,2,2", "0,0 7,7 | 1,1 2,2"},
	{endless, "sx,sy,tx,ty\n0,1,2,3", plain("sx,sy,tx,ty") + "0,1 2,3"},
	{endless, "x1,y1,x2,y2\n0,0,7,7,\n0,0,7,,5", plain("x1,y1,x2,y2") + "0,0 7,7 | in:3: the row has an empty cell, so its numbers may have shifted"},
	{endless, "# each line holds x1 y1 x2 y2\n0 0 7 7", "0,0 7,7"},
	{endless, "# columns: x1 y1 x2 y2\n0 0 7 7", "0,0 7,7"},
	{endless, "x1 y1 x2 y2\n1,2 3,4", plain("x1 y1 x2 y2") + "1,2 3,4"},
	{endless, "id,X2,y2,x1,y1\n9,-3,4,\"-1\",2\n9,3,4,1\n9,1,000,4,1,2\n9,3 3,4,1,2", xyHeader + `-1,2 -3,4 | in:3: the row has nothing in the column "y1" | ` +
		`in:4: the row has 6 cells and the header 5, so 2 may belong to a query` + giveHeading + ` | in:5: "3 3" does not fit the column "x2"`},
	{endless, "id,x2,y2,x1,y1\n9,(3),4,1,2\n9,3-,4,1,2\n9,(3,4),(1,2)", xyHeader + `in:2: "(3)" does not fit the column "x2" | in:3: "3-" does not fit the column "x2" | 1,2 3,4`},
	{endless, "#,x2,y2,x1,y1\n9,3,4,1,2", xyHeader + "1,2 3,4"},
	{endless, "to;from\n(3,4);(1,-2)", `in:1: note: the header puts "from" in column 2 and "to" in column 1 | 1,-2 3,4`},
	{endless, "from,to\n(1,2),(3,4)", plain("from,to") + "1,2 3,4"},
	{fromOne, "1 1 8 8\n0 1 2 2\n1 1 2 9", "1,1 8,8 | in:2: 0,1 is off the board (1,1 to 8,8) | in:3: 2,9 is off the board (1,1 to 8,8)"},
}

const (
	notFour   = ": a query is four whole numbers on one line: x1 y1 x2 y2 | "
	notNumber = " is not a whole number; squares are written x,y here"
	xyHeader  = `in:1: note: the header puts "x1" in column 4, "y1" in column 5, "x2" in column 2 and "y2" in column 3 | `
)

func TestCoordinates(t *testing.T) {
	for _, c := range coordinateCases {
		t.Run(fmt.Sprintf("%.40q", c.in), func(t *testing.T) {
			if got := (call{c.notation, true, true}).transcript(strings.NewReader(c.in)); got != c.want {
				t.Errorf("%q:\n got %s\nwant %s", c.in, got, c.want)
			}
		})
	}
}

func TestErrorCarriesItsLine(t *testing.T) {
	r := Reader{Notation: chess}
	err := r.Queries(quiet(strings.NewReader("e2 e4\n\na1 a9\n")), Handler{Query: func(_, _ grid.Point) error { return nil }})
	if e := new(source.Error); !errors.As(err, &e) || e.Name != "in" || e.Line != 3 {
		t.Errorf("got %#v", err)
	}
}

func TestFailedWriteEndsTheReading(t *testing.T) {
	queries := 0
	r := Reader{Notation: endless, BadLine: func(error) {}}
	err := r.Queries(quiet(strings.NewReader("1 1 2 2\n1 1 3 3\n")), Handler{Query: func(_, _ grid.Point) error {
		queries++
		return cli.ErrWrite
	}})
	if !errors.Is(err, cli.ErrWrite) || queries != 1 {
		t.Errorf("got %v after %d queries", err, queries)
	}
}
