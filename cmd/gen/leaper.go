package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

// A namedLeaper is a piece that -leaper knows by name.
type namedLeaper struct {
	name  string
	leaps [][2]int
}

var namedLeapers = []namedLeaper{
	{"wazir", [][2]int{{0, 1}}},
	{"ferz", [][2]int{{1, 1}}},
	{"dabbaba", [][2]int{{0, 2}}},
	{"knight", [][2]int{{1, 2}}},
	{"alfil", [][2]int{{2, 2}}},
	{"camel", [][2]int{{1, 3}}},
	{"zebra", [][2]int{{2, 3}}},
	{"giraffe", [][2]int{{1, 4}}},
	{"king", [][2]int{{0, 1}, {1, 1}}},
}

// parseLeaper reads leaps and names with + between them. A lone leap stays as it is
// typed. A compound gets its one spelling: each leap with its smaller number first,
// in ascending order, and none twice.
func parseLeaper(text string) (leaps [][2]int, err error) {
	for part := range strings.SplitSeq(text, "+") {
		more, err := parseLeaps(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		leaps = append(leaps, more...)
	}
	if len(leaps) == 1 {
		return leaps, nil
	}
	for i := range leaps {
		slices.Sort(leaps[i][:])
	}
	slices.SortFunc(leaps, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(leaps), nil
}

// parseLeaps reads one leap, or one name.
func parseLeaps(text string) ([][2]int, error) {
	left, right, _ := strings.Cut(text, ",")
	m, errM := strconv.ParseUint(strings.TrimSpace(left), 10, 30) // small enough to add on any machine
	n, errN := strconv.ParseUint(strings.TrimSpace(right), 10, 30)
	if errM == nil && errN == nil && m+n > 0 {
		return [][2]int{{int(m), int(n)}}, nil
	}
	var names []string
	for _, l := range namedLeapers {
		if strings.EqualFold(text, l.name) {
			return l.leaps, nil
		}
		names = append(names, l.name)
	}
	if slices.Contains([]string{"rook", "bishop", "queen", "pawn"}, strings.ToLower(text)) {
		return nil, cli.Usagef("-leaper: a %s is no leaper, for a piece in its way can block it; the names are %s", strings.ToLower(text), cli.OneOf(names...))
	}
	return nil, cli.Usagef("-leaper takes two whole numbers such as 1,2, neither negative and not both 0, or one of the names %s, "+
		"or several of those with + between them, not %s", cli.OneOf(names...), quote.Word(text))
}

// joinLeaps writes each leap in a format, with + between them.
func joinLeaps(leaps [][2]int, format string) string {
	parts := make([]string, len(leaps))
	for i, leap := range leaps {
		parts[i] = fmt.Sprintf(format, leap[0], leap[1])
	}
	return strings.Join(parts, "+")
}
