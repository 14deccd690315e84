package frontier

import (
	"context"
	"slices"

	"github.com/knight/knight/internal/deadline"
)

// A worker merges buckets.
type worker struct {
	in, out []bucket // its part of each bucket, before this step and after it
	states  int      // in out
	highest uint64   // as in sweep, for out

	// These are about the bucket at hand.
	inputs    []input
	lastInput map[pattern]int32 // by the pattern that it leads to, from 1
	targets   []pattern
	choices   []choice
	pairings  []pairing
	table     table
}

// An input is a group with one of its choices.
type input struct {
	choice
	entries  []uint64
	previous int32 // the one before that leads to the same pattern, from 1, or 0
}

// start empties so many buckets for a step's results.
func (w *worker) start(buckets int) {
	w.out = slices.Grow(w.out[:0], buckets)[:buckets]
	for i := range w.out {
		w.out[i] = w.out[i][:0]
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
		if err := deadline.Err(ctx); err != nil {
			return err
		}
		w.inputs, w.targets = w.inputs[:0], w.targets[:0]
		clear(w.lastInput)
		for _, owner := range j.workers {
			for _, block := range owner.in[i] {
				w.choose(j, block)
			}
		}
		for _, p := range w.targets {
			if err := w.merge(j, w.lastInput[p]); err != nil {
				return err
			}
			if err := w.store(j, p); err != nil {
				return err
			}
		}
		for _, owner := range j.workers {
			for _, block := range owner.in[i] {
				j.memory.put(block)
			}
		}
	}
}

// choose adds an input for each choice of each group in a block.
func (w *worker) choose(j *job, block []uint64) {
	for len(block) > 0 {
		p, words := pattern(block[0])%(1<<lengthShift), block[0]>>lengthShift
		w.choices = j.step.choices(w.choices[:0], p)
		for _, c := range w.choices {
			previous := w.lastInput[c.after]
			if previous == 0 {
				w.targets = append(w.targets, c.after)
			}
			w.inputs = append(w.inputs, input{c, block[1 : 1+words], previous})
			w.lastInput[c.after] = int32(len(w.inputs))
		}
		block = block[1+words:]
	}
}

// merge puts into the table what some inputs become: the last, and those before it.
func (w *worker) merge(j *job, last int32) error {
	words := 0
	for i := last; i != 0; i = w.inputs[i-1].previous {
		words += len(w.inputs[i-1].entries)
	}
	if err := w.table.reset(words/j.entryWords, j.outWords, j.memory); err != nil {
		return err
	}
	for i := last; i != 0; i = w.inputs[i-1].previous {
		in := &w.inputs[i-1]
		count := len(in.entries) / j.entryWords
		w.pairings = slices.Grow(w.pairings[:0], count)[:count]
		in.link(w.pairings, in.entries, j.entryWords)
		w.table.add(w.pairings, in.entries, j.entryWords)
	}
	return nil
}

// store moves the entries of the table into the bucket of their pattern.
func (w *worker) store(j *job, p pattern) error {
	entries := w.table.entries[j.outWords:w.table.end]
	if mirror := &j.step.mirror; mirror.applies {
		if image := mirror.representative(p, j.lasting); image != p {
			mirror.turn(entries, j.outWords)
			p = image
		}
	}
	highest := w.highest
	for i := j.outWords - 1; i < len(entries); i += j.outWords {
		highest |= entries[i]
	}
	w.highest = highest
	w.states += len(entries) / j.outWords
	i := uint64(p&j.unchanged) * golden >> 32 >> (32 - j.bucketBits)
	return w.out[i].add(p, entries, j.outWords, j.memory)
}
