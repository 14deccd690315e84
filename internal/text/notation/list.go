package notation

import (
	"fmt"

	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// Parse returns all the squares in text.
func (p *Parser) Parse(text []byte) (all []grid.Point, err error) {
	p.Reset()
	for _, w := range scan.Words(text) {
		squares, err := p.Add(&w)
		if err != nil {
			return nil, err
		}
		all = append(all, squares...)
	}
	return all, p.End()
}

// ParseRegions tells, by its Index, whether each square is in some lists, or returns
// nil if none is. Two corners with a dash or a colon between them stand for a
// rectangle: "d5,a4-h4,c3:f6". The board must be Searchable.
func (n Notation) ParseRegions(lists []string) ([]bool, error) {
	var rectangles [][2]grid.Point
	for _, list := range lists {
		p := Parser{Notation: n}
		var last grid.Point
		inRectangle := false // last is the second corner of one
		for _, w := range scan.Words([]byte(list)) {
			squares, err := p.Add(&w)
			if err != nil {
				return nil, err
			}
			for i, square := range squares {
				corner, first := square, i == 0 && p.count == len(squares)
				joined := i == 0 && !first && p.gap&(scan.Minus|scan.Dash|scan.Colon|scan.Arrow) != 0 && p.gap&scan.Comma == 0
				switch {
				case joined && inRectangle:
					return nil, fmt.Errorf("%s is a third corner: a rectangle has two, and commas part the items of a list", n.Format(square))
				case joined && p.gap&scan.Arrow != 0:
					return nil, fmt.Errorf("write %s:%s for a rectangle, or a comma between two squares", n.Format(last), n.Format(square))
				case joined:
					corner = last
				}
				rectangles = append(rectangles, [2]grid.Point{corner, square})
				last, inRectangle = square, joined
			}
		}
		if err := p.End(); err != nil {
			return nil, err
		}
	}
	return n.cover(rectangles), nil
}

// cover tells which squares lie in any of some rectangles. It marks only their
// corners and then sums the marks up, so large ones cost no more than small ones.
func (n Notation) cover(rectangles [][2]grid.Point) []bool {
	if rectangles == nil {
		return nil
	}
	stride := n.Size.Width + 1
	depth := make([]int32, stride*(n.Size.Height+1))
	for _, r := range rectangles {
		left, right := min(r[0].X, r[1].X), max(r[0].X, r[1].X)+1
		low, high := min(r[0].Y, r[1].Y)*stride, (max(r[0].Y, r[1].Y)+1)*stride
		depth[low+left]++
		depth[low+right]--
		depth[high+left]--
		depth[high+right]++
	}
	covered, inFile := make([]bool, 0, n.Squares()), make([]int32, n.Size.Width)
	for y := range n.Size.Height {
		var inRank int32
		for x := range inFile {
			inRank += depth[y*stride+x]
			inFile[x] += inRank
			covered = append(covered, inFile[x] > 0)
		}
	}
	return covered
}
