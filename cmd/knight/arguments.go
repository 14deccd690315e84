package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/knight/knight/cmd/knight/internal/chess/fen"
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/read/query"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/quote"
	"github.com/knight/knight/table/grid"
)

// squaresOrFiles returns the ends of the queries that args make, or else nothing,
// if they name files. Squares win over files of the same names, unless a folder
// is given. Arguments that are neither get one message with both readings.
func squaresOrFiles(n notation.Notation, args []string, keepGoing bool) ([]grid.Point, error) {
	squares, notSquares := query.Arguments(notation.NewQueryParser(n), args)
	switch {
	case notSquares == nil && len(squares)%2 == 1:
		notSquares = fmt.Errorf("%s has no partner: a query is two squares", n.Format(squares[len(squares)-1]))
	case notSquares == nil && !slices.ContainsFunc(args, hasFolder):
		return squares, nil
	case notSquares == nil:
		notSquares = errors.New("an argument with a slash is taken for a file")
	}

	// An argument with a folder or an ending is surely a file. Any other argument
	// that names no file may be a mistyped square.
	var doubtful []string
	for _, arg := range args {
		if !hasFolder(arg) && !hasEnding(arg) && !console.Exists(arg) {
			doubtful = append(doubtful, arg)
		}
	}
	if len(doubtful) == 0 {
		return nil, nil
	}
	neither := suggestBoard(fmt.Errorf("%w; and there is no file %s", notSquares, quote.Text(doubtful[0])), args)
	isTypo := query.LookLikeSquares(doubtful) || cli.IsDashedArgument(doubtful[0])
	hasFile := slices.ContainsFunc(args, console.Exists)
	switch {
	case mayBeSubcommand(args[0]) && isTypo:
		return nil, cli.Usagef("%w", unknownSubcommand(args[0]))
	case mayBeSubcommand(args[0]) && !keepGoing:
		return nil, unknownSubcommand(args[0])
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

// isPosition reports whether an argument is a FEN, and no file.
func isPosition(arg string) bool {
	if !hasFolder(arg) && arg != "startpos" {
		return false
	}
	_, err := fen.Parse(arg)
	return err == nil && !console.Exists(arg)
}

// squareArguments returns the squares of a subcommand that takes no files.
func squareArguments(n notation.Notation, args []string) ([]grid.Point, error) {
	squares, err := query.Arguments(notation.NewParser(n), args)
	switch {
	case err != nil:
		return nil, cli.Usagef("%w", err)
	case len(args) > 0 && len(squares) == 0:
		return nil, cli.Usagef("the arguments name no square")
	}
	return squares, nil
}

// suggestFile adds to the error of a subcommand's arguments how to give it a file, if one
// of them seems to be a file. Each way, such as "--maze", stands before the file's name.
func suggestFile(err error, args []string, ways ...string) error {
	i := slices.IndexFunc(args, func(arg string) bool {
		return arg != "-" && console.Exists(arg) || hasEnding(arg) && !query.LookLikeSquares([]string{arg})
	})
	if i < 0 {
		return err
	}
	var forms []string
	for _, way := range ways {
		forms = append(forms, way+" "+quote.File(args[i]))
	}
	return fmt.Errorf("%w; to read a file, write %s", err, cli.OneOf(forms...))
}

// suggestBoard adds to the error of some arguments how to give a board's size, if one of them
// seems to be that: 5x5, or a lone 8.
func suggestBoard(err error, args []string) error {
	for _, arg := range args {
		if isSize(arg) && (len(args) == 1 || !shape.IsNumber(arg)) {
			return fmt.Errorf("%w; for a board of that size, write --board %s", err, arg)
		}
	}
	return err
}

// isSize reports whether an argument is one word such as 8 or 5x5.
func isSize(arg string) bool {
	size, ok := notation.ParseSize(arg)
	return ok && !size.Endless() && !strings.ContainsFunc(arg, unicode.IsSpace)
}
