package rect

import "github.com/knight/knight/table/grid"

// A Region is a rectangle of squares, from its lowest corner to its highest, both included.
type Region struct{ Min, Max grid.Point }

// Between returns the region that has two squares as opposite corners.
func Between(a, b grid.Point) Region {
	return Region{
		Min: grid.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)},
		Max: grid.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)},
	}
}

// Squares returns the number of squares in the region.
func (r Region) Squares() int { return (r.Max.X - r.Min.X + 1) * (r.Max.Y - r.Min.Y + 1) }

// Cover returns the mask of the squares that lie in any of some regions, which is nil
// if there are none. It marks only the corners of each region and then takes prefix
// sums, so a large region costs no more than a small one.
func (r Rect) Cover(regions []Region) Mask {
	if len(regions) == 0 {
		return nil
	}
	stride := r.Width + 1
	corners := make([]int32, stride*(r.Height+1))
	for _, region := range regions {
		left, right := region.Min.X, region.Max.X+1
		low, high := region.Min.Y*stride, (region.Max.Y+1)*stride
		corners[low+left]++
		corners[low+right]--
		corners[high+left]--
		corners[high+right]++
	}
	covered := make(Mask, 0, r.Squares())
	depth := make([]int32, r.Width) // by file, how many regions hold the square of this rank
	for y := range r.Height {
		var change int32
		for x := range depth {
			change += corners[y*stride+x]
			depth[x] += change
			covered = append(covered, depth[x] > 0)
		}
	}
	return covered
}
