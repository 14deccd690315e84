// Package draw shows a marked chessboard as text or as SVG, with White at the bottom.
package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/internal/route"
	"github.com/knight/knight/table"
)

// A Board is the one description of a map, a path or a tour that both drawings use.
type Board struct {
	title string
	marks [64]mark
	route []table.Square // none for a map
}

type mark struct {
	kind    kind
	numbers []int // a distance, or each step of the route that lands here
}

type kind int

const (
	empty    kind = iota
	distance      // a square of a map
	step          // a square of a route
	listed        // a square that a tour must visit
	blocked
	unreachable
)

// Map returns a board with the distance to each square. Bit s of avoid is set
// where square s is blocked.
func Map(title string, moves route.Field, avoid uint64) *Board {
	b := &Board{title: title}
	for s, n := range moves {
		switch {
		case avoid>>s&1 != 0:
			b.marks[s].kind = blocked
		case n == route.NoWay:
			b.marks[s].kind = unreachable
		default:
			b.marks[s] = mark{distance, []int{int(n)}}
		}
	}
	return b
}

// Path returns a board with the steps of a route numbered from 0.
func Path(title string, squares []table.Square, avoid uint64) *Board {
	b := &Board{title: title, route: squares}
	for s := range b.marks {
		if avoid>>s&1 != 0 {
			b.marks[s].kind = blocked
		}
	}
	for i, s := range squares {
		b.marks[s] = mark{step, append(b.marks[s].numbers, i)}
	}
	return b
}

// Tour is like Path, and sets apart the squares that the tour had to visit.
func Tour(title string, squares, stops []table.Square) *Board {
	b := Path(title, squares, 0)
	for _, s := range stops {
		b.marks[s].kind = listed
	}
	return b
}

func (b *Board) has(k kind) bool {
	return slices.ContainsFunc(b.marks[:], func(m mark) bool { return m.kind == k })
}

var meanings = [...]string{listed: "listed square", blocked: "blocked", unreachable: "unreachable"}

// key explains the marks that need it, given how a drawing shows each.
func (b *Board) key(looks map[kind]string) string {
	var parts []string
	for k := listed; k <= unreachable; k++ {
		if b.has(k) {
			parts = append(parts, looks[k]+" "+meanings[k])
		}
	}
	return strings.Join(parts, ", ")
}

// label returns the mark's numbers, such as "3,11".
func (m mark) label() string {
	words := make([]string, len(m.numbers))
	for i, n := range m.numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, ",")
}

// isEnd reports whether s is where a route starts or stops, or where a map is measured from.
func (b *Board) isEnd(s table.Square) bool {
	return slices.Contains(b.marks[s].numbers, 0) || len(b.route) > 0 && s == b.route[len(b.route)-1]
}

func isDark(s table.Square) bool { return (s.File()+s.Rank())%2 == 0 }
