package tour

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/knight/knight/table/grid"
)

// kinds draws random sets, each in random order.
var kinds = []struct {
	name string
	draw func(*rand.Rand) []grid.Point
}{
	{"random", func(random *rand.Rand) []grid.Point {
		left := 1 + random.IntN(64)
		return pick(random, func(grid.Point) bool { left--; return left > 0 })
	}},
	{"one-colour", func(random *rand.Rand) []grid.Point {
		chance := [2]float64{1 - 0.4*random.Float64(), 0.4 * random.Float64()}
		return pick(random, func(s grid.Point) bool { return random.Float64() < chance[(s.X+s.Y)%2] })
	}},
	{"block", func(random *rand.Rand) []grid.Point {
		width, height := 2+random.IntN(7), 2+random.IntN(7)
		file, rank := random.IntN(9-width), random.IntN(9-height)
		return pick(random, func(s grid.Point) bool {
			inside := file <= s.X && s.X < file+width && rank <= s.Y && s.Y < rank+height
			return inside != (random.IntN(25) == 0)
		})
	}},
}

// pick returns one random square, and those of the others that it should take.
func pick(random *rand.Rand, take func(grid.Point) bool) (squares []grid.Point) {
	for i, s := range random.Perm(64) {
		if i == 0 || take(chess.Point(s)) {
			squares = append(squares, chess.Point(s))
		}
	}
	return squares
}

// BenchmarkProof proves each group of sets under both rules.
func BenchmarkProof(b *testing.B) {
	b.Run("tours.tsv", func(b *testing.B) { prove(b, provenTours(b)) })
	b.Run("hard.txt", func(b *testing.B) { prove(b, hardSets(b, 10)...) })
	for _, kind := range kinds {
		b.Run(kind.name, func(b *testing.B) { prove(b, randomSets(kind.draw, false)) })
		b.Run(kind.name+"-open", func(b *testing.B) { prove(b, randomSets(kind.draw, true)) })
	}
}

// randomSets returns a thousand sets, each under both rules.
func randomSets(draw func(*rand.Rand) []grid.Point, open bool) (sets []proven) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		squares := draw(random)
		if open {
			squares = squares[:min(len(squares), 63)]
		}
		for _, revisit := range []bool{false, true} {
			sets = append(sets, proven{board: grid.Board(chess), squares: squares, Options: Options{Open: open, Revisit: revisit}})
		}
	}
	return sets
}

// prove reports the slowest proof, and the highest mean time of any group.
func prove(b *testing.B, groups ...[]proven) {
	var slowest, highestMean time.Duration
	for b.Loop() {
		for _, group := range groups {
			var sum time.Duration
			for _, p := range group {
				start := time.Now()
				p.solve(context.Background())
				elapsed := time.Since(start)
				sum, slowest = sum+elapsed, max(slowest, elapsed)
			}
			highestMean = max(highestMean, sum/time.Duration(len(group)))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(groups)*len(groups[0])), "proofs")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s-in-all")
	b.ReportMetric(highestMean.Seconds()*1000, "ms-highest-mean")
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
}
