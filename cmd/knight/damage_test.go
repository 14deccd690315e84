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
	}, "o", "@", "P1", "10", "…", "\x1b[31mo\x1b[0m")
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
		"--origin 0": {func(x, y int) string { return fmt.Sprintf("(%d, %d)", x, y) }, []string{"(1, O)", "(NaN, 1)", "(2, end)", "(np.int64(7), np.int64(7))", "Point(x=7, y=7)"}},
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

// An output that is cut anywhere within its brackets has no verdict.
func TestCutOutputs(t *testing.T) {
	for args, whole := range map[string]string{
		"check":            "Path: [a1, b3,\n c5, d7]",
		"check --origin 0": "route = [\n [0, 0],\n [1, 2],\n [2, 4]\n]",
		"check --matrix":   "array([[ 1,  4,  7, 10],\n [12,  9,  2,  5],\n [ 3,  6, 11,  8]])",
	} {
		for size := range len(whole) + 1 {
			if stdout, stderr, _ := call(args, whole[:size]); (stdout != "") != (size == len(whole)) {
				t.Errorf("%s: %q: got %s%s", args, whole[:size], stdout, stderr)
			}
		}
	}
}

func TestEchoedQueries(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var squares []string
		for _, square := range tourOf4x3[:2+random.IntN(11)] {
			squares = append(squares, fmt.Sprintf("[%d,%d]", square%4, square/4))
		}
		echo := pick(random, "solve(%s,%s)\n", "From %s to %s:\n", "From %s to %s: ", "Query: %s %s\n\n")
		in := fmt.Sprintf(echo, squares[0], squares[len(squares)-1]) + strings.Join(squares, pick(random, " ", "\n"))
		stdout, stderr, _ := call("check --origin 0", in)
		isEchoAlone := strings.Contains(in, ": [0,0]\n") // one square after the label
		if got := briefly(stdout); got != fmt.Sprint("legal ", len(squares)-1) && !(got == "" && isEchoAlone) {
			t.Fatalf("%q: got %s%s", in, stdout, stderr)
		}
	}
}

// A table has one slip: a lost cell, a lost line break or a mistyped heading. Its answers must be the true ones or stop.
func TestDamagedTables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		columns := pick(random, []int{0, 1, 2, 3}, []int{0, 2, 1, 3}, []int{2, 3, 0, 1})
		headings := pick(random, []string{"x1", "y1", "x2", "y2"}, []string{"from_x", "from_y", "to_x", "to_y"})
		hasID, extras := random.IntN(2) == 0, random.IntN(3)
		row := func(id string, query []string, extra ...string) (cells []string) {
			if hasID {
				cells = append(cells, id)
			}
			for _, column := range columns {
				cells = append(cells, query[column])
			}
			return append(cells, extra[:extras]...)
		}
		rows := [][]string{row(pick(random, "id", ""), headings, "moves", "note")}
		var queries []string
		for i := range 3 {
			query := strings.Fields(fmt.Sprint(random.IntN(8), random.IntN(8), random.IntN(8), random.IntN(8)))
			rows = append(rows, row(strconv.Itoa(i), query, "3", "far"))
			queries = append(queries, strings.Join(query, " "))
		}
		y, x, slip := random.IntN(3), random.IntN(len(rows[0])), random.IntN(4)
		switch {
		case slip == 1:
			rows[y+1] = slices.Delete(rows[y+1], x, x+1)
		case slip == 2:
			rows[y][len(rows[y])-1] += " " + rows[y+1][0]
			rows[y] = append(rows[y], rows[y+1][1:]...)
			rows = slices.Delete(rows, y+1, y+2)
		case slip == 3 && rows[0][x] != "":
			i := random.IntN(len(rows[0][x]))
			rows[0][x] = rows[0][x][:i] + "q" + rows[0][x][i+1:]
		}
		in, separator := "", pick(random, ",", ";", "\t")
		for _, cells := range rows {
			in += strings.Join(cells, separator) + "\n"
		}
		truth, _, _ := call("--origin 0", strings.Join(queries, "\n"))
		stdout, stderr, status := call("--origin 0", in)
		if stdout != truth && (status == 0 || slip == 0) {
			t.Fatalf("%s\ngot %s%s, want %s", in, stdout, stderr, truth)
		}
	}
}
