package table

import (
	"math/rand/v2"
	"testing"
	"time"
)

var sink int

// BenchmarkLookup times each way to a distance, turn and turn about with a bare
// array index over the same random pairs, and reports the ratio.
func BenchmarkLookup(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	pairs := make([][2]Square, 1<<16)
	for i := range pairs {
		pairs[i] = [2]Square{Square(random.IntN(64)), Square(random.IntN(64))}
	}
	index := func() (sum int) {
		for _, p := range pairs {
			sum += int(distance[p[0]][p[1]])
		}
		return sum
	}
	race := func(name string, method func() int) {
		b.Run(name, func(b *testing.B) {
			if method() != index() {
				b.Fatal("the answers differ from the table's")
			}
			b.ResetTimer()
			var ours, bare time.Duration
			for range b.N {
				ours += timed(method)
				bare += timed(index)
			}
			b.ReportMetric(float64(ours)/float64(b.N*len(pairs)), "ns/op")
			b.ReportMetric(float64(ours)/float64(bare), "x-index")
		})
	}
	race("Distance", func() (sum int) {
		for _, p := range pairs {
			sum += Distance(p[0], p[1])
		}
		return sum
	})
	race("formula", func() (sum int) {
		for _, p := range pairs {
			sum += formula(p[0], p[1])
		}
		return sum
	})
	race("search", func() (sum int) {
		for _, p := range pairs {
			sum += flood(p[0], p[1])
		}
		return sum
	})
}

func timed(method func() int) time.Duration {
	start := time.Now()
	sink = method()
	return time.Since(start)
}

// flood is the rival search at its best: on bitboards, and stopping at the target.
func flood(from, to Square) (moves int) {
	const fileA = 0x0101010101010101
	for reached := uint64(1) << from; reached>>to&1 == 0; moves++ {
		one := reached<<1&^fileA | reached&^fileA>>1
		two := reached<<2&^(3*fileA) | reached&^(3*fileA)>>2
		reached = one<<16 | one>>16 | two<<8 | two>>8
	}
	return moves
}
