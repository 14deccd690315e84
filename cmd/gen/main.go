// Gen writes the number of moves between every two squares of a board as a
// table in Go, C or JSON. It is made for go generate:
//
//	//go:generate go tool gen -board 10x8 -o distance_gen.go
//
// Run gen -help for its flags.
package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/knight/knight/internal/cli"
)

const help = `Gen writes the number of moves between every two squares as a table.

Usage:
  gen [flags]

Flags:
  -board WxH     files by ranks, from 1x1 to 26x26 (default 8x8)
  -leaper M,N    the piece's leap (default 1,2, the knight)
  -avoid LIST    squares that it may not stand on, such as d4,j10
  -format F      go, c or json (default: by the ending of -o, or else go)
  -package P     the Go package (default: the one that go generate runs in,
                 or else the one in the folder of -o, or else main)
  -name NAME     the table's name in Go or C (default distance)
  -o FILE        write FILE instead of printing
  -check         write nothing; exit 1 if FILE is stale or missing

The table is NAME[from][to]. A square's index is rank*width + file, from 0.
255 (null in JSON) means that there is no way.

Examples:
  gen -board 10x8 -o distance_gen.go
  gen -leaper 1,3 -name camel -o camel.h
  gen -board 14x14 -avoid d4,j10 -format json
`

func main() {
	os.Exit(cli.Exit("gen", run(os.Args[1:], cli.Output{Writer: os.Stdout}), os.Stderr))
}

func run(args []string, stdout io.Writer) error {
	o, err := parseOptions(args)
	if err != nil {
		return err
	}
	if o.help {
		_, err := io.WriteString(stdout, help)
		return err
	}
	content, err := render(o)
	switch {
	case err != nil:
		return err
	case o.output == "":
		_, err := stdout.Write(content)
		return err
	}
	return update(o, content)
}

// render returns the whole output, so that nothing is written before all is well.
func render(o options) ([]byte, error) {
	table, err := o.board.Table()
	if err != nil {
		return nil, cli.WrongCall("-avoid makes too long a maze: %v", err)
	}
	switch o.format {
	case "c":
		return renderC(o, table), nil
	case "json":
		return renderJSON(o, table), nil
	}
	return renderGo(o, table)
}

// mendingCommand returns a shell command that writes the file which o names.
func mendingCommand(o options) string {
	program := shellWord(os.Args[0])
	if strings.Contains(program, "go-build") { // go run and go tool start gen from a folder of theirs
		program = "go run github.com/knight/knight/cmd/gen"
	}
	return fmt.Sprintf("%s %s -o %s", program, o.flags(), shellWord(o.output))
}

func shellWord(s string) string {
	if strings.Trim(filepath.ToSlash(s), asciiWord+"-./:") == "" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}
