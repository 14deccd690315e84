package console

import (
	"math/bits"
	"strings"
	"testing"
)

func TestLimitThatHoldsForACount(t *testing.T) {
	if bits.UintSize == 32 {
		t.Skip("the figures are those of a 64-bit machine")
	}
	for _, c := range []struct {
		memory Memory
		bytes  int64
		name   string
	}{
		{Memory{}, 4e9, "the usual limit; GOMEMLIMIT sets another, as in GOMEMLIMIT=12GiB"},
		{Memory{Addresses: 5e9, Data: 5e9, Container: 6e9, Machine: 6e9}, 4e9, "the usual limit"},
		{Memory{GoLimit: 1e8}, 1e8, "GOMEMLIMIT"},
		{Memory{GoLimit: 9e9, Machine: 16e9}, 9e9, "GOMEMLIMIT"},
		{Memory{GoLimit: 9e9, Machine: 8e9}, 6e9, "three quarters of the machine's"},
		{Memory{Container: 4e8, Machine: 2e9}, 3e8, "three quarters of the container's"},
		{Memory{Addresses: 1e8, Data: 2e8, Container: 4e8}, 1e8, "what ulimit -v"},
		{Memory{GoLimit: 3e8, Addresses: 2e8, Data: 1e8}, 1e8, "what ulimit -d"},
	} {
		if bytes, name := c.memory.ForCount(); bytes != c.bytes || !strings.HasPrefix(name, c.name) {
			t.Errorf("%+v: got %d, %s", c.memory, bytes, name)
		}
	}
}
