package matrix

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/internal/readtest"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
)

// read returns the error, or else each matrix as its size and its cells.
func read(in string, want rect.Rect) string {
	matrices, err := Read(&source.Source{Name: "in", In: strings.NewReader(in), Note: func(string) {}}, want)
	if err != nil {
		return err.Error()
	}
	got := ""
	for _, m := range matrices {
		got += fmt.Sprint(m.Size, m.Cells)
		if m.IsHighestFirst {
			got += " highest first"
		}
	}
	return got
}

const (
	tour      = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
	tourCells = "4x3 [1 4 7 10 12 9 2 5 3 6 11 8]"
	leap      = "1 . .\n. . 2\n"
	leapCells = "3x2 [1 -1 -1 -1 -1 2]"
)

func TestRead(t *testing.T) {
	for _, c := range []struct{ in, want string }{
		// Cells.
		{"1. x −1\n** -2.0e+00 '2.00'", leapCells},
		{"\x1b[1;31m1\x1b[0m . .\n. . “2”", leapCells},
		{"1;.;.;\n.;.;2;", leapCells},
		{"1,\t.,\t.,\n\t\t.,\t.,\t2", leapCells},
		{"1 ... ...\n... ... 2", leapCells},
		{"[ok]\n1 ... ...\n... ... 2", leapCells},
		{"1 . .\n. 0.5 2", "in:2: no cell"},
		{"1\t\t.\t.\n.\t.\t\t2", "in:1: empty cell"},
		{";1;.;.\n;.;.;2", "in:1: empty cell"},
		{"1\t.\t.\n.\t.\t2\n\t\t", "in:3: empty cell"},
		{"\t\t\n" + leap, leapCells},
		{",,\n1,4,7,10\n12,9,2,5\n3,6,11,8", tourCells},
		{"[[1 . .]\n ...\n [. . 2]]", "in:2: np.savetxt"},
		{"[\n[1, -1, -1],\n[-1, -1, 2],\n... 5 more items\n]", "in:4: left out"},

		// Rows and boards.
		{"[1 . .; . . 2]", leapCells},
		{"[[1,\n\n-1, -1], [-1,\n-1, 2]]", leapCells},
		{"[[1 . .]\n[. . 2]]\n[[1 . .]\n[. . 2]]", leapCells + leapCells},
		{leap + " \n" + tour, leapCells + tourCells},
		{"[[1 . .]\n[. . 2", "in:1: never closed"},
		{"[[1, -1, -1], [-1, -1, 2], ", "in:1: never closed"},
		{"board = [\n[1, -1, -1],\n[-1, -1, 2],", "in:1: never closed"},
		{"Slow :(\n" + leap + "(sorry", leapCells},
		{"- [1, -1, -1]\n- [-1, -1, 2]", "in:1: outside"},
		{"0 [1, 4, 7, 10]\n1 [12, 9, 2, 5]\n2 [3, 6, 11, 8]", tourCells},
		{"[[0,8,4],[1,5,7],[2,6,3]]", "3x3 [0 8 4 1 5 7 2 6 3]"},
		{"Size? [1, 4, 7, 10]\n[12, 9, 2, 5]\n[3, 6, 11, 8]", tourCells},
		{"1 . .\n. . 3\n\n" + tour, "in:1: differ in size"},
		{"1 . .\n. . 3\n\n" + leap, "3x2 [1 -1 -1 -1 -1 3]" + leapCells},
		{tour + "3", "in:4: has 1 cell,"},
		{leap + "-1", "in:3: has 1 cell,"},
		{leap + "5", "in:3: has 1 cell,"},
		{leap + "*****", leapCells},
		{tour + "\n3", tourCells},
		{"| a | b | c |\n| :-: | - | - |\n| 1 | . | . |\n| . | . | 2 |", leapCells},
		{"| 1 | . | . |\n| . | . | 2 |\n| --- | --- | --- |", "in:3: dashes"},
		{"| 1 | --- | --- |\n| --- | --- | --- |\n| --- | 2 | --- |", "in:2: dashes"},
		{"1,\t\t.,\t\t.\n.,\t\t.,\t\t2", leapCells},
		{"Tour 1\nRow 1: 1 . .\nRow 2: . . 2", "in:2: rows of numbers"},
		{"Nothing", "in: no matrix"},
		{"[\n[\nnull,\nnull\n],\n[1, -1],\n[-1, 2]]", "in:3: no cell"},
		{"0 0 0\n0 0 0\n\n" + leap, "in:1: no step 1"},
		{"0 0\n0 0\n\n" + leap, "in:1: no step 1"},
		{leap + leap, "in:1: two boards"},
		{"[1] 3 6 9 12\n[1] 8 11 2 5\n[1] 1 4 7 10", "in:1: have labels"},
		{"1 . .\n. 2", "in:2: has 2 cells"},
		{"1 . .\n\n", "in:1: add --board 3x1"},

		// Labels and rules.
		{"     [,1] [,2] [,3] [,4]\n[1,] 1 4 7 10\n[2,] 12 9 2 5\n[3,] 3 6 11 8", tourCells},
		{". 1 2 3 4\n3: 1 4 7 10\n2: 12 9 2 5\n1: 3 6 11 8", tourCells + " highest first"},
		{"1 4 7 10 0\n12 9 2 5 1\n3 6 11 8 2", tourCells},
		{"(index) A B C D\n" + tour + "1 2 3 4", tourCells},
		{"a b c\n" + tour, "in:1: 3 files"},
		{"a b c ... z\n" + tour, "in:1: left out"},
		{tour + "3 2 1 0", "in:4: count up"},
		{"a b c\n3 . .\n. . 4", "in:2: no step 1"},
		{"== ==\n1 . .\n|:--|--:|\n. . 2\n_____", leapCells},
		{"|1|--|--|\n|--|--|--|\n|--|2|--|", "in:2: dashes"},
		{"--- --- ---\n1 - -\n- - 2\n--- --- ---", leapCells},
		{"1 . .\n-- -- --\n. 2 .", "in:2: dashes"},
		{"3 x 2\n" + leap, "in:1: size"},

		// Prompts, and other text.
		{"Size? 4 3 1 4 7 10\n12 9 2 5\n3 6 11 8", tourCells},
		{"Size? 1 4 7 10\nGo on\n12 9 2 5\n3 6 11 9", "in:1: no cell"},
		{"Size 5x5? " + tour, "in:1: 5x5"},
		{"4 3\n3 x 4\n4\n***\n" + tour + "11\n12\n```", tourCells},
		{tour + "\n13", "in:5: has 1 cells"},
		{"Tour 1 of 2\n== Knights ==\n2026-12-25 10:30\n" + tour, tourCells},
		{"S 4 E 10\n12 9 2 5\n3 6 11 1", "in:1: no cell"},
		{"1 4 7 10\n12 9 2 5\n3 6 11-8", "in:3: no cell"},
		{leap + "S . .", "in:3: no cell"},
		{"On 3x2\n" + leap + "On 3x4\n" + tour + "On 3x2", "in:8: 3x2"},

		// Limits.
		{strings.Repeat(strings.Repeat(". ", 1000)+"\n", 1001), "in:1: at most 1,000,000 cells"},
		{strings.Repeat(". ", 4e6+1), "in:1: 4,000,000 cells"},
		{strings.Repeat(". .\n", 2e6), "in:1100001: 1,100,000 rows"},
		{strings.Repeat("text\n", 1e6), "in:100001: 100,000 lines"},
		{strings.Repeat("text ", 1e6), "in:1: 4 MB"},
	} {
		t.Run(fmt.Sprintf("%.40q", c.in), func(t *testing.T) {
			if got := read(c.in, rect.Rect{}); !readtest.Matches(got, c.want) {
				t.Errorf("got %.200s, want %s", got, c.want)
			}
		})
	}
}

