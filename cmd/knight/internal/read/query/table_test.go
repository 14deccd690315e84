package query

import (
	"strings"
	"testing"
)

// Each input holds the one query from 1,2 to 3,4. The text before it is part of
// the note that it must get.
func TestTablesOfCoordinates(t *testing.T) {
	for in, note := range map[string]string{
		"start_x,end_x,start_y,end_y\n1,3,2,4":               `"start_y" in column 3`,
		"toY,toX,fromY,fromX\n4,3,2,1":                       `"fromx" in column 4`,
		"id;STARTX;STARTY;ENDX;ENDY\n9;1;2;3;4":              `"startx" in column 2`,
		"X end,Y end,X start,Y start\n3,4,1,2":               `"x start" in column 3`,
		"x0,y0,x1,y1\n(1,2) -> (3,4)":                        "skipped",
		"x0,y0,x1,y1,note\n1,2,3,4":                          `"x1" in column 3`,
		"y_1,y_0,x_1,x_0\n4,2,3,1":                           `"x_0" in column 4`,
		"p2_x,p2_y,p1_x,p1_y\n3,4,1,2":                       `"p1_x" in column 3`,
		"x0,y0,x1,y1,x2,y2\n9,9,1,2,3,4":                     `"x1" in column 3`,
		"r1,c1,r2,c2\n1,2,3,4":                               "skipped",
		"col2,row2,col1,row1\n3,4,1,2":                       `puts "col1"`,
		"row2,col2,row1,col1\n3,4,1,2":                       `puts "row1"`,
		"row1,row2,y1,y2,x_1,x_2\n9,9,2,4,1,3":               `puts "x_1"`,
		"start_x_err,start_x,start_y,end_x,end_y\n9,1,2,3,4": `"start_x" in column 2`,
		"start,end,x0,y0,x1,y1\n9:00,9:05,1,2,3,4":           `puts "x0"`,
		"from;to;r0;c0;r1;c1\n1,2;3,4;2;1;4;3":               `puts "from"`,
		"from;to;x1;y1;x2;y2\n9,9;9,9;1;2;3;4":               `puts "x1"`,
		"end_pos;start_pos\n3,4;1,2":                         `puts "start_pos"`,
		"// test data\n1 2 3 4":                              "skipped the title",
		"start_a,start_b,end_a,end_b\n1,2,3,4":               "skipped",
		"col1,col2,col3,col4\n1,2,3,4":                       "skipped",
		"# x0 x1 y0 y1 cost\n1.0e+00 3.0e+00 2.0e+00 4e0 9":  `"x0" in column 1`,
		"goalx,goaly,startx,starty\n3,4,1,2":                 `"goalx" in column 1`,
		"x1;y1;x2;y2\n1;2,0;3,00;+4,000000":                  `"x1" in column 1`,
		"from_x,from_y,to_x,to_y\n\"1,0\",2,\"3,0\",4":       `"from_x" in column 1`,
		"X1;X2;X3;X4\n1;2;3;4":                               "skipped",
		"V1 V2 V3 V4\n\"9\" 1 2 3 4":                         rowNames,
		"x 1,y 1,x 2,y 2\n1,2,3,4":                           "skipped",
		"sx,sy,tx,ty\n1,2,3,4":                               "skipped",

		"   x1  y1  x2  y2\n0   1   2   3   4":                    rowNames,
		"\ufeff   x1  y1  x2  y2 \n10   1   2   3   4":            rowNames,
		"   x1  y1  x2  y2  note\n0   1   2   3   4  very far":    rowNames,
		"   from_x  from_y  to_x  to_y\n0     1.0  2.0  3.0  4.0": rowNames,
		`"x1";"y1";"x2";"y2";"n"` + "\n" + `"1";1;2;3;4;9`:        rowNames,
		"x1,y1,x2,y2,note\nfirst,1,2,3,4,far":                     rowNames,
		"id,x1,y1,x2,y2,note\n9,1,2,3,4,hello, world":             `"y2" in column 5 |`,
		"x1 y1 x2 y2 cost\n1 2 3 4 5 ":                            `"y2" in column 4 |`,
	} {
		got := call{endless, false, true}.transcript(strings.NewReader(in))
		if !strings.HasSuffix(got, "| 1,2 3,4") || strings.Count(got, "|") != 1 || !strings.Contains(got, note) {
			t.Errorf("%q:\n got %s\nwant a note with %s", in, got, note)
		}
	}
}

