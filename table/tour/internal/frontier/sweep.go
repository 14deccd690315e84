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

	"github.com/knight/knight/internal/counting"
	"github.com/knight/knight/internal/deadline"
)

// A sweep holds the states between two steps.
//
// A step changes the number of moves of at most five squares. So two states that differ in
// that number on any other square never merge, and the states are sorted into buckets by those
// numbers. Each bucket is merged in a table of its own, which fits the processor's cache, and
// several workers can take buckets at once.
type sweep struct {
	memory     *pool
	workers    []*worker
	buckets    int
	states     int
	entryWords int
	highest    uint64 // the bits that are set in the highest word of any count
}

// statesPerBucket keeps a table within the second-level cache.
const statesPerBucket = 2048

// Each bucket of each worker has a block that is partly empty, so these bound the waste.
const maxBuckets, maxWorkers = 2048, 4

func newSweep(first state, memoryLimit int64) *sweep {
	limit := cmp.Or(memoryLimit, counting.MaxMemory)
	if bits.UintSize == 32 { // there may be no addresses for more
		limit = min(limit, counting.MaxMemory/2)
	}
	s := &sweep{memory: &pool{limit: limit}, buckets: 1, states: 1, entryWords: stateWords + 1, highest: 1}
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		s.workers = append(s.workers, &worker{in: make([]bucket, 1)})
	}
	s.workers[0].in[0] = bucket{last: []uint64{first.mates, first.flags, 1}, entries: 1}
	return s
}

// A job is one step, as the workers share it.
type job struct {
	*sweep
	step       *step
	unchanged  uint64 // the flags that the next step leaves as they are
	bucketBits int    // of the number of buckets after this step
	outWords   int    // of an entry after this step
	nextBucket atomic.Int32
}

// take makes a step, and sorts the new states for the next.
func (s *sweep) take(ctx context.Context, now, next *step) error {
	j := &job{sweep: s, step: now, unchanged: uint64(^next.touched) * (hasOne | hasBoth), outWords: s.entryWords}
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

// total returns the number of tours that are finished.
func (s *sweep) total() *big.Int {
	sum := new(big.Int)
	for _, w := range s.workers {
		sum.Add(sum, &w.finished)
	}
	return sum
}

// A worker merges buckets.
type worker struct {
	in, out  []bucket // its part of each bucket, before this step and after it
	table    table
	states   int    // in out
	highest  uint64 // as in sweep, for out
	finished big.Int
}

// start empties so many buckets for a step's results.
func (w *worker) start(buckets int) {
	w.out = slices.Grow(w.out[:0], buckets)[:buckets]
	for i := range w.out {
		w.out[i] = bucket{full: w.out[i].full[:0]}
	}
	w.states, w.highest = 0, 0
}

// work takes buckets until none is left.
func (w *worker) work(ctx context.Context, j *job) error {
	for {
		i := int(j.nextBucket.Add(1)) - 1
		if i >= j.buckets {
			return nil
		}
		if err := w.merge(ctx, j, i); err != nil {
			return err
		}
		if err := w.sort(j); err != nil {
			return err
		}
	}
}

// merge puts what the states of a bucket become into the table.
func (w *worker) merge(ctx context.Context, j *job, i int) error {
	entries := 0
	for _, owner := range j.workers {
		entries += owner.in[i].entries
	}
	if err := w.table.reset(entries+len(successors{}.states), j.outWords, j.memory); err != nil {
		return err
	}
	for _, owner := range j.workers {
		owner.in[i].seal()
		for _, block := range owner.in[i].full {
			if err := cmp.Or(deadline.Err(ctx), w.mergeBlock(j, block)); err != nil {
				return err
			}
			j.memory.put(block)
		}
	}
	return nil
}

func (w *worker) mergeBlock(j *job, block []uint64) error {
	var next successors
	t := &w.table
	for ; len(block) > 0; block = block[j.entryWords:] {
		count := block[stateWords:j.entryWords]
		j.step.expand(state{block[0], block[1]}, &next)
		if len(t.entries)+next.count*t.entryWords > t.room {
			if err := t.resize(2*t.room/t.entryWords, j.memory); err != nil {
				return err
			}
		}
		for _, s := range next.states[:next.count] {
			if j.step.cut.allows(s) {
				t.add(s, count)
			}
		}
		for range next.finished {
			w.finished.Add(&w.finished, toBig(count))
		}
	}
	return nil
}

// sort moves the states of the table into the buckets for the next step.
func (w *worker) sort(j *job) error {
	for entries := w.table.entries; len(entries) > 0; entries = entries[j.outWords:] {
		s, count := state{entries[0], entries[1]}, entries[stateWords:j.outWords]
		if j.step.mirror.applies {
			s = j.step.mirror.representative(s)
		}
		i := s.flags & j.unchanged * golden >> 32 >> (32 - j.bucketBits)
		if err := w.out[i].add(s, count, j.memory); err != nil {
			return err
		}
		w.highest |= count[len(count)-1]
		w.states++
	}
	return nil
}

func toBig(count []uint64) *big.Int {
	var bytes []byte
	for _, word := range slices.Backward(count) {
		bytes = binary.BigEndian.AppendUint64(bytes, word)
	}
	return new(big.Int).SetBytes(bytes)
}
