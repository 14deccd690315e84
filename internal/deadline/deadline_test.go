package deadline

import (
	"context"
	"testing"
	"time"
)

// timerless has a deadline, and no timer that ends it.
type timerless struct {
	context.Context
	end time.Time
}

func (c timerless) Deadline() (time.Time, bool) { return c.end, true }

func TestErr(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	past, future := time.Now().Add(-time.Second), time.Now().Add(time.Hour)
	for i, c := range []struct {
		ctx  context.Context
		want error
	}{
		{context.Background(), nil},
		{timerless{context.Background(), future}, nil},
		{timerless{context.Background(), past}, context.DeadlineExceeded},
		{timerless{cancelled, past}, context.Canceled},
	} {
		if got := Err(c.ctx); got != c.want {
			t.Errorf("context %d: got %v, want %v", i, got, c.want)
		}
	}
}
