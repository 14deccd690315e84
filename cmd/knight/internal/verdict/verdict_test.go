package verdict

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
)

// firstBadMove is a second method. It returns the move at fault, 0 for a fault in no move, or -1.
func firstBadMove(size rect.Rect, hole grid.Point, squares []grid.Point, full bool) int {
	for i, p := range squares {
		if p == hole || !size.Contains(p) {
			return i
		}
		if i == 0 {
			continue
		}
		dx, dy := p.X-squares[i-1].X, p.Y-squares[i-1].Y
		closesTour := p == squares[0] && i == size.Squares()-1
		if dx*dx+dy*dy != 5 || full && slices.Contains(squares[:i], p) && !closesTour {
			return i
		}
	}
	if full && len(squares) < size.Squares()-1 {
		return 0
	}
	return -1
}

func TestCheckAgainstASecondMethod(t *testing.T) {
	size, hole := rect.Rect{Width: 3, Height: 3}, grid.Point{X: 1, Y: 1}
	s := &scene.Scene{Notation: notation.Notation{Size: size}, Blocked: size.Mask([]grid.Point{hole})}
	ring, _ := notation.NewParser(s.Notation).Parse([]byte("a1 b3 c1 a2 c3 b1 a3 c2"))
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[int]bool{}
	for range 3000 {
		squares := slices.Repeat(ring, 3)[random.IntN(8):][:1+random.IntN(11)]
		if random.IntN(2) == 0 {
			squares[random.IntN(len(squares))] = grid.Point{X: random.IntN(4), Y: random.IntN(3)}
		}
		full, got := random.IntN(2) == 0, -1
		if fault := (Rules{Scene: s, Full: full}).Check(squares); fault != nil {
			got = fault.Move
		}
		if want := firstBadMove(size, hole, squares, full); got != want {
			t.Fatalf("%v, full %t: got move %d, want %d", squares, full, got, want)
		}
		outcomes[got] = true
	}
	if len(outcomes) != 12 {
		t.Errorf("the outcomes were only %v", outcomes)
	}
}
