// Package deadline tells a busy loop whether its context has ended.
package deadline

import (
	"context"
	"time"
)

// Err is like ctx.Err, but also compares the clock with the context's deadline. Under
// js/wasm no timer fires while a loop is busy, so ctx.Err alone would stay nil.
func Err(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if end, ok := ctx.Deadline(); ok && !time.Now().Before(end) {
		return context.DeadlineExceeded
	}
	return nil
}
