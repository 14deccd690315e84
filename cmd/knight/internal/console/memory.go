package console

import (
	"math"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/knight/knight/internal/memory"
)

// Memory holds the limits on the program's memory, in bytes. Each is 0 if there is none.
type Memory struct {
	GoLimit            int64 // GOMEMLIMIT
	Addresses, Data    int64 // what ulimit -v and ulimit -d leave
	Container, Machine int64
}

// ReadMemory asks the runtime and the system for their limits.
func ReadMemory() (m Memory) {
	if limit := debug.SetMemoryLimit(-1); limit != math.MaxInt64 {
		m.GoLimit = max(limit, 1)
	}
	m.Addresses, m.Data = leftByUlimit()
	container, _ := memlimit.FromCgroup()
	machine, _ := memlimit.FromSystem()
	m.Container, m.Machine = int64(min(container, math.MaxInt64)), int64(machine)
	return m
}

// ForCount returns the most bytes that a count may take, and which limit that is.
func (m Memory) ForCount() (bytes int64, name string) {
	switch bytes = memory.ForCount(m.GoLimit); {
	case bytes == m.GoLimit:
		name = "GOMEMLIMIT; write another in whole MiB or GiB, as in GOMEMLIMIT=12GiB"
	case bytes < memory.ForCount(math.MaxInt64):
		name = "the usual limit; GOMEMLIMIT sets another, as in GOMEMLIMIT=12GiB"
	default:
		name = "the most on a 32-bit machine"
	}
	for _, limit := range []struct {
		bytes int64
		name  string
	}{
		{m.Addresses, "what ulimit -v leaves"},
		{m.Data, "what ulimit -d leaves"},
		{m.Container / 4 * 3, "three quarters of the container's memory"},
		{m.Machine / 4 * 3, "three quarters of the machine's memory"},
	} {
		if limit.bytes != 0 && limit.bytes < bytes {
			bytes, name = limit.bytes, limit.name
		}
	}
	return bytes, name
}
