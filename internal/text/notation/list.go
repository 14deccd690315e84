package notation

import (
	"errors"
	"fmt"

	"github.com/knight/knight/internal/rect"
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

// ParseRegions reads lists of squares and rectangles, such as "d5,a4-h4,c3:f6". Two
// corners with a dash or a colon between them stand for a rectangle.
func (n Notation) ParseRegions(lists ...string) (regions []rect.Region, err error) {
	for _, list := range lists {
		regions, err = n.appendRegions(regions, list)
		if err != nil {
			return nil, err
		}
	}
	return regions, nil
}

func (n Notation) appendRegions(regions []rect.Region, list string) ([]rect.Region, error) {
	const joiners = scan.Minus | scan.Dash | scan.Colon | scan.Arrow
	p := NewParser(n)
	var previous grid.Point
	afterRectangle := false // previous is the second corner of a rectangle
	for _, w := range scan.Words([]byte(list)) {
		if p.hasX && (w.Gap|w.Last)&scan.Colon != 0 {
			return nil, errors.New("a colon between an x and its y may part a square, or a slice as in 0:1,2:3; " +
				"write squares as 0,1 2,3, and a rectangle by its corners, as 0,2:1,3")
		}
		squares, err := p.Add(&w)
		if err != nil {
			return nil, err
		}
		startsList := p.count == len(squares)
		for i, square := range squares {
			isJoined := i == 0 && !startsList && p.gap&joiners != 0 && p.gap&scan.Comma == 0
			switch {
			case !isJoined:
				regions = append(regions, rect.Between(square, square))
			case afterRectangle:
				return nil, fmt.Errorf("%s is a third corner: a rectangle has two, and commas part the items of a list", n.Format(square))
			case p.gap&scan.Arrow != 0:
				return nil, fmt.Errorf("write %s:%s for a rectangle, or a comma between two squares", n.Format(previous), n.Format(square))
			default:
				regions[len(regions)-1] = rect.Between(previous, square)
			}
			previous, afterRectangle = square, isJoined
		}
	}
	return regions, p.End()
}
