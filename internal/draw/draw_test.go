package draw

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/table"
)

var (
	there   = []table.Square{table.A1, table.B3, table.C5}
	andBack = []table.Square{table.A1, table.B3, table.C5, table.B3, table.A1}
	boards  = []struct {
		board  *Board
		labels []string // in the order of the squares
		arrows int
	}{
		{Path("a <path> & more", there, 0), []string{"0", "1", "2"}, 2},
		{Tour("a tour", andBack, there), []string{"0,4", "1,3", "2"}, 4},
		{Map("a map", [64]uint8(slices.Concat([]uint8{0, 12}, slices.Repeat([]uint8{255}, 62))), 1<<63), []string{"0", "12"}, 0},
	}
)

func TestColourAddsNoInformation(t *testing.T) {
	escapes, trailing := regexp.MustCompile("\x1b\\[[0-9;]*m"), regexp.MustCompile(" +\n")
	for _, c := range boards {
		coloured := c.board.Text(true)
		stripped := trailing.ReplaceAllString(escapes.ReplaceAllString(coloured, ""), "\n")
		if plain := c.board.Text(false); stripped != plain || coloured == plain {
			t.Errorf("in colour:\n%s\nplain:\n%s", coloured, plain)
		}
	}
}

func TestSVGShowsEveryMark(t *testing.T) {
	for _, c := range boards {
		var picture struct {
			Title string   `xml:"title"`
			Texts []string `xml:"text"`
			Paths []struct {
				Fill string `xml:"fill,attr"`
			} `xml:"path"`
		}
		if err := xml.Unmarshal([]byte(c.board.SVG()), &picture); err != nil {
			t.Fatal(err)
		}
		arrows := 0
		for _, p := range picture.Paths {
			if p.Fill != "" {
				arrows++
			}
		}
		if picture.Title != c.board.title || arrows != c.arrows ||
			!strings.Contains(strings.Join(picture.Texts, " "), strings.Join(c.labels, " ")) {
			t.Errorf("%s: title %q, %d arrows, texts %q", c.board.title, picture.Title, arrows, picture.Texts)
		}
	}
}

func TestHeatDarkensInGreyscale(t *testing.T) {
	for farthest := 1; farthest < 64; farthest++ {
		last := 256.0
		for moves := range farthest + 1 {
			fill, _ := heat(moves, farthest)
			var r, g, b int
			if _, err := fmt.Sscanf(fill, "#%02x%02x%02x", &r, &g, &b); err != nil {
				t.Fatal(err)
			}
			grey := 0.2126*float64(r) + 0.7152*float64(g) + 0.0722*float64(b) // ITU-R BT.709
			if grey >= last {
				t.Fatalf("%d of %d moves is %s, no darker than the one before", moves, farthest, fill)
			}
			last = grey
		}
	}
}
