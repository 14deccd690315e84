package frontier

import (
	"errors"
	"math"
	"math/big"
	"testing"
)

func TestPoolKeepsToItsLimit(t *testing.T) {
	p := &pool{limit: 1e6}
	p.makeRoomFor(3)
	var block []uint64
	bytes := 0
	for bytes <= 1e6 {
		next, err := p.get()
		if errors.Is(err, ErrMemory) {
			break
		}
		block = next
		bytes += 8 * cap(block)
	}
	if bytes > 1e6 || bytes < 9e5 {
		t.Fatalf("the pool gave %d bytes", bytes)
	}
	p.put(block)
	if _, err := p.get(); err != nil {
		t.Errorf("a block that was put back is not reused: %v", err)
	}
}

func TestPoolDropsBlocksThatCountsHaveOutgrown(t *testing.T) {
	p := &pool{limit: 1e9}
	var block []uint64
	for words := 3; words < 5000; words++ {
		p.makeRoomFor(words)
		p.put(block)
		var err error
		if block, err = p.get(); err != nil || cap(block) < words {
			t.Fatalf("a block of %d words for entries of %d, error %v", cap(block), words, err)
		}
	}
}

func TestAddToAgainstBigInt(t *testing.T) {
	words := []uint64{0, 1, 1 << 63, math.MaxUint64}
	for i := range 256 {
		sum := []uint64{words[i%4], words[i/4%4], 7}
		count := []uint64{words[i/16%4], words[i/64]}
		want := new(big.Int).Add(toBig(sum), toBig(count))
		if addTo(sum, count); toBig(sum).Cmp(want) != 0 {
			t.Fatalf("got %x, want %x", toBig(sum), want)
		}
	}
}
