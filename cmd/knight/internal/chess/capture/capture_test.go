package capture

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

var chess = notation.Chess()

// A game is White's knight in a position, played move by move.
type game struct {
	position fen.Position // without the knight
	at       grid.Point
	left     uint64 // the targets
}

// move returns the game after a move, and whether the rules allow that.
func (g game) move(b *scene.Scene, to grid.Point) (game, bool) {
	s, dx, dy := chess.Size.Index(to), to.X-g.at.X, to.Y-g.at.Y
	piece := g.position.Pieces[s]
	if dx*dx+dy*dy != 5 || b.IsBlocked(to) || piece != 0 && (!piece.IsBlack() || g.left>>s&1 == 0) {
		return g, false
	}
	g.position.Pieces[s], g.at, g.left = 0, to, g.left&^(1<<s)
	return g, !b.Safe || g.position.Attacks(true)>>s&1 == 0
}

func (g game) isWon(end *grid.Point) bool { return g.left == 0 && (end == nil || g.at == *end) }

// bruteForce returns the fewest moves that win, or -1.
func bruteForce(b *scene.Scene, start game, end *grid.Point) (moves int) {
	seen := map[game]bool{start: true}
	for games := []game{start}; len(games) > 0; moves++ {
		var longer []game
		for _, g := range games {
			if g.isWon(end) {
				return moves
			}
			for s := range 64 {
				if next, ok := g.move(b, chess.Size.Point(s)); ok && !seen[next] {
					seen[next], longer = true, append(longer, next)
				}
			}
		}
		games = longer
	}
	return -1
}

func TestAgainstPlayingItOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[bool]int{}
	for range 2000 {
		b := &scene.Scene{Notation: chess, Position: &fen.Position{}, Safe: random.IntN(4) > 0}
		var squares []grid.Point
		for _, s := range random.Perm(64) {
			squares = append(squares, chess.Size.Point(s))
		}
		listed := 1 + random.IntN(5)
		for _, p := range squares[1+random.IntN(listed):][:random.IntN(7)] { // on targets, and beside them
			b.Position.Pieces[chess.Size.Index(p)] = fen.Piece("ppppppnbrqkP"[random.IntN(12)])
		}
		b.Blocked = b.Size.Mask(squares[60+random.IntN(5):])
		g := game{position: *b.Position, at: squares[0]}
		b.Position.Pieces[chess.Size.Index(g.at)] = fen.Piece("N\x00"[random.IntN(2)])
		targets := slices.Clone(squares[1:listed])
		var end *grid.Point
		if random.IntN(3) == 0 {
			end = &squares[random.IntN(listed+1)]
			targets = append(targets, *end)
		}
		for _, p := range targets {
			g.left |= 1 << chess.Size.Index(p) &^ (1 << chess.Size.Index(g.at))
		}

		want := bruteForce(b, g, end)
		outcomes[want < 0]++
		got, err := Shortest(context.Background(), b, squares[:listed], end)
		if len(got.Route)-1 != want || errors.Is(err, tour.ErrNoTour) != (want < 0) || got.Optimal != (want >= 0) {
			t.Fatalf("%+v, %v to %v: got %+v, %v; want %d moves", b.Position, squares[:listed], end, got, err, want)
		}
		if want < 0 {
			continue
		}
		isLegal := got.Route[0] == g.at && got.Order[0] == g.at && len(got.Order) == 1+bits.OnesCount64(g.left)
		for _, p := range got.Route[1:] {
			var ok bool
			g, ok = g.move(b, p)
			isLegal = isLegal && ok
		}
		if !isLegal || !g.isWon(end) {
			t.Fatalf("%+v, %v to %v: illegal tour %+v", b.Position, squares[:listed], end, got)
		}
	}
	if min(outcomes[true], outcomes[false]) < 400 {
		t.Errorf("%d calls had a tour, and %d had none", outcomes[false], outcomes[true])
	}
}
