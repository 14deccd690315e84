package header

import (
	"fmt"
	"strings"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
)

// find returns what the rules make of the first line: its columns from 0, and whether they bind the rows.
func find(n notation.Notation, in string) string {
	var s scan.Scanner
	s.Reset(strings.NewReader(in))
	s.NextLine()
	columns, err := (&Rules{Notation: n}).Find(&s)
	switch {
	case err != nil:
		return "refused: " + err.Error()
	case columns == nil:
		return "none"
	case s.InLine(): // the line was not consumed
		return fmt.Sprint("any layout ", columns.At)
	}
	return fmt.Sprint("binds ", columns.At)
}

// Package query tests many more headers, together with the rows below them.
func TestSixRules(t *testing.T) {
	names := notation.Chess()
	numbers := notation.Notation{Size: rect.Rect{Width: 9, Height: 8}, Coordinates: true}
	for _, c := range []struct {
		rule     int
		notation notation.Notation
		in, want string
	}{
		{1, names, "start_time,to,from\n9:00,e4,e2", "binds [2 1]"},
		{1, numbers, "x0,x1,y0,y1\n0,7,1,5", "binds [0 2 1 3]"},
		{1, numbers, "x1=0 y1=1 x2=7 y2=5\n0 0 7 7", "none"},
		{1, names, "V1,V2\ne2,e4", "any layout [0 1]"},
		{2, numbers, ",0,1,2,3\n0,0,0,7,7", "binds [1 2 3 4]"},
		{3, names, "from,to\n5,a1,h8", "binds [1 2]"},
		{4, names, "start,end\ne2 -> e4", "any layout [0 1]"},
		{4, names, "from,to\ne2,e4", "binds [0 1]"},
		{4, numbers, "x1;y1;x2;y2\n0,0;0,0;7,0;7,0", "binds [0 1 2 3]"},
		{5, names, "# each line: from to\ne2 e4", "none"},
		{5, numbers, "id,x1,y1,x2,y2\n1,0,0,7", "binds [1 2 3 4]"},
		{6, names, "from,to,from\na1,b2,c3", "refused: the column"},
		{6, names, "from,to\ne2,e4,a1", "refused: a column has no heading"},
		{6, numbers, "sx,tx,sy,ty\n0,7,1,5", "refused: the headings are not in the order"},
		{6, numbers, "r1,c1,r2,c2\n0,0,1,2", "refused: the rows come before"},
		{6, numbers, "0,1,2,3\n0,0,1,2", "refused: the line may be squares"},
	} {
		t.Run(fmt.Sprintf("rule %d: %q", c.rule, c.in), func(t *testing.T) {
			if got := find(c.notation, c.in); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
