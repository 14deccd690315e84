package main

import (
	"errors"
	"fmt"

	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/read/maze"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
)

// readMaze makes a scene the maze of the flags.
func (f boardFlags) readMaze(c *console.Console, s *scene.Scene, targets maze.TargetUse) error {
	legend, err := maze.ParseLegend(f.legend.Values()...)
	if err != nil {
		return cli.Usagef("--legend: %w", err)
	}
	return withInput(c, *f.maze, func(in input) error {
		in.promptIfTyped("type the maze, with . for a free square, # for a blocked one, " +
			"N for the knight and * for a target")
		s.Maze, err = maze.Read(in.source(), s.Notation, legend, targets)
		if err == nil {
			s.Size, s.Blocked = s.Maze.Size, s.Maze.Blocked
		}
		return err
	})
}

func (f boardFlags) mazeTakesStdin() bool { return f.maze != nil && *f.maze == "-" }

// validateStdinIsFree refuses to read queries or sets from standard input after the maze has.
func (f boardFlags) validateStdinIsFree(s *scene.Scene) error {
	if f.mazeTakesStdin() {
		return boardError{s, cli.Usagef("the maze took standard input, and has no marks; " +
			"mark N and * in it, or give squares as arguments")}
	}
	return nil
}

// A boardError is about what stands on the board, as "no route" and "d4 is blocked" are.
type boardError struct {
	scene *scene.Scene
	error
}

func (e boardError) Unwrap() error { return e.error }

// withMazeReading adds to an error about the board how the maze was read, for the cause may be
// that it was drawn to another legend. It returns any other error as it is.
func withMazeReading(err error) error {
	var about boardError
	if !errors.As(err, &about) || about.scene.Maze == nil || about.scene.Maze.Reading == "" {
		return err
	}
	return fmt.Errorf("%w; the maze was read as %s, and --legend gives its characters other meanings",
		err, about.scene.Maze.Reading)
}
