package main

// This file reads --maze, and makes its marks the first squares of a call.

import (
	"fmt"
	"slices"

	"github.com/knight/knight/cmd/knight/internal/answer"
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/table/grid"
)

// readMaze makes a scene the maze in a file.
func readMaze(c *console.Console, file string, s *scene.Scene) error {
	return withSource(c, file, func(in source) error {
		in.promptIfTyped("type the maze, with . for a free square, # for a blocked one, N for the knight and * for a target")
		r := input.Reader{Notation: s.Notation, Note: c.Warn}
		maze, err := r.Maze(in.name, in)
		if err != nil {
			return err
		}
		s.Size, s.Blocked = maze.Size, maze.Blocked
		s.Maze = &scene.Maze{Knight: maze.Knight, Targets: maze.Targets}
		return nil
	})
}

// checkStdinIsFree refuses to read queries or sets from standard input after the maze has.
func (f *boardFlags) checkStdinIsFree() error {
	if f.maze != nil && *f.maze == "-" {
		return cli.Usagef("the maze took standard input, and has no marks; mark N and * in it, or give squares as arguments")
	}
	return nil
}

// squaresOfCall returns the knight of a maze, its targets, and the squares of the arguments,
// in that order. Without a knight, the first argument comes before the targets.
func squaresOfCall(s *scene.Scene, args []string) ([]grid.Point, error) {
	squares, err := knightAndArguments(s, args)
	switch {
	case err != nil:
		return nil, suggestFile(err, args, "<", "--maze")
	case !s.HasMarks():
		return squares, nil
	case len(squares) == 0:
		return nil, cli.Usagef("there is no square to start on: %s; mark N in it, or give FROM as an argument", countMarks(s))
	}
	return slices.Concat(squares[:1], s.Maze.Targets, squares[1:]), nil
}

// startsOfCall is squaresOfCall for a command that has no use for targets.
func startsOfCall(c *console.Console, s *scene.Scene, args []string) ([]grid.Point, error) {
	if s.Maze != nil && s.Maze.Targets != nil {
		c.Warn("note: this command passes over the maze's " + answer.Plural(len(s.Maze.Targets), "target", "targets"))
	}
	squares, err := knightAndArguments(s, args)
	if err != nil {
		return nil, suggestFile(err, args, "--maze")
	}
	return squares, nil
}

func knightAndArguments(s *scene.Scene, args []string) ([]grid.Point, error) {
	squares, err := squareArguments(s.Notation, args)
	if err == nil && s.Maze != nil && s.Maze.Knight != nil {
		squares = slices.Insert(squares, 0, *s.Maze.Knight)
	}
	return squares, err
}

// wrongNumberOfSquares returns the error for a call that breaks a rule such as "map takes one square".
func wrongNumberOfSquares(s *scene.Scene, rule string, given int) error {
	if !s.HasMarks() {
		return cli.Usagef("%s", rule)
	}
	return cli.Usagef("%s; this call has %d, for %s", rule, given, countMarks(s))
}

func countMarks(s *scene.Scene) string {
	knights := 0
	if s.Maze.Knight != nil {
		knights = 1
	}
	return fmt.Sprintf("the maze marks %s and %s", answer.Plural(knights, "knight", "knights"), answer.Plural(len(s.Maze.Targets), "target", "targets"))
}
