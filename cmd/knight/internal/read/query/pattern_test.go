package query

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

var files = flag.Int("files", 6000, "how many damaged files TestPatternAgainstGeneralReader reads")

// A rowLayout is a header and a row, in which @ stands for a name, % for a number, ^ for a
// number that is padded with blanks, & for an id and $ for a note.
type rowLayout struct{ header, row string }

// usualRows must take the fast path.
var usualRows = []rowLayout{
	{"", "@ @\n"}, {"", "@@\r"}, {"", "N@ to @ # $\r\n"}, {"", "@ → @\n"}, {"", "@ @\r\r\n"},
	{"id,from,to,note\n", "&,@,@,$\n"}, {"\"id\",\"to\",\"from\"\r\n", "\"&\",\"@\",\"@\"\r\n"},
	{"note;from;to\n", "\"$; \"\"$\"\"\"; @ ; @\n"}, {"id from to note\n", "& @  @ $\n"}, {"from,to,note\n", "@,@\n"},
	{"", "% % % %\n"}, {"", "(%, %) -> (%, %) # $\n"}, {"", "[%,%] to [%,%]\n\n"},
	{"x1,y1,x2,y2\n", "%.0,%.0,%.00,%\r\n"}, {"x1,y1,x2,y2\n", "\"%\",\"%\",\"%\",\"%\"\n"},
	{",x1,y1,x2,y2\n", "&,%,%,%,%\n"}, {"id,x1,y1,x2,y2,moves\n", "&,%,%,%,%,%\n"},
	{"note\tx2\ty2\tx1\ty1\tn\n", "$\t%\t%\t%\t%\t$\r"}, {"id,from,to\n", "$,\"(%, %)\",\"%,%\"\n"},
	{"        x1   y1   x2   y2\n", "&  ^ ^ ^ ^\n"}, {"", "^ ^ ^ ^\n"}, {"| n | x1 | y1 | x2 | y2 |\n", "| ^ | ^ | ^ | ^ | ^ |\n"},
}

// oddRows are accepted only with some squares or notes, or are easy to learn wrongly.
var oddRows = []rowLayout{
	{"", "@ @ #$\n"}, {"", "```go @ @\n"}, {"", "```N@ @\n"}, {"3 ", "@ @\n"}, {"", "@ @\u2028"},
	{"from,to,note\n", "@,@,$,$\n"}, {"from,to,note\n", "@,@ # $,$\n"}, {"from,to,note\n", "@,@,\"$\n$\"\n"},
	{"from,to,note\n", "@,@,$\u2028\n"}, {"from,to,note\u2028", "@,@,$\n"}, {"id,from,to\n", "\ufeff$,@,@\n"},
	{"id,from,to\n", "  \"#$\" ,@,@\n"}, {"from,to,via,note\na1,b3,c5,far\n", "@,@,@\n"}, {"from to note\n", "@ @ \n"},
	{"", "%,% -%,%\n"}, {"", "% % --% %\n"}, {"", "% −% % %\n"}, {"", "% % –-% %\n"}, {"", "+% % % %\n"},
	{"", "%e0 %e1 % %\n"}, {"", "% % % %.\n"}, {"", "%,%\t% %\r\n"}, {"", "1 -99999999% 1 999999999999999%\n"},
	{"x1,y1,x2,y2\n", "\"%,%\",%,%\n"}, {"x1,y1,x2,y2\n", "\"%,%\",\"%,%\"\n"},
	{"id;x1;y1;x2;y2\n", "$;%,0;%;%;%\n"}, {"id,x1,y1,x2,y2\n", "$,%,%,%,%,$\n"}, {"id x1 y1 x2 y2 n\n", "$ % % % % $\n"},
	{"x1,y1,x2,y2,moves,note\n1,1,1,1,0,far\n", "%,%,%,%,&\n"}, {"x1,y1,x2,y2,a,b,note\n1,1,1,1,0,0,far\n", "%,%,%,%,$,%\n"},
}

var damages = []string{
	"", " ", "  ", "\t", ",", ";", "|", "\"", "\"\"", "'", "#", "# ", "#N/A", "#GETAL!", "N/A", "\x00", "\n", "\r", "\r\n",
	"\v", "\f", "\u0085", "\u2028", "\u2029", "\ufeff", "\u00a0", "\xe2", "\xff", "é", "-", "--", "−", "–", "+", ".", ".0",
	".5", ".000", ",0", ",000", "e1", "0", "00", "9", "14", "300", "301", "999999999999999999", "1152921504606846976",
	"18446744073709551617", "(", ")", ":", "```", "to", "N", "a1", "n14", "z27", "a0", "a01",
	"Total", "grand TOTAL", "sum", "ſum", "Subtotal",
}

// notations returns some in which the layout can be read.
func (l rowLayout) notations() []notation.Notation {
	if strings.Contains(l.row, "@") {
		return []notation.Notation{chess, {Size: rect.Rect{Width: 26, Height: 14}}}
	}
	return []notation.Notation{
		endless,
		{Size: rect.Rect{Width: 300, Height: 200}, Coordinates: true, Origin: 1},
		{Size: rect.Rect{Width: 1000, Height: 300}, Coordinates: true},
	}
}

