package draw

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

var (
	there   = []grid.Point{{X: 0, Y: 0}, {X: 1, Y: 2}, {X: 2, Y: 4}} // a1 b3 c5
	andBack = append(slices.Clone(there), there[1], there[0])
	empty   = &scene.Scene{Notation: notation.Chess()}
	pieces  = &scene.Scene{Notation: notation.Chess(), Safe: true, Position: &fen.Position{Pieces: [64]fen.Piece{7: 'K', 34: 'p'}}}
	narrow  = &scene.Scene{Notation: notation.Notation{Size: rect.Rect{Width: 3, Height: 2}}, Blocked: []bool{1: true, 5: false}}
)

func puzzle(d *Diagram) *Diagram { d.HideAnswer(); return d }

var diagrams = []struct {
	diagram         *Diagram
	numbers, shapes string // in the order of drawing
}{
	{Path(empty, there), "1 2", "arrow, arrow, white knight"},
	{Tour(empty, andBack, there, nil), "4 1,3 2", "arrow, arrow, arrow, arrow, white knight"},
	{Map(narrow, there[0]), "1", "white knight"},
	{Path(pieces, there), "1 2", "hatching, hatching, arrow, arrow, white knight, white king, black pawn"},
	{puzzle(Path(pieces, there)), "", "white knight, white king, black pawn"},
	{Collection(empty, andBack[:4], there[1:], nil), "1,3 2", "arrow, arrow, arrow, white knight, star, star"},
	{puzzle(Collection(pieces, there, there[1:], nil)), "", "white knight, white king, star, black pawn, star"},
	{puzzle(Tour(empty, andBack, there, nil)), "", "white knight"},
}

func text(d *Diagram, palette Palette) string {
	var out strings.Builder
	d.WriteText(&out, palette)
	return out.String()
}

func TestColourAddsNoInformation(t *testing.T) {
	escapes, trailing := regexp.MustCompile("\x1b\\[[0-9;]*m"), regexp.MustCompile(" +\n")
	for _, c := range diagrams {
		coloured := text(c.diagram, Colour)
		stripped := trailing.ReplaceAllString(escapes.ReplaceAllString(coloured, ""), "\n")
		if plain := text(c.diagram, Monochrome); stripped != plain || coloured == plain {
			t.Errorf("in colour:\n%s\nplain:\n%s", coloured, plain)
		}
	}
}

type element struct {
	XMLName   xml.Name
	Class     string  `xml:"class,attr"`
	Transform string  `xml:"transform,attr"`
	Fill      string  `xml:"fill,attr"`
	Width     float64 `xml:"width,attr"`
	Height    float64 `xml:"height,attr"`
	X         float64 `xml:"x,attr"`
	Y         float64 `xml:"y,attr"`
	Text      string  `xml:",chardata"`
}

func elements(t *testing.T, d *Diagram) []element {
	var picture struct {
		All []element `xml:",any"`
	}
	var svg bytes.Buffer
	d.WriteSVG(&svg)
	if err := xml.Unmarshal(svg.Bytes(), &picture); err != nil {
		t.Fatal(err)
	}
	return picture.All
}

func TestSVGShowsEveryMark(t *testing.T) {
	for i, c := range diagrams {
		c.diagram.Title = "a <title> & more"
		all := elements(t, c.diagram)
		var texts, shapes []string
		for _, e := range all {
			if e.XMLName.Local == "text" && !strings.Contains(e.Text, ":") {
				texts = append(texts, e.Text)
			} else if e.Class != "" && e.Class != "badge" {
				shapes = append(shapes, e.Class)
			}
		}
		numbers := texts[1+c.diagram.notation.Size.Width+c.diagram.notation.Size.Height:]
		if all[0].Text != c.diagram.Title || strings.Join(numbers, " ") != c.numbers || strings.Join(shapes, ", ") != c.shapes {
			t.Errorf("diagram %d: title %q, numbers %q, shapes %q", i, all[0].Text, numbers, shapes)
		}
	}
}

func TestPuzzleDescribesOnlyTheTask(t *testing.T) {
	const want = "a1 white knight, start; h1 white king; c5 black pawn, goal"
	if got := elements(t, puzzle(Path(pieces, there)))[1].Text; got != want {
		t.Errorf("got %q", got)
	}
}

func TestFlipTurnsThePicture(t *testing.T) {
	for flip, want := range map[bool]string{false: "translate(32 440)", true: "translate(424 48)"} {
		d := Path(empty, there)
		d.Caption, d.Flip = "Route", flip
		if !slices.ContainsFunc(elements(t, d), func(e element) bool { return strings.HasPrefix(e.Transform, want) }) {
			t.Errorf("flip %t: the knight on a1 is not at %s", flip, want)
		}
	}
}

