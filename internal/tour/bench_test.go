package tour

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/knight/knight/table"
)

// kinds draws random sets, each in random order.
var kinds = []struct {
	name string
	draw func(*rand.Rand) []table.Square
}{
	{"random", func(random *rand.Rand) []table.Square {
		left := 1 + random.IntN(64)
		return pick(random, func(table.Square) bool { left--; return left > 0 })
	}},
	{"one-colour", func(random *rand.Rand) []table.Square {
		chance := [2]float64{1 - 0.4*random.Float64(), 0.4 * random.Float64()}
		return pick(random, func(s table.Square) bool { return random.Float64() < chance[(s.File()+s.Rank())%2] })
	}},
	{"block", func(random *rand.Rand) []table.Square {
		width, height := 2+random.IntN(7), 2+random.IntN(7)
		file, rank := random.IntN(9-width), random.IntN(9-height)
		return pick(random, func(s table.Square) bool {
			inside := file <= s.File() && s.File() < file+width && rank <= s.Rank() && s.Rank() < rank+height
			return inside != (random.IntN(25) == 0)
		})
	}},
}

// pick returns one random square, and those of the others that it should take.
func pick(random *rand.Rand, take func(table.Square) bool) (squares []table.Square) {
	for i, s := range random.Perm(64) {
		if i == 0 || take(table.Square(s)) {
			squares = append(squares, table.Square(s))
		}
	}
	return squares
}

// BenchmarkProof proves each group of sets under both rules.
func BenchmarkProof(b *testing.B) {
	b.Run("tours.tsv", func(b *testing.B) { prove(b, provenTours(b)) })
	b.Run("hard.txt", func(b *testing.B) { prove(b, hardSets(b, 10)...) })
	for _, kind := range kinds {
		b.Run(kind.name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(2, 2))
			var sets []proven
			for range 1000 {
				sets = append(sets, bothRules(kind.draw(random))...)
			}
			prove(b, sets)
		})
	}
}

func bothRules(squares []table.Square) []proven {
	return []proven{{squares: squares}, {squares: squares, revisit: true}}
}

// prove reports the slowest proof, and the highest mean time of any group.
func prove(b *testing.B, groups ...[]proven) {
	var slowest, highestMean time.Duration
	for b.Loop() {
		for _, group := range groups {
			var sum time.Duration
			for _, p := range group {
				start := time.Now()
				Shortest(context.Background(), p.squares, p.revisit)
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
