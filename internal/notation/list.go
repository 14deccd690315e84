package notation

import (
	"fmt"
	"slices"

	"github.com/knight/knight/internal/scan"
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

// ParseRegions returns the Index of each square in some lists, ascending and each
// once. Two corners with a dash or a colon between them stand for a rectangle:
// "d5,a4-h4,c3:f6". The board must be Small.
func (n Notation) ParseRegions(lists []string) (indexes []int, err error) {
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
				indexes = n.appendRectangle(indexes, corner, square)
				last, inRectangle = square, joined
			}
		}
		if err := p.End(); err != nil {
			return nil, err
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes), nil
}

func (n Notation) appendRectangle(indexes []int, a, b grid.Point) []int {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			indexes = append(indexes, n.Index(grid.Point{X: x, Y: y}))
		}
	}
	return indexes
}
