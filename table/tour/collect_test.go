package tour

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
)

func TestCollectAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		from, occupied := table.Square(random.IntN(64)), random.Uint64()&random.Uint64()
		p := proven{board: grid.Board(chess), Options: Options{Open: true, Revisit: true}}
		p.squares = append(p.squares, chess.Point(int(from)))
		var targets uint64
		for range random.IntN(7) {
			targets |= 1 << random.IntN(64)
		}
		for left := (occupied | targets) &^ (1 << from); left != 0; left &= left - 1 {
			if s := bits.TrailingZeros64(left); targets>>s&1 != 0 {
				p.squares = append(p.squares, chess.Point(s))
			} else {
				p.Blocked = append(p.Blocked, chess.Point(s))
			}
		}
		route, optimal, err := Collect(context.Background(), table.Board{Blocked: occupied}, from, targets)
		if want := bruteForce(p); len(route)-1 != want || optimal != (err == nil) {
			t.Fatalf("%+v: got %v, %t, %v; want %d moves", p, route, optimal, err, want)
		}
	}
	if _, _, err := Collect(context.Background(), table.Board{}, 64, 1); err == nil {
		t.Error("a start off the board is no error")
	}
}
