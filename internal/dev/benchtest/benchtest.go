// Package benchtest measures speed as a ratio, which varies less than a time.
package benchtest

import (
	"testing"
	"time"
)

// Ratio runs ours and a yardstick in turns. It reports the time of ours for each
// of its n operations, and its ratio to the yardstick as "x-" and the given name.
func Ratio(b *testing.B, n int, ours func(), name string, yardstick func()) {
	var times [2]time.Duration
	for b.Loop() {
		for i, run := range []func(){ours, yardstick} {
			start := time.Now()
			run()
			times[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(times[0])/float64(b.N*n), "ns/op")
	b.ReportMetric(float64(times[0])/float64(times[1]), "x-"+name)
}
