package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These tests damage the first or the last line of an input, which a reader might skip as text.
// The truth comes from what was generated, and the result must be that or an error.

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

// damage makes one typing error in some cells, with one of some words.
func damage(random *rand.Rand, cells []string, words ...string) []string {
	cells = slices.Clone(cells)
	i, word := random.IntN(len(cells)), pick(random, words...)
	switch random.IntN(4) {
	case 0:
		return slices.Insert(cells, i, word)
	case 1:
		return append(cells, " <- here")
	case 2:
		return append(cells[:len(cells)-min(len(cells)/2, 2)], word)
	}
	cells[i] = word
	return cells
}

// testDamage calls knight with rows that are whole or damaged, between a title and a footer or none.
func testDamage(t *testing.T, generate func(*rand.Rand) (args string, rows [][]string, between, truth string), words ...string) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		args, rows, between, truth := generate(random)
		isDamaged := random.IntN(4) > 0
		if i := pick(random, 0, len(rows)-1); isDamaged {
			rows[i] = damage(random, rows[i], words...)
		}
		in := pick(random, "", "A knight's puzzle\n", "2026-12-25\n", "Solution 1:\n")
		for _, row := range rows {
			in += strings.Join(row, between) + "\n"
		}
		in += pick(random, "", "Time: 0.003 s\n", "That is all\n")
		stdout, stderr, _ := call(args, in)
		if got := briefly(stdout); got != truth && (got != "" || !isDamaged) {
			t.Fatalf("%s\n%s\ngot %s%s, want %s", args, in, stdout, stderr, truth)
		}
	}
}

// The route is legal only if the top row and the bottom row are both read.
func TestDamagedMazes(t *testing.T) {
	testDamage(t, func(random *rand.Rand) (string, [][]string, string, string) {
		rows := make([][]string, 3)
		width := 4 + random.IntN(6)
		for y := range rows {
			for range width {
				rows[y] = append(rows[y], pick(random, ".", ".", "#"))
			}
		}
		rows[0][0], rows[2][1] = "N", "*"
		return "check --maze - a3 b1", rows, pick(random, "", " ", ",", "\t"), "legal 1"
	}, "o", "@", "P1", "10", "…")
}

// tourOf4x3 holds the squares of a full tour, by their indexes.
var tourOf4x3 = []int{0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4}

func TestDamagedMatrices(t *testing.T) {
	testDamage(t, func(random *rand.Rand) (string, [][]string, string, string) {
		first, steps := random.IntN(2), 3+random.IntN(10)
		cells := slices.Repeat([]string{pick(random, ".", "x", "-1")}, 12)
		for i, square := range tourOf4x3[:steps] {
			cells[square] = strconv.Itoa(first + i)
		}
		rows := slices.Collect(slices.Chunk(cells, 4))
		return "check --matrix", rows, pick(random, " ", ",", " | ", "\t"), fmt.Sprint("legal ", steps-1)
	}, "S", "end", "None", "1l", "2O")
}

func TestDamagedLists(t *testing.T) {
	for flags, c := range map[string]struct {
		format func(x, y int) string
		words  []string
	}{
		"":           {func(x, y int) string { return fmt.Sprintf("%c%d", 'a'+x, y+1) }, []string{"al", "1l", "b", "None"}},
		"--origin 0": {func(x, y int) string { return fmt.Sprintf("(%d, %d)", x, y) }, []string{"(1, O)", "(NaN, 1)", "(2, end)"}},
	} {
		testDamage(t, func(random *rand.Rand) (string, [][]string, string, string) {
			var squares []string
			for _, square := range tourOf4x3[:5+random.IntN(8)] {
				squares = append(squares, c.format(square%4, square/4))
			}
			rows := slices.Collect(slices.Chunk(squares, pick(random, 1, 3, 12)))
			return "check " + flags, rows, pick(random, " ", ", ", " -> "), fmt.Sprint("legal ", len(squares)-1)
		}, c.words...)
	}
}
