package main

import (
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/input"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/internal/cli"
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
