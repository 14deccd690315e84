//go:build !linux

package console

// leftByUlimit knows of no limit on this system.
func leftByUlimit() (addresses, data int64) { return 0, 0 }
