// Package memory holds the limit on the memory that a count of tours may take.
package memory

import (
	"cmp"
	"math/bits"
	"runtime"
)

// ForCount returns the most bytes for a count of tours, given those that are asked for, or 0.
func ForCount(asked int64) int64 {
	const usual = 4e9
	switch { // these machines may have no addresses for more
	case bits.UintSize == 32:
		return min(cmp.Or(asked, usual), 1e9)
	case runtime.GOARCH == "wasm":
		return min(cmp.Or(asked, usual), 2e9)
	}
	return cmp.Or(asked, usual)
}
