package notation

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

func TestParseSize(t *testing.T) {
	for text, want := range map[string]rect.Rect{"10x8": {Width: 10, Height: 8}, "3 X 4": {Width: 3, Height: 4}, "300": {Width: 300, Height: 300}, "Infinite": {}} {
		if got, ok := ParseSize(text); !ok || got != want {
			t.Errorf("%q: got %v, %t", text, got, ok)
		}
	}
	for _, text := range []string{"", "0", "8x", "x8", "8x0", "-8", "8x8x8", "1e3", fmt.Sprint(grid.MaxCoordinate + 1)} {
		if got, ok := ParseSize(text); ok {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestEveryNameReadsBack(t *testing.T) {
	p := Parser{Notation: Notation{Size: rect.Rect{Width: 26, Height: 26}}}
	for s := range p.Size.Squares() {
		name := fmt.Sprintf("%c%d", 'a'+s%26, 1+s/26)
		for _, text := range []string{name, strings.ToUpper(name), "N" + name} {
			if got, err := p.Parse([]byte(text)); err != nil || len(got) != 1 || p.Size.Index(got[0]) != s || p.Format(got...) != name {
				t.Fatalf("%s: got %v, %v", text, got, err)
			}
		}
	}
	for _, text := range []string{"a0", "a01", "a27", "a100", "n", "NNa1", "1a", "@1", "a1b2c3", "a1n"} {
		if got, err := p.Parse([]byte(text)); err == nil {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestParseRegions(t *testing.T) {
	numbers := Notation{Size: Chess().Size, Coordinates: true, Origin: 1}
	for _, c := range []struct {
		n          Notation
		list, want string // the lists are parted by &
	}{
		{Chess(), "", ""},
		{Chess(), "d5, B1 d5;a1a2", "a1 b1 a2 d5"},
		{Chess(), "a4-c4", "a4 b4 c4"},
		{Chess(), "c4 - a4", "a4 b4 c4"},
		{Chess(), "b1:a2,h7–h8", "a1 b1 a2 b2 h7 h8"},
		{Chess(), "- a1\n- a3", "a1 a3"},
		{Chess(), "a1-a2 c1-c2", "a1 c1 a2 c2"},
		{Chess(), "a1-a2&c2", "a1 a2 c2"},
		{Chess(), "a1:b2 b2:c3 a1:b2 b1", "a1 b1 a2 b2 c2 b3 c3"},
		{Chess(), "c2-d4-e5", "e5 is a third corner"},
		{Chess(), "c2:d4 - e5", "e5 is a third corner"},
		{Chess(), "a4->h4", "write a4:h4 for a rectangle"},
		{Chess(), "a4-i4", `"i4" is not a square`},
		{numbers, "2,1 3,3", "2,1 3,3"},
		{numbers, "1,1:2,2", "1,1 2,1 1,2 2,2"},
		{numbers, "(1,1) - (1,3),5,5", "1,1 1,2 1,3 5,5"},
		{numbers, "1,1-3,3", "the dash before \"3\" is ambiguous"},
		{numbers, "1,1 3", "3 has no partner"},
		{numbers, "0,1", "0,1 is off the board (1,1 to 8,8)"},
	} {
		regions, err := c.n.ParseRegions(strings.Split(c.list, "&")...)
		squares := c.n.Size.Points(c.n.Size.Cover(regions))
		if got := c.n.Format(squares...); err == nil && got != c.want || err != nil && (!strings.HasPrefix(err.Error(), c.want) || c.want == "") {
			t.Errorf("%q: got %q, %v; want %s", c.list, got, err, c.want)
		}
	}
}

func TestCopiesOfARectangleCostLittle(t *testing.T) {
	n, list := Notation{Size: rect.Rect{Width: 26, Height: 26}}, strings.Repeat("a1:z25,", 15_000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	regions, err := n.ParseRegions(list)
	covered := n.Size.Cover(regions)
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; err != nil || slices.Index(covered, false) != 25*26 || bytes > 12<<20 {
		t.Errorf("error %v, %d bytes allocated, covered %v", err, bytes, covered)
	}
}
