//go:build !linux

package console

// MemoryLeft knows of no limit on this system.
func MemoryLeft() (bytes int64, isLimited bool) { return 0, false }
