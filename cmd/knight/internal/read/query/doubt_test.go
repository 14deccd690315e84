package query

import (
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

var (
	oblong  = notation.Notation{Size: rect.Rect{Width: 9, Height: 8}, Coordinates: true}
	largest = notation.Notation{Size: rect.Rect{Width: 26, Height: 26}}
)

// Each input ends at its first line, with nothing answered, though bad lines are to be skipped.
func TestDoubtEndsTheInput(t *testing.T) {
	for _, c := range []struct {
		notation notation.Notation
		want     string
		inputs   []string
	}{
		{chess, "add --board 4x5", []string{"4x5\na1 d1", "Board: 4 X 5.\na1 d1", "8x8, then 4×5\na1 d1", "A 4-by-5 board\na1 d1"}},
		{chess, "rename the other", []string{"from,to,from\n", "start_a,start_b,end_a\na1,b2,c3", "start,end,start,end\ne2,e4,a1,b2"}},
		{chess, "a title above several", []string{"# from to and again\ne2 e4 a1 b2", "start_pos,end_pos,a,b\ne2,e4,a1,b2"}},
		{chess, "a column has no heading", []string{"from,to\ne2,e4,a1", "from to\nb1c3 e2 e4"}},
		{largest, header.ErrMadeUp.Error(), []string{"V1,V2\na1,h8", `"V1" "V2"` + "\na1 h8", "V1;V2;V3;V4"}},
		{endless, header.ErrMadeUp.Error(), []string{"0,1,2,3\n0,0,7,7", "\ufeff0;1;2;3", "0\t1\t2\t3", `"0","1","2","3"`, ",0,1,2,3\n,0,0,7,7", "| 0 | 1 | 2 | 3 |\n2 2 3 0"}},
		{endless, "a column has no heading", []string{
			"x1 y1 x2 y2 note\n1 2 3 4 2 knights", "x1,y1,x2,y2,n\n\"1\",\"2\",\"3\",\"4\",\"5\",\"far\"", "x1,y1,x2,y2\n1,0,,7,7",
			"   x1 y1 x2 y2 note\n0   1  2  3  4", "# x0 x1 y0 y1\n9 1 3 2 4",
		}},
		{endless, "not in the order x, y, x, y", []string{
			"sx,tx,sy,ty\n0,7,1,5", `"X";"Xend";"Y";"Yend"`, "| my x | next x | my y | next y |", "\ufeffxa xb ya yb", "# sx tx sy ty\n0 7 1 5",
			"sy,ty,sx,tx", "sx,sy,ty,tx", "ia,ib,ja,jb", "rank_a,rank_b,file_a,file_b", "x_x,x_y,y_x,y_y", "xi,xj,yi,yj",
			",sx,tx,sy,ty\n0,0,7,1,5", "sx,tx,sy,ty,note\n0,7,1,5,",
		}},
		{endless, "may be no queries", []string{"id,x,y,moves\n1,2,3,4", "# n x y cost\n1 2 3 4", ",id,X,Y,n\n0,1,2,3,4", "y;a;b;c\n1;2;3;4", "a,b,c,x\n1,2,3,4", "a,b,y,c\n1,2,3,4"}},
		{endless, "offsets", []string{"x,y,dx,dy\n1,2,3,4", "x y delta_x delta_y\n1 2 3 4", "r,c,dr,dc\n1,2,3,4"}},
		{chess, "mistyped or unknown", []string{"to,form\ne4,e2", "Ziel;Start\ne4;e2", ",Enq,Start\n1,e4,e2",
			"id,form,to\n1,e4,e2", "id form to\n1 e4 e2", "von;nach;Züge\ne4;e2;2"}},
		{endless, "mistyped or unknown", []string{"from_x,to_x,form_y,to_y\n1,3,2,4", "end_a,end_b,start_a,start_b\n1,2,3,4",
			",x1,x2,y1,yq\n0,1,3,2,4", "id,x1,y1,x2,yq\n0,1,2,3,4"}},
		{chess, "runs on", []string{"to,from,moves h6,d2,2\nc5,f6,2", "to,from,moves h6,d2,2"}},
		{endless, "runs on", []string{",x1,y1,x2,y20,7,3,2,7\n1,6,3,2,1", "x1,y1,x2,y2 7,3,2,7\n6,3,2,1"}},
		{chess, "too long for a header", []string{strings.Repeat("note,", 14_000) + "to,from\ne4,e2"}},
		{chess, "seems to be a header", []string{"to,from" + strings.Repeat(",note", 14_000) + "\ne4,e2",
			"to,from," + strings.Repeat("long ", 1000) + "\ne4,e2", "to,from,\"note\ne4,e2"}},
		{oblong, "the rows come before the columns", []string{
			"i1,j1,i2,j2\n0,0,1,2", "sr,sc,er,ec\n0,0,1,2", "# sy sx ty tx\n0 0 1 2", "id,start_row,start_col,end_row,end_col\n1,0,0,1,2",
			"row_x,col_x,row_y,col_y\n0,0,1,2", "# Format: r1 c1 r2 c2\n0 0 1 2", "r1,c1,r2,c2\n\"1\",0,0,1,2",
		}},
	} {
		for _, in := range c.inputs {
			got := call{c.notation, true, true}.transcript(strings.NewReader(in))
			if !strings.HasPrefix(got, "stop: in:1: ") || !strings.Contains(got, c.want) {
				t.Errorf("%q:\n got %s\nwant %s", in, got, c.want)
			}
		}
	}
}

func TestOrderOfAxesBeyondDoubt(t *testing.T) {
	for _, in := range []string{
		"x_x,y_x,x_y,y_y\n1,2,3,4", "ix,iy,jx,jy\n1,2,3,4", "a_x,a_y,b_x,b_y\n1,2,3,4", "y1,x1,y2,x2\n2,1,4,3", "sc,sr,ec,er\n1,2,3,4",
		"# sy,sx,ty,tx\ny1,x1,y2,x2\n2,1,4,3", "# x from 0, x first; then y from 0, y second\n1 2 3 4", "9x8\n1 2 3 4",
		"sx,sy,dx,dy\n1,2,3,4", "x,y,a,b\n1,2,3,4", "\"From start to finish\n1 2 3 4",
	} {
		if got := (call{oblong, false, true}).transcript(strings.NewReader(in)); !strings.HasSuffix(got, "1,2 3,4") {
			t.Errorf("%q: got %s", in, got)
		}
	}
}

func TestDoubtEndsSetsToo(t *testing.T) {
	for _, header := range []string{"0,1,2,3,4,5", "sx,tx,sy,ty", "row,col,row,col", "id,x,y,moves", "Squares as (row, col)"} {
		r := Reader{Notation: oblong, BadLine: func(error) {}}
		err := r.Sets(quiet(strings.NewReader(header+"\n0,0,1,2")), func([]grid.Point) error {
			t.Errorf("%s: a set was read", header)
			return nil
		})
		if err == nil {
			t.Errorf("%s: no error", header)
		}
	}
}
