package tour

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/internal/dev/benchtest"
	"github.com/knight/knight/internal/rect"
	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table/grid"
)

// A backtracker counts the tours of a board of at most 64 squares by trying every move.
// It knows no shortcut.
type backtracker struct {
	size  rect.Rect
	free  uint64
	near  []uint64        // for each square, those one move away
	tours map[int][]int64 // for each start that was tried, the tours that stop on each square
}

func newBacktracker(size rect.Rect, blocked []grid.Point) *backtracker {
	b := &backtracker{size, 1<<size.Squares() - 1, make([]uint64, size.Squares()), map[int][]int64{}}
	for _, p := range blocked {
		b.free &^= 1 << size.Index(p)
	}
	for i := range b.near {
		for j := range b.near {
			if dx, dy := i%size.Width-j%size.Width, i/size.Width-j/size.Width; dx*dx+dy*dy == 5 {
				b.near[i] |= 1 << j
			}
		}
	}
	return b
}

// walk adds to stops each route from a square over all squares that are left.
func (b *backtracker) walk(at int, left uint64, stops []int64) {
	if left == 0 {
		stops[at]++
	}
	for next := b.near[at] & left; next != 0; next &= next - 1 {
		to := bits.TrailingZeros64(next)
		b.walk(to, left&^(1<<to), stops)
	}
}

// from counts the tours from a square that stop on one that passes a test.
func (b *backtracker) from(start int, mayStop func(int) bool) (count int64) {
	if b.tours[start] == nil {
		b.tours[start] = make([]int64, len(b.near))
		b.walk(start, b.free&^(1<<start), b.tours[start])
	}
	for last, tours := range b.tours[start] {
		if mayStop(last) {
			count += tours
		}
	}
	return count
}

// count is CountFull.
func (b *backtracker) count(from grid.Point, options Options) (count int64) {
	start, end := b.size.Index(from), options.End
	if end == nil && !options.Open || end != nil && *end == from {
		count = b.from(start, func(last int) bool { return last == start || b.near[last]>>start&1 != 0 })
		return (count + 1) / 2 // each cycle was found in both directions, unless it has under three squares
	}
	for i := range b.near {
		if b.free>>i&1 != 0 && (i == start || options.AnyStart) {
			count += b.from(i, func(last int) bool { return end == nil || last == b.size.Index(*end) })
		}
	}
	return count
}

func TestCountAgainstBacktrackingAndFull(t *testing.T) {
	random, ctx := rand.New(rand.NewPCG(1, 1)), context.Background()
	var withTours [7]int
	for range 4000 {
		size := rect.Rect{Width: 1 + random.IntN(7), Height: 1 + random.IntN(7)}
		// The free squares are those of a random walk and up to two more, so that many boards have a tour.
		free := []grid.Point{size.Point(random.IntN(size.Squares()))}
		for range random.IntN(100) {
			leap, last := route.Leaps()[random.IntN(8)], free[len(free)-1]
			if p := (grid.Point{X: last.X + leap.X, Y: last.Y + leap.Y}); size.Contains(p) && !slices.Contains(free, p) && len(free) < 20 {
				free = append(free, p)
			}
		}
		from, end := free[0], free[len(free)-1]
		for range random.IntN(3) {
			free = append(free, size.Point(random.IntN(size.Squares())))
		}
		if random.IntN(4) == 0 {
			from, end = free[random.IntN(len(free))], free[random.IntN(len(free))]
		}
		var blocked []grid.Point
		for i := range size.Squares() {
			if !slices.Contains(free, size.Point(i)) {
				blocked = append(blocked, size.Point(i))
			}
		}
		backtracker := newBacktracker(size, blocked)
		for kind, options := range [len(withTours)]Options{
			{}, {AnyStart: true}, {End: &from}, {Open: true}, {Open: true, AnyStart: true}, {End: &end}, {End: &end, AnyStart: true},
		} {
			options.Blocked = blocked
			want := backtracker.count(from, options)
			got, err := CountFull(ctx, grid.Board(size), from, options)
			if err != nil || got.Cmp(big.NewInt(want)) != 0 {
				t.Fatalf("%v from %v, end %v, kind %d, blocked %v: got %v, %v; want %d", size, from, end, kind, blocked, got, err, want)
			}
			if _, err := Full(ctx, grid.Board(size), from, options); errors.Is(err, ErrNoTour) != (want == 0) {
				t.Fatalf("%v from %v, end %v, kind %d, blocked %v: %d tours, and Full says %v", size, from, end, kind, blocked, want, err)
			}
			if want > 0 && len(free) > 5 {
				withTours[kind]++
			}
		}
	}
	if slices.Min(withTours[:]) < 50 {
		t.Errorf("boards with a tour, by kind: %v", withTours)
	}
}

