package main

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/input"
	"github.com/knight/knight/internal/quote"
	"github.com/knight/knight/table"
)

// parseSquares returns the squares in some arguments, which are split into words as input is.
func parseSquares(args []string) (squares []table.Square, err error) {
	for _, arg := range args {
		words := input.Split(arg)
		if len(words) == 0 {
			words = []string{arg}
		}
		for _, word := range words {
			if squares, err = input.AppendSquares(squares, []byte(word)); err != nil {
				return nil, cli.WrongCall("%w", err)
			}
		}
	}
	return squares, nil
}

// squares returns the subcommand's arguments, which must be n squares.
func (o options) squares(n int, wanted string) ([]table.Square, error) {
	squares, err := parseSquares(o.args)
	if err == nil && len(squares) != n {
		err = cli.WrongCall("%s takes %s; try %s", o.subcommand, wanted, helpCommand(o.subcommand))
	}
	return squares, err
}

// avoided returns the squares of --avoid as a bitboard. They may not be among ends.
func (o options) avoided(ends []table.Square) (avoid uint64, err error) {
	squares, err := parseSquares(input.Split(strings.Join(o.avoid, ",")))
	if err != nil {
		return 0, cli.WrongCall("--avoid: %w", err)
	}
	for _, s := range squares {
		if slices.Contains(ends, s) {
			return 0, cli.WrongCall("--avoid: the knight must stand on %v, so it cannot be avoided", s)
		}
		avoid |= 1 << s
	}
	return avoid, nil
}

// queriesIn returns the queries that args make, or none if args name files.
// Whole pairs of squares are queries, even if files have those names.
func queriesIn(args []string) (queries []input.Query, err error) {
	squares, notSquares := parseSquares(args)
	if notSquares == nil && len(squares)%2 == 0 && !slices.ContainsFunc(args, hasFolder) {
		for pair := range slices.Chunk(squares, 2) {
			queries = append(queries, input.NewQuery(pair[0], pair[1]))
		}
		return queries, nil
	}

	// A name that no file has is a missing file, unless it looks like a typo.
	switch {
	case !slices.ContainsFunc(args, func(arg string) bool { return looksLikeSquares(arg) && !exists(arg) }):
		return nil, nil
	case slices.ContainsFunc(args, exists):
		return nil, cli.WrongCall("give either squares or files, not both")
	case notSquares != nil:
		return nil, notSquares
	}
	return nil, cli.WrongCall("%v has no partner: a query is two squares, such as a1 h8", squares[len(squares)-1])
}

func hasFolder(arg string) bool { return strings.ContainsAny(arg, `/\`) }

func exists(file string) bool {
	_, err := os.Stat(file)
	return file == "-" || !errors.Is(err, fs.ErrNotExist)
}

// looksLikeSquares reports whether arg seems meant as squares: a9, 1a, a1-h, a1h.
func looksLikeSquares(arg string) bool {
	if hasFolder(arg) || strings.Contains(arg, ".") {
		return false
	}
	return slices.ContainsFunc(input.Split(arg), func(word string) bool {
		_, err := table.ParseSquare(word[:min(2, len(word))])
		return input.IsSquareShaped([]byte(word)) || err == nil && len(word) <= 5 ||
			utf8.RuneCountInString(arg) == 2 && strings.ContainsFunc(arg, unicode.IsDigit)
	})
}

// subcommandTypo returns an error if the first argument seems meant as a
// subcommand: it names no file, and is nearly one or a plain word before squares.
func subcommandTypo(args []string) error {
	word := strings.ToLower(args[0])
	if len(word) < 2 || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || exists(args[0]) {
		return nil
	}
	for _, meant := range append([]string{"--help", "--version"}, subcommands...) {
		if oneSlipApart(word, strings.TrimLeft(meant, "-")) {
			return cli.WrongCall("%s is not a subcommand; did you mean %s?", quote.Word(args[0]), meant)
		}
	}
	if len(word) > 2 && len(args) > 1 && looksLikeSquares(args[1]) {
		return cli.WrongCall("%s is neither a square nor a subcommand (%s)", quote.Word(args[0]), oneOf(subcommands))
	}
	return nil
}

// oneSlipApart reports whether two words differ by at most one letter added,
// dropped or changed, or by two that changed places.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}