func TestAGivenSizeSettlesDoubts(t *testing.T) {
	for in, size := range map[string]rect.Rect{
		"1 2 3":                {Width: 3, Height: 1},
		"1\n2\n3":              {Width: 1, Height: 3},
		"1 2 3\n4 5 6\n7 8 9":  {Width: 3, Height: 3},
		"1 2\n3 4\n\n5 6\n7 8": {Width: 2, Height: 4},
	} {
		if got, want := read(in, size), fmt.Sprint(size, strings.Fields(in)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPlaceOfStepTwo(t *testing.T) {
	for in, want := range map[string][2]int{
		"Title\n\n" + leap:                   {4, 3},
		"Tour 7: [[1, -1, -1], [-1, -1, 2]]": {1, 6},
		"[[1, -1,\n-1], [-1,\n-1, 2]]":       {3, 2},
		"3 | . 2 .\n2 | . . .\n1 | 1 . .":    {1, 2},
		"Size? 2 4 7 10\n12 9 1 5\n3 6 11 8": {1, 1},
	} {
		matrices, err := Read(&source.Source{In: strings.NewReader(in), Note: func(string) {}}, rect.Rect{})
		if err != nil {
			t.Fatal(err)
		}
		m := matrices[0]
		i := slices.Index(m.Cells, 2)
		if line, cell := m.Place(i/m.Size.Width, i%m.Size.Width); [2]int{line, cell} != want {
			t.Errorf("%q: got line %d, cell %d", in, line, cell)
		}
	}
}