const never = 1 << 30

// randomRow fills the layout with squares of the board. It damages one field in so many.
func (l rowLayout) randomRow(random *rand.Rand, n notation.Notation, odds int) (row string) {
	number := func() int {
		if n.Size.Endless() {
			return random.IntN(2001)>>random.IntN(9) - random.IntN(9)
		}
		return 1 + random.IntN(200)>>random.IntN(4)
	}
	for _, c := range []byte(l.row) {
		switch {
		case strings.IndexByte("@%^&$", c) < 0:
			row += string([]byte{c})
		case random.IntN(odds) == 0:
			row += damages[random.IntN(len(damages))]
		case c == '@':
			row += n.Format(n.Size.Point(random.IntN(n.Size.Squares())))
		case c == '%':
			row += strconv.Itoa(number())
		case c == '^':
			row += fmt.Sprintf("%4d", number())
		case c == '&':
			row += strconv.Itoa(random.IntN(2000))
		default:
			row += []string{"far", "7", "normal", "Zoë’s", "no.#1"}[random.IntN(5)]
		}
	}
	return row
}

func checkAgainstGeneralReader(t *testing.T, n notation.Notation, keepGoing bool, text string, in io.Reader) {
	t.Helper()
	got, want := call{n, keepGoing, true}.transcript(in), call{n, keepGoing, false}.transcript(strings.NewReader(text))
	if got != want {
		t.Fatalf("%+v, %q:\n got %s\nwant %s", n, text, got, want)
	}
}

// TestPatternAgainstGeneralReader damages single rows, and whole layouts too, so that a pattern is learnt from damage.
func TestPatternAgainstGeneralReader(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	damage := func(row string) string {
		at := random.IntN(len(row) + 1)
		return row[:at] + damages[random.IntN(len(damages))] + row[min(at+random.IntN(2), len(row)):]
	}
	all := slices.Concat(usualRows, oddRows)
	for range *files {
		l := all[random.IntN(len(all))]
		n := l.notations()[random.IntN(len(l.notations()))]
		text := l.header + l.randomRow(random, n, 1000)
		for range random.IntN(3) {
			l.row = damage(l.row)
		}
		for range 20 {
			row := l.randomRow(random, n, 30)
			if random.IntN(6) == 0 {
				row = damage(row)
			}
			text += row
		}
		text += "\nthe last line is bad"
		var in io.Reader = strings.NewReader(text)
		if random.IntN(4) == 0 {
			in = chopped{in, random}
		}
		checkAgainstGeneralReader(t, n, random.IntN(8) > 0, text, in)
	}
}

// TestPatternSeesEveryDamage puts each short damage in each place of a row that follows one like it.
func TestPatternSeesEveryDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, l := range usualRows {
		n := l.notations()[1]
		row := l.randomRow(random, n, never)
		text := l.header
		for at := range len(row) {
			for _, damage := range damages {
				endsInput := damage == "\x00" || strings.Contains(damage, `"`)
				if !endsInput && len(damage) < 4 {
					text += strings.Repeat(row, 5) + row[:at] + damage + row[at+1:]
				}
			}
		}
		checkAgainstGeneralReader(t, n, true, text, strings.NewReader(text))
	}
}

func TestPatternLeavesLongWordsToTheGeneralReader(t *testing.T) {
	for _, size := range []int{4085, 4096, 4097} {
		text := "from,to,note\na1,b3,x\n" + strings.Repeat("a1,b3,"+strings.Repeat("x", size)+"\n", 3)
		checkAgainstGeneralReader(t, chess, true, text, strings.NewReader(text))
	}
}

func TestUsualRowsTakeThePattern(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, l := range usualRows {
		for _, n := range l.notations() {
			var text strings.Builder
			for range 1000 {
				text.WriteString(l.randomRow(random, n, never))
			}
			checkTakesFastPath(t, n, l.header+text.String(), 1000)
		}
	}
}

func TestMixedLayoutsTakeTheFastPath(t *testing.T) {
	checkTakesFastPath(t, chess, strings.Repeat("a1 h8\na1 -> h8\na1h8\r\n a1, h8\n", 250), 1000)
	checkTakesFastPath(t, endless, strings.Repeat("1 2 3 4\n1,2,3,4\r\n1,2\t3,4\n1 2,3 4\n", 250), 1000)
}

func TestAPatternThatKeepsMissingBacksOff(t *testing.T) {
	tries := 0
	r := Reader{Notation: chess}
	h := withFastPath(Handler{Query: func(_, _ grid.Point) error { return nil }}, nil)
	h.Batch = func([]batch.Query) { tries++ }
	text := "from,to,note\n" + strings.Repeat("a1,b3,#1\na1,b3,#22\n", 5000)
	if err := r.Queries(quiet(strings.NewReader(text)), h); err != nil || tries == 0 || tries > 100 {
		t.Errorf("%d tries for 10,000 rows, error %v", tries, err)
	}
}
