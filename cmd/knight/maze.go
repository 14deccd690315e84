package main

import (
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/drawing"
	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
)

// readMaze makes a scene the maze of the flags.
func (f *boardFlags) readMaze(c *console.Console, s *scene.Scene) error {
	legend, err := drawing.ParseLegend(f.legend.Values()...)
	if err != nil {
		return cli.Usagef("--legend: %w", err)
	}
	legend.RefusesStar = f.passesOverTargets
	return withSource(c, *f.maze, func(in source) error {
		in.promptIfTyped("type the maze, with . for a free square, # for a blocked one, N for the knight and * for a target")
		s.Maze, err = drawing.ReadMaze(&input.Reader{Notation: s.Notation, Note: c.Warn}, in.name, in, legend)
		if err == nil {
			s.Size, s.Blocked = s.Maze.Size, s.Maze.Blocked
		}
		return err
	})
}

// checkStdinIsFree refuses to read queries or sets from standard input after the maze has.
func (f *boardFlags) checkStdinIsFree(s *scene.Scene) error {
	if f.maze != nil && *f.maze == "-" {
		return s.WithReading(cli.Usagef("the maze took standard input, and has no marks; mark N and * in it, or give squares as arguments"))
	}
	return nil
}
