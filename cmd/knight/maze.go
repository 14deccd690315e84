package main

import (
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/read/maze"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
)

// readMaze makes a scene the maze of the flags.
func (f *boardFlags) readMaze(c *console.Console, s *scene.Scene) error {
	legend, err := maze.ParseLegend(f.legend.Values()...)
	if err != nil {
		return cli.Usagef("--legend: %w", err)
	}
	legend.RefusesStar = f.passesOverTargets
	return withInput(c, *f.maze, func(in input) error {
		in.promptIfTyped("type the maze, with . for a free square, # for a blocked one, " +
			"N for the knight and * for a target")
		s.Maze, err = maze.Read(in.source(), s.Notation, legend)
		if err == nil {
			s.Size, s.Blocked = s.Maze.Size, s.Maze.Blocked
		}
		return err
	})
}

// validateStdinIsFree refuses to read queries or sets from standard input after the maze has.
func (f *boardFlags) validateStdinIsFree(s *scene.Scene) error {
	if f.maze != nil && *f.maze == "-" {
		return s.WithReading(cli.Usagef("the maze took standard input, and has no marks; mark N and * in it, or give squares as arguments"))
	}
	return nil
}