// luminance is the relative luminance of WCAG 2.
func luminance(t *testing.T, colour string) (sum float64) {
	var rgb [3]int
	if _, err := fmt.Sscanf(colour, "#%02x%02x%02x", &rgb[0], &rgb[1], &rgb[2]); err != nil {
		t.Fatal(err)
	}
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		sum += weight * math.Pow((float64(rgb[i])/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestHeatReadsInGreyscale(t *testing.T) {
	for farthest := 1; farthest < 64; farthest++ {
		last := 1.0
		for moves := range farthest + 1 {
			fill, pen := heat(moves, farthest)
			back, front := luminance(t, fill), luminance(t, pen)
			if back >= last {
				t.Fatalf("%d of %d moves is %s, no darker than the one before", moves, farthest, fill)
			}
			if contrast := (max(back, front) + 0.05) / (min(back, front) + 0.05); contrast < 4 {
				t.Fatalf("%s on %s has a contrast of %.1f", pen, fill, contrast)
			}
			last = back
		}
	}
}

func TestLongTitleWrapsAndLosesNothing(t *testing.T) {
	for _, title := range []string{strings.Repeat("Week 3: <knights> & more ", 9) + "end", strings.Repeat("W", 99), strings.Repeat("\u9a6c", 99)} {
		d := Path(empty, there[:1])
		d.Title = title
		var lines []string
		for _, e := range elements(t, d) {
			if e.Text == "a" { // the first label
				break
			}
			if e.XMLName.Local == "text" {
				lines = append(lines, e.Text)
			}
		}
		words := func(s string) string { return strings.ReplaceAll(s, " ", "") }
		widest := slices.MaxFunc(lines, func(a, b string) int { return textWidth(a, titleSize) - textWidth(b, titleSize) })
		if len(lines) < 4 || words(strings.Join(lines, "")) != words(title) || textWidth(widest, titleSize) > 8*side+2*border {
			t.Errorf("%q became %q", title, lines)
		}
	}
}

func TestOwnPiecesAreNotMarkedAsAttacked(t *testing.T) {
	b := &scene.Scene{Notation: notation.Chess(), Safe: true, Position: &fen.Position{Pieces: [64]fen.Piece{25: 'P', 34: 'p'}}}
	const want = "a1 white knight, start; b3 goal; b4 white pawn; d4 attacked; c5 black pawn"
	if got := elements(t, Path(b, there[:2]))[1].Text; !strings.HasSuffix(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFlipTurnsTheLabels(t *testing.T) {
	for flip, want := range map[bool]string{false: "a 60 517, 1 16 473", true: "a 452 517, 1 16 81"} {
		d := Path(empty, []grid.Point{{}})
		d.Caption, d.Flip = "Route", flip
		var places []string
		for _, e := range elements(t, d) {
			if e.Text == "a" || e.Text == "1" {
				places = append(places, fmt.Sprint(e.Text, " ", e.X, math.Round(e.Y)))
			}
		}
		if got := strings.Join(places, ", "); got != want {
			t.Errorf("flip %t: the labels are at %s", flip, got)
		}
	}
}

func TestBadgesStayWithinTheirSquares(t *testing.T) {
	thereAndBack := slices.Concat(andBack, andBack[1:], andBack[1:], andBack[1:])
	badges := 0
	for _, e := range elements(t, Collection(pieces, thereAndBack, there[1:], nil)) {
		if e.Class != "badge" {
			continue
		}
		badges++
		const left, top, frame = border, 28, 3.5 // the board's corner, and the width of the start's frame
		x, y := math.Mod(e.X-left, side), math.Mod(e.Y-top, side)
		if min(x, y) < frame || max(x+e.Width, y+e.Height) > side-frame {
			t.Errorf("a badge of %vx%v lies at %v,%v of its square", e.Width, e.Height, x, y)
		}
	}
	if badges != 3 {
		t.Errorf("%d badges, want 3", badges)
	}
}

func inCoordinates(width, height int) *scene.Scene {
	return &scene.Scene{Notation: notation.Notation{Size: rect.Rect{Width: width, Height: height}, Coordinates: true}}
}

// A4 is 210 mm wide, and Letter 11 inches high. The margins are an inch, and an inch is 96 pixels.
func TestEveryPictureFitsAPage(t *testing.T) {
	const maxWidth, maxHeight = 210/25.4*96 - 2*96, 9 * 96
	for _, size := range [][2]int{{8, 8}, {10, 10}, {16, 16}, {17, 17}, {40, 40}, {100, 100}, {3, 16}, {16, 5}, {3, 100}, {100, 5}} {
		s := inCoordinates(size[0], size[1])
		s.Blocked = s.Size.Mask([]grid.Point{{X: 1, Y: 1}})
		for i, d := range []*Diagram{Map(s, there[0]), Path(s, there), Tour(s, andBack, there, nil), puzzle(Collection(s, there, there[1:], nil))} {
			d.Title = strings.Repeat("A long title. ", 40*i)
			var paper element
			var svg bytes.Buffer
			d.WriteSVG(&svg)
			if err := xml.Unmarshal(svg.Bytes(), &paper); err != nil || paper.Width > maxWidth || paper.Height > maxHeight || max(paper.Width, paper.Height) < 500 {
				t.Errorf("diagram %d on %v: %vx%v pixels, error %v", i, size, paper.Width, paper.Height, err)
			}
			if d.puzzle && (strings.Count(svg.String(), `class="star"`) != 2 || strings.Contains(svg.String(), "polyline")) {
				t.Errorf("the puzzle on %v lacks its stars, or shows its route", size)
			}
		}
	}
}

// A sheet scales a picture to fit 160 by 247 mm, as in the manual.
func TestTextDoesNotChangeThePrintedSizeOfABoard(t *testing.T) {
	const caption = "Find the shortest tour from 0,0 and back. Land on each marked square exactly once."
	for _, width := range []int{3, 4, 5, 6, 8, 9, 10, 12, 16, 17, 20, 100} {
		for _, height := range []int{3, 4, 5, 6, 7, 8, 10, 12, 13, 16, 20, 100} {
			s := inCoordinates(width, height)
			s.Blocked = s.Size.Mask([]grid.Point{{X: 1, Y: 1}})
			answer, task := Tour(s, there[:2], there[:2], nil), puzzle(Tour(s, there[:2], there[:2], nil))
			answer.HidesKey = true
			task.Title, task.Caption = "Week 3: the knight goes for a walk", caption
			var scales, widths [2]float64
			for i, d := range []*Diagram{answer, task} {
				var svg bytes.Buffer
				d.WriteSVG(&svg)
				_, box, _ := strings.Cut(svg.String(), "viewBox=")
				var boxHeight float64
				if _, err := fmt.Sscanf(box, `"0 0 %g %g"`, &widths[i], &boxHeight); err != nil {
					t.Fatal(err)
				}
				scales[i] = min(160/widths[i], 247/boxHeight)
			}
			if scales[0] != scales[1] || widths[0] != widths[1] {
				t.Errorf("%dx%d: the widths are %v, and the scales %v", width, height, widths, scales)
			}
		}
	}
}

func TestKeyOfAPicture(t *testing.T) {
	otherKnight := &scene.Scene{Notation: notation.Chess(), Position: &fen.Position{Pieces: [64]fen.Piece{7: 'n'}}}
	for want, d := range map[string]*Diagram{
		"knight: start, flag: goal, stripes: attacked":  Path(pieces, there),
		"knight in a box: start, flag: goal":            Path(otherKnight, there),
		"knight: start, dark circle: square to land on": puzzle(Tour(empty, andBack, there, nil)),
		"knight: start, star: target":                   Collection(empty, there, there[1:], nil),
		"filled dot: start, thick ring: end":            FullTour(empty, there, 0, nil),
	} {
		if all := elements(t, d); all[len(all)-1].Text != want {
			t.Errorf("got %q, want %q", all[len(all)-1].Text, want)
		}
	}
}

func TestNumberStaysWithItsWord(t *testing.T) {
	for text, want := range map[string]string{
		"Route: 18 moves": "Route:|18 moves", "Route: a8 moves": "Route: a8|moves", "123456789 moves": "123456789|moves",
	} {
		if got := strings.Join(wrap(text, titleSize, textWidth(text, titleSize)-1), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestKeyBreaksOnlyBetweenItsEntries(t *testing.T) {
	entries := []string{"knight: start", "flag: goal", "cross: blocked"}
	two := textWidth("knight: start, flag: goal,", keySize)
	for width, want := range map[int]string{
		1000:    "knight: start, flag: goal, cross: blocked",
		two:     "knight: start, flag: goal,|cross: blocked",
		two - 1: "knight: start,|flag: goal,|cross: blocked",
	} {
		if got := strings.Join(wrapList(entries, keySize, width), "|"); got != want {
			t.Errorf("width %d: got %q", width, got)
		}
	}
}

func TestLargeBoardShowsEveryStepAndKeepsStarsInTheirSquares(t *testing.T) {
	route := slices.Concat(andBack, andBack[1:], andBack[1:], andBack[1:])
	for _, n := range []int{17, 30, 40} {
		d := Collection(inCoordinates(n, n), route, there[2:], nil)
		d.HidesKey = true
		all := elements(t, d)
		var steps []string
		for _, e := range all[slices.IndexFunc(all, func(e element) bool { return e.Class == "route" }):] {
			if e.XMLName.Local == "text" {
				steps = append(steps, strings.Split(e.Text, ",")...)
			}
		}
		for step := range route {
			if !slices.Contains(steps, fmt.Sprint(step)) {
				t.Errorf("%dx%[1]d lacks step %d", n, step)
			}
		}
		for _, e := range elements(t, puzzle(d)) {
			var x, y, scale float64
			if fmt.Sscanf(e.Transform, "translate(%g %g) scale(%g)", &x, &y, &scale); e.Class == "star" && (scale == 0 || 200*scale > float64(largeSide/n)) {
				t.Errorf("a star on %dx%[1]d has %s", n, e.Transform)
			}
		}
	}
}

func TestWallsStandOutInGreyscale(t *testing.T) {
	if contrast := (luminance(t, darkSquare) + 0.05) / (luminance(t, wall) + 0.05); contrast < 4 {
		t.Errorf("a wall and a dark square have a contrast of %.1f", contrast)
	}
}
