package console

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// leftByUlimit returns how many more bytes the program may take under ulimit -v and under
// ulimit -d, or 0 for no limit. A Go program that goes past one crashes.
func leftByUlimit() (addresses, data int64) {
	var addressPages, dataPages, other int64
	statm, _ := os.ReadFile("/proc/self/statm")
	fmt.Sscan(string(statm), &addressPages, &other, &other, &other, &other, &dataPages)
	left := func(resource int, pages, reserve int64) int64 {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) != nil || limit.Cur > math.MaxInt64 {
			return 0
		}
		return max(int64(limit.Cur)-pages*int64(os.Getpagesize())-reserve, 1<<20)
	}
	// The runtime takes addresses 64 MB at a time, and has some in hand. It takes data in smaller steps.
	return left(syscall.RLIMIT_AS, addressPages, 192<<20), left(syscall.RLIMIT_DATA, dataPages, 48<<20)
}
