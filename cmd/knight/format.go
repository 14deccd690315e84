package main

import (
	"flag"
	"slices"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/draw"
)

// A format is a value of --format.
type format string

const (
	formatText   format = "text"
	formatNumber format = "number"
	formatJSON   format = "json"
	formatBoard  format = "board"
	formatSVG    format = "svg"
)

func (f *format) define(flags *flag.FlagSet) {
	flags.StringVar((*string)(f), "format", string(formatText), "a format such as json")
}

// check refuses any format but those that a use of the command allows.
func (f format) check(use string, allowed ...format) error {
	if !slices.Contains(allowed, f) {
		return cli.BadValue("--format for "+use, string(f), cli.OneOf(allowed...))
	}
	return nil
}

func (f format) isDiagram() bool { return f == formatBoard || f == formatSVG }

const diagramHelp = `  --flip         put Black at the bottom of a board or picture
  --puzzle       draw the task and not its answer
`

// diagramFlags say how to draw a route.
type diagramFlags struct{ flip, puzzle bool }

func (d *diagramFlags) define(flags *flag.FlagSet) {
	cli.Switch(flags, &d.flip, "flip")
	cli.Switch(flags, &d.puzzle, "puzzle")
}

func (d diagramFlags) check(f format) error {
	if (d.flip || d.puzzle) && !f.isDiagram() {
		return cli.Usagef("--flip and --puzzle go only with --format board or svg")
	}
	return nil
}

func (d diagramFlags) print(c *console, diagram *draw.Diagram, title string, f format) error {
	diagram.Title, diagram.Flip = title, d.flip
	if d.puzzle {
		diagram.HideAnswer()
	}
	if f == formatSVG {
		return c.print(diagram.SVG())
	}
	return c.print(diagram.Text(wantsColour(c.stdout)))
}
