package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/table/grid"
)

// squaresOrFiles returns the ends of the queries that args make, or else nothing,
// if they name files. Squares win over files of the same names, unless a folder
// is given. Arguments that are neither get one message with both readings.
func squaresOrFiles(n notation.Notation, args []string, keepGoing bool) ([]grid.Point, error) {
	squares, notSquares := input.Arguments(notation.Parser{Notation: n, Pairs: true}, args)
	switch {
	case notSquares == nil && len(squares)%2 == 1:
		notSquares = fmt.Errorf("%s has no partner: a query is two squares", n.Format(squares[len(squares)-1]))
	case notSquares == nil && !slices.ContainsFunc(args, hasFolder):
		return squares, nil
	case notSquares == nil:
		notSquares = errors.New("an argument with a slash is taken for a file")
	}

	// A name with a folder or an ending is plainly a file's. Any other that no file
	// has may be a mistyped square.
	var doubtful []string
	for _, arg := range args {
		if !hasFolder(arg) && !hasEnding(arg) && !exists(arg) {
			doubtful = append(doubtful, arg)
		}
	}
	if len(doubtful) == 0 {
		return nil, nil
	}
	neither := fmt.Errorf("%w; and there is no file %s", notSquares, quote.Text(doubtful[0]))
	isTypo := input.LookLikeSquares(doubtful) || cli.IsDashedArgument(doubtful[0])
	hasFile := slices.ContainsFunc(args, exists)
	switch {
	case isTypo && hasFile:
		return nil, cli.Usagef("give either squares or files, not both: there is no file %s", quote.Text(doubtful[0]))
	case isTypo:
		return nil, cli.Usagef("%w", neither)
	case hasFile || keepGoing:
		return nil, nil // the missing file is reported in its turn
	}
	return nil, neither
}

func hasFolder(arg string) bool { return strings.ContainsAny(arg, `/\`) }

// hasEnding reports whether arg has a dot that is no decimal point.
func hasEnding(arg string) bool {
	return strings.Contains(arg, ".") && strings.Trim(arg, "0123456789.,- ") != ""
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return file == "-" || !isMissing(err)
}

// squareArguments returns the squares of a subcommand that takes no files.
func squareArguments(n notation.Notation, args []string) ([]grid.Point, error) {
	squares, err := input.Arguments(notation.Parser{Notation: n}, args)
	if err != nil {
		return nil, cli.Usagef("%w", err)
	}
	return squares, nil
}

// subcommandTypo returns an error if arg names no file and is nearly a subcommand.
func subcommandTypo(arg string, subcommands []command) error {
	word := strings.ToLower(arg)
	isWord := strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
	names := []string{"--help", "--version"}
	for _, cmd := range subcommands {
		names = append(names, cmd.name)
	}
	for _, name := range names {
		if isWord && oneSlipApart(word, strings.TrimLeft(name, "-")) && !exists(arg) {
			return cli.Usagef("%s is not a subcommand; did you mean %s?", quote.Word(arg), name)
		}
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
