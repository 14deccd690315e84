package console

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// MemoryLeft returns how many more bytes the program may use under ulimit -v, if that sets a
// limit. A Go program that goes past it crashes.
func MemoryLeft() (bytes int64, isLimited bool) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || limit.Cur > math.MaxInt64 {
		return 0, false
	}
	var pages int64
	statm, _ := os.ReadFile("/proc/self/statm") // its first number is the addresses in use
	fmt.Sscan(string(statm), &pages)
	const reserve, least = 192 << 20, 1 << 20 // the runtime takes addresses 64 MB at a time, and has some in hand
	return max(int64(limit.Cur)-pages*int64(os.Getpagesize())-reserve, least), true
}
