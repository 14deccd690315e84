package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func isMove(p, q [2]int) bool {
	dx, dy := p[0]-q[0], p[1]-q[1]
	return dx*dx+dy*dy == 5
}

// completions counts, by plain backtracking, the ways to go on from some steps over every
// free square, and to stop on one that passes a test.
func (b testBoard) completions(steps [][2]int, mayStop func([2]int) bool) (count int) {
	last := steps[len(steps)-1]
	if len(steps) == len(b.free) && mayStop(last) {
		return 1
	}
	for _, p := range b.free {
		if isMove(last, p) && !slices.Contains(steps, p) {
			count += b.completions(append(steps, p), mayStop)
		}
	}
	return count
}

// A beginning is the first steps of a tour, two or more, with the flag for one kind of end.
type beginning struct {
	steps   [][2]int
	flag    string
	mayStop func([2]int) bool
}

// beginnings returns a random walk with each kind of end, or nothing if the knight cannot move.
func (b testBoard) beginnings(random *rand.Rand) []beginning {
	steps := [][2]int{b.anySquare(random)}
	for range 1 + random.IntN(1<<random.IntN(5)) {
		next := slices.DeleteFunc(slices.Clone(b.free), func(p [2]int) bool { return !isMove(steps[len(steps)-1], p) || slices.Contains(steps, p) })
		if len(next) > 0 {
			steps = append(steps, next[random.IntN(len(next))])
		}
	}
	if len(steps) == 1 {
		return nil
	}
	returns := func(p [2]int) bool { return isMove(p, steps[0]) }
	all := []beginning{{steps, "", returns}, {steps, " --to " + b.name(steps[0]), returns}, {steps, " --open", func([2]int) bool { return true }}}
	for _, end := range [][2]int{b.anySquare(random), steps[len(steps)-1]} {
		if end != steps[0] {
			all = append(all, beginning{steps, " --to " + b.name(end), func(p [2]int) bool { return p == end }})
		}
	}
	return all
}

func TestFinishingAgainstAnExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[bool]int{}
	for range 1500 {
		b := randomBoard(random, 5)
		if len(b.free) > 20 {
			continue
		}
		for _, c := range b.beginnings(random) {
			args := "tour --full " + b.name(c.steps...) + c.flag + b.flags
			stdout, stderr, status := call(args, "")
			exists := b.completions(c.steps, c.mayStop) > 0
			outcomes[exists]++
			if !exists && (status != 1 || !strings.Contains(stderr, "there is no tour")) || exists && !strings.Contains(stdout, ": "+b.name(c.steps...)) {
				t.Fatalf("%s: got %q, status %d, message %q", args, stdout, status, stderr)
			}
			if verdict, _, _ := call("check --full"+b.flags, stdout); exists && !strings.HasPrefix(verdict, "legal") {
				t.Fatalf("%s: %s is %s", args, stdout, verdict)
			}
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("%d calls had a tour, and %d had none", outcomes[true], outcomes[false])
	}
}
