package main

import (
	"github.com/knight/knight/cmd/knight/internal/console"
	"github.com/knight/knight/cmd/knight/internal/read/matrix"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/cmd/knight/internal/scene"
	"github.com/knight/knight/cmd/knight/internal/verdict"
	"github.com/knight/knight/internal/rect"
)

// This file holds check --matrix.

func (cmd *checkCommand) checkMatrix(c *console.Console, in input) error {
	s, m, err := cmd.readMatrix(c, in)
	if err != nil {
		return err
	}
	squares, fault, err := verdict.Rules{Scene: s, Full: cmd.full}.CheckMatrix(m)
	if err != nil {
		return &source.Error{Name: in.name, Err: err}
	}
	return cmd.print(c, s, squares, fault)
}

// readMatrix returns a matrix with its board, whose size it gives unless the flags do.
func (cmd *checkCommand) readMatrix(c *console.Console, in input) (*scene.Scene, *matrix.Matrix, error) {
	flags := cmd.boardFlags
	read := func(size rect.Rect) (*matrix.Matrix, error) {
		in.promptIfTyped("type the matrix, a row on each line")
		return matrix.Read(in.source(), size)
	}
	if flags.hasSize || flags.maze != nil {
		s, err := cmd.matrixScene(c)
		if err != nil {
			return nil, nil, err
		}
		if !s.Size.Searchable() {
			return nil, nil, tooLargeToSearch("--matrix")
		}
		m, err := read(s.Size)
		return s, m, err
	}
	m, err := read(rect.Rect{})
	if err != nil {
		return nil, nil, err
	}
	flags.notation.Size = m.Size
	s, err := cmd.matrixScene(c)
	return s, m, err
}

// matrixScene needs no --origin on a large board, as long as no square is read: then the
// origin cannot change the verdict.
func (cmd *checkCommand) matrixScene(c *console.Console) (*scene.Scene, error) {
	flags := cmd.boardFlags
	if !flags.hasOrigin && !flags.notation.HasNames() && flags.notation.Size.Searchable() && flags.avoid == nil {
		c.Warn("note: squares are written x,y, counted from 0; --origin 1 counts from 1")
		flags.hasOrigin = true
	}
	return flags.scene(c, cmd.targetUse())
}
