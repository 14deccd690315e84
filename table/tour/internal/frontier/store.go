package frontier

import (
	"math/bits"
	"sync"
)

// This file keeps states with their counts. An entry is a pairing, and then the words of its count,
// the lowest first. Counts get more words as they grow. A group is entries of one pattern, after a
// word that has the pattern and, from the bit lengthShift on, how many words follow.

const lengthShift = 40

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
		return ErrMemory
	}
	return nil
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

// A bucket is a list of groups, in blocks.
type bucket [][]uint64

// add appends the entries of a pattern, as one group in each block that they need.
func (b *bucket) add(p pattern, entries []uint64, entryWords int, memory *pool) error {
	for len(entries) > 0 {
		if last := len(*b) - 1; last < 0 || len((*b)[last])+1+entryWords > cap((*b)[last]) {
			block, err := memory.get()
			if err != nil {
				return err
			}
			*b = append(*b, block)
		}
		block := &(*b)[len(*b)-1]
		words := len(entries)
		if room := cap(*block) - len(*block) - 1; room < words {
			words = room - room%entryWords
		}
		*block = append(*block, uint64(p)|uint64(words)<<lengthShift)
		*block = append(*block, entries[:words]...)
		entries = entries[words:]
	}
	return nil
}

// A table adds up the counts of equal pairings. It is a hash table with linear probing.
type table struct {
	entryWords int
	entries    []uint64 // the first is not used, so that the place 0 can mean none
	end        uint32   // of the entries in use
	places     []uint32 // where in entries a pairing is
	shift      int      // turns a hash into an index of places
}

// reset empties the table, and makes room for so many entries.
func (t *table) reset(entries, entryWords int, memory *pool) error {
	const placesPerEntry = 2
	sizeBits := bits.Len(uint(placesPerEntry * entries))
	t.entryWords, t.end, t.shift = entryWords, uint32(entryWords), 64-sizeBits
	if words := (entries + 1) * entryWords; words > len(t.entries) {
		if err := memory.reserve(8 * 2 * words); err != nil {
			return err
		}
		t.entries = make([]uint64, 2*words)
	}
	if 1<<sizeBits > cap(t.places) {
		if err := memory.reserve(4 << sizeBits); err != nil {
			return err
		}
		t.places = make([]uint32, 1<<sizeBits)
	}
	t.places = t.places[:1<<sizeBits]
	clear(t.places)
	return nil
}

// golden is 2^64 divided by the golden ratio. Multiplying by it mixes a word's bits into the top ones.
const golden = 0x9e3779b97f4a7c15

// add adds the count of each of some entries to that of a pairing.
func (t *table) add(pairings []pairing, from []uint64, fromWords int) {
	if t.entryWords == 2 {
		t.addShort(pairings, from)
		return
	}
	for n, key := range pairings {
		if key == closedEarly {
			continue
		}
		place := t.find(key)
		if *place == 0 {
			*place, t.entries[t.end] = t.end, key
			t.end += uint32(t.entryWords)
			clear(t.entries[*place+1 : t.end])
		}
		addTo(t.entries[*place+1:][:t.entryWords-1], from[n*fromWords+1:(n+1)*fromWords])
	}
}

// addShort is add for counts of one word, which take most of the time.
func (t *table) addShort(pairings []pairing, from []uint64) {
	for n, key := range pairings {
		if key == closedEarly {
			continue
		}
		if place := t.find(key); *place != 0 {
			t.entries[*place+1] += from[2*n+1]
		} else {
			*place, t.entries[t.end], t.entries[t.end+1] = t.end, key, from[2*n+1]
			t.end += 2
		}
	}
}

// find returns the place of a pairing, or the empty one where it belongs.
func (t *table) find(key pairing) *uint32 {
	for i := int(key * golden >> (t.shift & 63)); ; i = (i + 1) & (len(t.places) - 1) {
		if at := t.places[i]; at == 0 || t.entries[at] == key {
			return &t.places[i]
		}
	}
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
