package cycles

import (
	"context"
	"slices"
	"testing"

	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/table/grid"
)

func TestSwapsKeepRequiredLinks(t *testing.T) {
	f := newFactor(Problem{Size: rect.Rect{Width: 20, Height: 20}, Start: &grid.Point{}, End: &grid.Point{}})
	f.complete(context.Background())
	f.findCycles()
	copy(f.required, f.links)
	if joined := f.swapParallelLinks(); joined != 0 {
		t.Errorf("%d swaps took required links", joined)
	}
	clear(f.required)
	if f.swapParallelLinks() == 0 {
		t.Error("this board has nothing to swap, so it tests nothing")
	}
}

func TestForcedLinksLeaveNoSquareAlone(t *testing.T) {
	for _, start := range []*grid.Point{nil, {}} {
		f := newFactor(Problem{Size: rect.Rect{Width: 5, Height: 5}, Start: start})
		f.complete(context.Background())
		for range 5000 {
			s := f.free[f.random.IntN(len(f.free))]
			f.forceLink(s, f.pick(f.moves[s]), minSearch)
			if slices.Contains(f.links, 0) {
				t.Fatalf("from %v: the links are %v", start, f.links)
			}
		}
	}
}
