package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestPublishedCounts(t *testing.T) {
	eachRow(t, "counts.tsv", func(t *testing.T, row []string) {
		stdout, stderr, status := call(row[0], "")
		if !strings.HasPrefix(stdout, row[1]+" ") || (status == 1) != (row[1] == "0") {
			t.Errorf("%q: got %q, status %d, message %q", row, stdout, status, stderr)
		}
	})
}

func TestCountsAfterFirstSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		b := randomBoard(random, 5)
		if len(b.free) > 20 {
			continue
		}
		for _, c := range b.beginnings(random) {
			args := "tour --full --count --format number " + b.name(c.steps...) + c.flag + b.flags
			if stdout, stderr, _ := call(args, ""); stdout != fmt.Sprintln(b.completions(c.steps, c.mayStop)) {
				t.Fatalf("%s: got %q, message %q", args, stdout, stderr)
			}
		}
	}
}
