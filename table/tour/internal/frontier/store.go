package frontier

import (
	"fmt"
	"math/bits"
	"sync"

	"github.com/knight/knight/internal/counting"
)

// This file keeps states with their counts. An entry is a run of words: the two of the state,
// and then those of its count, the lowest first. Counts get more words as they grow.

const stateWords = 2

// A pool hands out the memory of a count, in blocks that it reuses. It leaves no garbage
// that it has not counted, so its limit holds without the garbage collector's help.
type pool struct {
	mu         sync.Mutex
	limit      int64 // in bytes
	used       int64
	blockWords int
	spare      [][]uint64
}

// reserve counts some bytes as used, if the limit allows it.
func (p *pool) reserve(bytes int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	const forTheRest = 16 // one part in so many is kept for the lists of blocks, and the runtime's own use
	if p.used += int64(bytes); p.used > p.limit-p.limit/forTheRest {
		return fmt.Errorf("%w of %s", counting.ErrMemory, formatBytes(p.limit))
	}
	return nil
}

func formatBytes(bytes int64) string {
	if bytes < 1e9 {
		return fmt.Sprintf("%d MB", bytes/1e6)
	}
	return fmt.Sprintf("%.2g GB", float64(bytes)/1e9)
}

// get returns an empty block.
func (p *pool) get() ([]uint64, error) {
	p.mu.Lock()
	if last := len(p.spare) - 1; last >= 0 {
		block := p.spare[last]
		p.spare = p.spare[:last]
		p.mu.Unlock()
		return block[:0], nil
	}
	p.mu.Unlock()
	if err := p.reserve(8 * p.blockWords); err != nil {
		return nil, err
	}
	return make([]uint64, 0, p.blockWords), nil
}

func (p *pool) put(block []uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if cap(block) == p.blockWords {
		p.spare = append(p.spare, block)
	}
}

// makeRoomFor sees to it that a block holds several entries of so many words.
func (p *pool) makeRoomFor(entryWords int) {
	const fewestWords, fewestEntries = 1024, 8
	if p.blockWords < fewestEntries*entryWords {
		p.blockWords, p.spare = max(fewestWords, 2*p.blockWords), nil
	}
}

// A bucket is a list of entries, in blocks.
type bucket struct {
	last    []uint64
	full    [][]uint64
	entries int
}

// add appends a state with a count.
func (b *bucket) add(s state, count []uint64, memory *pool) error {
	if len(b.last)+stateWords+len(count) > cap(b.last) {
		block, err := memory.get()
		if err != nil {
			return err
		}
		b.seal()
		b.last = block
	}
	b.last = append(b.last, s.mates, s.flags, count[0])
	if len(count) > 1 { // a call to copy one word would cost more than all the rest
		b.last = append(b.last, count[1:]...)
	}
	b.entries++
	return nil
}

// seal moves the last block to the full ones.
func (b *bucket) seal() {
	if b.last != nil {
		b.full, b.last = append(b.full, b.last), nil
	}
}

// A table adds up the counts of equal states. It is a hash table with linear probing.
type table struct {
	entryWords int
	entries    []uint64
	places     []uint32 // 1 + where in entries a state is, or 0
	shift      int      // turns a hash into an index of places
	room       int      // the length of entries at which the table must grow
}

// reset empties the table, and makes room for some entries of so many words.
func (t *table) reset(entries, entryWords int, memory *pool) error {
	t.entries, t.entryWords = t.entries[:0], entryWords
	return t.resize(entries, memory)
}

// resize makes room for at least so many entries, and keeps those that are there.
func (t *table) resize(entries int, memory *pool) error {
	const placesPerEntry = 4 // few collisions mean few mispredicted branches
	sizeBits := bits.Len(uint(placesPerEntry*entries - 1))
	t.shift, t.room = 64-sizeBits, 1<<sizeBits/placesPerEntry*t.entryWords
	if t.room > cap(t.entries) {
		words := max(t.room, 2*cap(t.entries))
		if err := memory.reserve(8 * words); err != nil {
			return err
		}
		t.entries = append(make([]uint64, 0, words), t.entries...)
	}
	if 1<<sizeBits > cap(t.places) {
		if err := memory.reserve(4 << sizeBits); err != nil {
			return err
		}
		t.places = make([]uint32, 1<<sizeBits)
	}
	t.places = t.places[:1<<sizeBits]
	clear(t.places)
	for at := 0; at < len(t.entries); at += t.entryWords {
		*t.find(state{t.entries[at], t.entries[at+1]}) = uint32(at + 1)
	}
	return nil
}

// golden is 2^64 divided by the golden ratio. Multiplying by it mixes a word's bits into the top ones.
const golden = 0x9e3779b97f4a7c15

// find returns the place of a state, or the empty one where it belongs.
func (t *table) find(s state) *uint32 {
	hash := (s.mates ^ s.mates>>29 ^ s.flags*golden) * golden
	for i := int(hash >> (t.shift & 63)); ; i = (i + 1) & (len(t.places) - 1) {
		at := t.places[i]
		if at == 0 || t.entries[at-1] == s.mates && t.entries[at] == s.flags {
			return &t.places[i]
		}
	}
}

// add adds to the count of a state. The table must have room for one more.
func (t *table) add(s state, count []uint64) {
	place := t.find(s)
	if *place == 0 {
		*place = uint32(len(t.entries) + 1)
		t.entries = append(t.entries, s.mates, s.flags, 0)
		for range t.entryWords - stateWords - 1 {
			t.entries = append(t.entries, 0)
		}
	}
	at := int(*place) - 1
	if t.entryWords == stateWords+1 {
		t.entries[at+stateWords] += count[0]
		return
	}
	addTo(t.entries[at+stateWords:at+t.entryWords], count)
}

// addTo adds a count to one that has as many words, or one more. The sum must fit.
func addTo(sum, count []uint64) {
	var carry uint64
	for i, word := range count {
		sum[i], carry = bits.Add64(sum[i], word, carry)
	}
	if carry != 0 {
		sum[len(count)]++
	}
}