// Random holes seldom leave a board its own mirror image, for which the sweep has a shortcut.
func TestCountOfSymmetricBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	withTours := 0
	backtrackers := map[string]*backtracker{} // by board, for many come up more than once
	for range 150 {
		size := []rect.Rect{{Width: 3, Height: 7}, {Width: 4, Height: 5}, {Width: 5, Height: 4}, {Width: 4, Height: 6}}[random.IntN(4)]
		hole, from := size.Point(random.IntN(size.Squares())), size.Point(random.IntN(size.Squares()))
		blocked := []grid.Point{hole, {X: size.Width - 1 - hole.X, Y: hole.Y}}[:random.IntN(3)]
		if slices.Contains(blocked, from) {
			continue
		}
		options := Options{Blocked: blocked, Open: true, AnyStart: random.IntN(2) == 0}
		board := fmt.Sprint(size, blocked)
		if backtrackers[board] == nil {
			backtrackers[board] = newBacktracker(size, blocked)
		}
		want := backtrackers[board].count(from, options)
		if got, err := CountFull(context.Background(), grid.Board(size), from, options); err != nil || got.Cmp(big.NewInt(want)) != 0 {
			t.Fatalf("%v from %v, %+v: got %v, %v; want %d", size, from, options, got, err, want)
		}
		if want > 0 {
			withTours++
		}
	}
	if withTours < 30 {
		t.Errorf("only %d boards had a tour", withTours)
	}
}

func TestLimitsOfACount(t *testing.T) {
	background := context.Background()
	ended, cancel := context.WithCancel(background)
	cancel()
	midway, cancel := context.WithCancel(background)
	defer cancel()
	stopAtTen := func(swept, squares int) {
		if swept > 10 || squares != 60 {
			t.Errorf("%d of %d squares are swept", swept, squares)
		}
		if swept == 10 {
			cancel()
		}
	}
	for _, c := range []struct {
		ctx     context.Context
		board   grid.Board
		options Options
		want    error
	}{
		{background, grid.Board{Width: 10, Height: 9}, Options{}, ErrTooWide},
		{ended, grid.Board{Width: 6, Height: 6}, Options{}, context.Canceled},
		{midway, grid.Board{Width: 6, Height: 10}, Options{Progress: stopAtTen}, context.Canceled},
		{background, grid.Board{Width: 100, Height: 7}, Options{Memory: 4e6}, ErrMemory},
	} {
		if count, err := CountFull(c.ctx, c.board, grid.Point{}, c.options); count != nil || !errors.Is(err, c.want) {
			t.Errorf("%v: got %v, %v; want %v", c.board, count, err, c.want)
		}
	}
}

func TestCountOfBoardsEightWideWithHoles(t *testing.T) {
	random, size := rand.New(rand.NewPCG(3, 3)), rect.Chessboard()
	withTours := 0
	for range 150 {
		// The free squares are those of a random walk, so that there is a tour.
		all := size.Points(slices.Repeat(rect.Mask{true}, 64))
		free := randomWalk(random, all[random.IntN(64)], all, 24)
		blocked := slices.DeleteFunc(all, func(p grid.Point) bool { return slices.Contains(free, p) })
		for _, options := range []Options{{}, {Open: true}, {End: &free[len(free)-1]}} {
			options.Blocked = blocked
			want := newBacktracker(size, options.Blocked).count(free[0], options)
			if got, err := CountFull(context.Background(), grid.Board(size), free[0], options); err != nil || got.Cmp(big.NewInt(want)) != 0 {
				t.Fatalf("free %v, %+v: got %v, %v; want %d", free, options, got, err, want)
			}
			if want > 1 {
				withTours++
			}
		}
	}
	if withTours < 100 {
		t.Errorf("only %d counts were over 1", withTours)
	}
}

// BenchmarkCount times whole counts, and fails if one is wrong.
func BenchmarkCount(b *testing.B) {
	open := Options{Open: true, AnyStart: true}
	for _, c := range []struct {
		name    string
		board   grid.Board
		options Options
		want    string
	}{
		{"6x6-open", grid.Board{Width: 6, Height: 6}, open, "6637920"},        // OEIS A165134
		{"6x7-closed", grid.Board{Width: 6, Height: 7}, Options{}, "1067638"}, // OEIS A175881
		{"7x8-closed", grid.Board{Width: 7, Height: 8}, Options{}, "34524432316"},
		{"7x7-open", grid.Board{Width: 7, Height: 7}, open, "165575218320"},          // OEIS A165134
		{"8x8-closed", grid.Board{Width: 8, Height: 8}, Options{}, "13267364410532"}, // McKay, 1997; OEIS A001230
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if count, err := CountFull(context.Background(), c.board, grid.Point{}, c.options); count.String() != c.want {
					b.Fatalf("got %v, %v; want %s", count, err, c.want)
				}
			}
		})
	}
}

// BenchmarkCountAgainstBacktracking counts the open tours of 5x5 in both ways, in turns.
func BenchmarkCountAgainstBacktracking(b *testing.B) {
	size, options := rect.Rect{Width: 5, Height: 5}, Options{Open: true, AnyStart: true}
	count := func() { CountFull(context.Background(), grid.Board(size), grid.Point{}, options) }
	benchtest.Ratio(b, 1, count, "backtracking", func() { newBacktracker(size, nil).count(grid.Point{}, options) })
}

func TestMemoryIsNamedInTheError(t *testing.T) {
	for memory, want := range map[int64]string{-1: "negative", 100: "limit of 100 bytes", 2_500_000: "limit of 2 MB"} {
		_, err := CountFull(context.Background(), grid.Board{Width: 7, Height: 8}, grid.Point{}, Options{Memory: memory})
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%d: got %v, want %q", memory, err, want)
		}
	}
	if got := formatBytes(12_880_000_000); got != "12.9 GB" {
		t.Errorf("got %s", got)
	}
}