func TestRowsThatMayHaveShiftedAreRefused(t *testing.T) {
	for in, want := range map[string]string{
		"x1,y1,x2,y2\n1,2,3,4\n1,2,3,4,5":                    "four whole numbers",
		"id x1 y1 x2 y2\n1 0 0 7":                            `nothing in the column "y2"`,
		"# id x1 y1 x2 y2\n1 0 0 7":                          `nothing in the column "y2"`,
		"id,start_time,end_time\n1,9:00,9:05":                `"9:00" does not fit`,
		"x1,y1,x2,y2\n99,1,2,3,4":                            "a column has no heading",
		"ax,ay,bx,by\n9,1,2,3,4":                             "a column has no heading",
		"start_x;start_y;end_x;end_y\n1,0;;3,0;4,0":          `nothing in the column "start_y"`,
		"start_x;start_y;end_x;end_y\n1,000;2,0;3,0;4,0":     `"1,000" does not fit`,
		"x1;y1;x2;y2\n1,0;2,0;3,0;4,0\n1,0;2,0;3,0;4,5":      `"4,5" does not fit`,
		"x1,y1,x2,y2,n\n1,2,3,4,5\n1,2,3,4,5,6":              "6 may belong to a query",
		"who,x1,y1,x2,y2,n\nDoe, J,1,2,3,4,9\nRoe,1,2,3,4,9": "6 cells and the table 7 columns",
		"x0,y0,x1,y1,moves\n1,2,3,4":                         "4 cells and the table 5 columns",
		"x0,y0,x1,y1,moves\n1,2,3,4,NA\n2,3,4,1":             "4 cells and the table 5 columns",
		"x0 y0 x1 y1 moves\n1 2 3 4":                         "4 cells and the table 5 columns",
		"x0,y0,x1,y1,n,why\n1,2,3,4,2,far\n2,3,4,2,far":      "5 cells and the table 6 columns",
		"start_x,end_x,start_y,end_y\n1 3 2 4":               "does not fit",
		"start_time,end_time,ax,ay,bx,by\n9:00,9:05,1,2,3,4": "four whole numbers",
	} {
		if got := (call{endless, false, true}).transcript(strings.NewReader(in)); !strings.Contains(got, "stop: ") || !strings.Contains(got, want) {
			t.Errorf("%q: got %s", in, got)
		}
	}
}

func TestQuotedThousandsLeaveAPlainHeaderATitle(t *testing.T) {
	for _, top := range []string{"x1,y1,x2,y2\n7,7,1,\"1,000\"", "start_x start_y end_x end_y\n\"-1,500\" 7 1 2"} {
		got := call{endless, true, true}.transcript(strings.NewReader(top + "\n(1,2) -> (3,4)"))
		if !strings.Contains(got, "may be one number") || !strings.HasSuffix(got, "| 1,2 3,4") {
			t.Errorf("%q: got %s", top, got)
		}
	}
}

func TestNamesWithValuesAreABadLine(t *testing.T) {
	for _, line := range []string{
		"x1=0 y1=1 x2=7 y2=5", "x1 = 0, y1 = 1, x2 = 7, y2 = 5", "x1: 0 y1: 1 x2: 7 y2: -5", "x1 0 y1 1 x2 7 y2 5",
		"start_x=0;start_y=1;end_x=7;end_y=5", `{"x1":0,"y1":1,"x2":7,"y2":5}`, "x=0 y=1 x=7 y=5", "from=0,1 to=7,5",
	} {
		if got := (call{endless, false, true}).transcript(strings.NewReader(line + "\n0 0 7 7")); !strings.HasPrefix(got, "stop: in:1: ") {
			t.Errorf("%q: got %s", line, got)
		}
	}
}

// The work shows in the allocations, since each look at the next row copies its cells.
func TestCommentsShareOneLookAtTheNextRow(t *testing.T) {
	const comments = 500
	in := strings.Repeat("# from,to,note\n", comments) + strings.Repeat("a1,h8,", 1000)
	if n := testing.AllocsPerRun(1, func() { transcript(strings.NewReader(in), false) }); n > comments*500 {
		t.Errorf("%v allocations for each comment", n/comments)
	}
}

func TestHeaderBelowManyComments(t *testing.T) {
	got := transcript(strings.NewReader(strings.Repeat("# to,from,note\n", 20_000)+"e4,e2,far"), false)
	if !strings.Contains(got, "the header puts") || !strings.HasSuffix(got, "| e2e4") {
		t.Errorf("got %s", got)
	}
}
