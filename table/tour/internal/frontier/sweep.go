package frontier

import (
	"cmp"
	"context"
	"encoding/binary"
	"math/big"
	"math/bits"
	"runtime"
	"slices"
	"sync/atomic"
)

// A sweep holds the states between two steps.
//
// A step changes the number of moves of at most five squares. So two states that differ in
// that number on any other square never merge, and the states are sorted into buckets by those
// numbers. Several workers can take buckets at once, and a bucket's memory is free once it is done.
type sweep struct {
	memory     *pool
	workers    []*worker
	buckets    int
	states     int
	entryWords int
	highest    uint64 // the bits that are set in the highest word of any count
}

// statesPerBucket is the size that a step aims at, until there are maxBuckets.
const statesPerBucket = 2048

// Each bucket of each worker has a block that is partly empty, so these bound the waste.
const maxBuckets, maxWorkers = 512, 4

func newSweep(first pattern, memory *pool) *sweep {
	s := &sweep{memory: memory, buckets: 1, states: 1, entryWords: 2, highest: 1}
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		s.workers = append(s.workers, &worker{in: make([]bucket, 1), lastInput: map[pattern]int32{}})
	}
	s.workers[0].in[0] = bucket{{uint64(first) | 2<<lengthShift, 0, 1}}
	return s
}

// A job is one step, as the workers share it.
type job struct {
	*sweep
	step       *step
	unchanged  pattern // the bits that the next step leaves as they are
	lasting    pattern // those that its mirror image leaves too
	bucketBits int     // of the number of buckets after this step
	outWords   int     // of an entry after this step
	nextBucket atomic.Int32
}

// take makes a step, and sorts the new states for the next.
func (s *sweep) take(ctx context.Context, now, next *step) error {
	j := &job{sweep: s, step: now, outWords: s.entryWords}
	j.unchanged = pattern(^next.touched) * (hasOne | hasBoth)
	if now.mirror.applies {
		j.lasting = j.unchanged & (pattern(^now.mirror.ofSlots(next.touched&now.frontier)) * (hasOne | hasBoth))
	}
	j.bucketBits = bits.Len(uint(min(s.states/statesPerBucket, maxBuckets-1)))
	// No two choices of a state have the same result, so a new count is the sum of at most s.states old ones.
	if bits.Len64(s.highest)+bits.Len(uint(s.states)) > 64 {
		j.outWords++
	}
	s.memory.makeRoomFor(j.outWords)
	for _, w := range s.workers {
		w.start(1 << j.bucketBits)
	}
	if err := j.run(ctx); err != nil {
		return err
	}
	s.buckets, s.entryWords, s.states, s.highest = 1<<j.bucketBits, j.outWords, 0, 0
	for _, w := range s.workers {
		w.in, w.out = w.out, w.in
		s.states += w.states
		s.highest |= w.highest
	}
	return nil
}

// run has the workers empty every bucket.
func (j *job) run(ctx context.Context) error {
	const fewestToShare = 4 // buckets; less work is done before another core wakes up
	if j.buckets < fewestToShare {
		return j.workers[0].work(ctx, j)
	}
	errs := make(chan error, len(j.workers))
	for _, w := range j.workers {
		go func() { errs <- w.work(ctx, j) }()
	}
	var first error
	for range j.workers {
		first = cmp.Or(first, <-errs)
	}
	return first
}

// total returns the count of the one state that is left after the last step, or else 0.
func (s *sweep) total() *big.Int {
	for _, w := range s.workers {
		if blocks := slices.Concat(w.in...); blocks != nil {
			return toBig(blocks[0][2:])
		}
	}
	return new(big.Int)
}

func toBig(count []uint64) *big.Int {
	var bytes []byte
	for _, word := range slices.Backward(count) {
		bytes = binary.BigEndian.AppendUint64(bytes, word)
	}
	return new(big.Int).SetBytes(bytes)
}
