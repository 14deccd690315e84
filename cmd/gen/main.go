// Gen writes the number of moves between every two squares of a board as a
// table in Go, C or JSON. It is made for go generate:
//
//	//go:generate go tool gen -board 10x8 -api -o board_gen.go
//
// Run gen -help for its flags.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

const help = `Gen writes the number of moves between every two squares as a table.

Usage:
  gen [flags]

Flags:
  -board WxH     files by ranks, from 1x1 to 26x26 (default 8x8)
  -leaper PIECE  its leap, such as 1,2 (the default), or its name: wazir, ferz,
                 dabbaba, knight, alfil, camel, zebra, giraffe or king;
                 0,1+1,1 or knight+camel may make either leap
  -avoid LIST    squares that it may not stand on, such as d4,j10;
                 a4-h4 or c3:f6 is a rectangle
  -format F      go, c or json (default: by the ending of -o, or else go)
  -package P     the Go package (default: the one in the folder of -o,
                 or else the one that go generate runs in, or else main)
  -name NAME     the table's name in Go or C (default distance)
  -api           add the board's size, squares and routes, in Go or C
  -rings         add the squares at each distance as bitboards, in Go or C,
                 on a board of up to 64 squares
  -o FILE        write FILE instead of printing (- prints); a file that gen
                 did not write is never replaced
  -check         write nothing; exit 1 if FILE is stale or missing

The table is NAME[from][to]. A square's index is rank*width + file, from 0.
255 (null in JSON) means that there is no way.

Examples:
  gen -board 10x8 -api -o board_gen.go
  gen -leaper king -name king -rings -o king.h
  gen -board 14x14 -avoid d4,j10 -format json
`

func main() {
	os.Exit(cli.Exit("gen", run(os.Args[1:], cli.Output{Writer: os.Stdout}, os.Stderr), os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) error {
	o, err := parseOptions(args)
	if err != nil {
		return err
	}
	if o.help {
		_, err := io.WriteString(stdout, help)
		return err
	}
	t, err := o.search()
	if err != nil {
		return cli.Usagef("-avoid makes too long a maze: %w", err)
	}
	content, err := o.language.render(t) // all of it, so that nothing is written before all is well
	if err != nil {
		return err
	}
	if o.output == "" {
		_, err := stdout.Write(content)
		return err
	}
	if err := update(o, content); err != nil {
		return fmt.Errorf("%s: %w", quote.File(o.output), cli.Cause(err))
	}
	if o.lacksEnding {
		fmt.Fprintf(stderr, "gen: %s: note: this file holds Go; for another language, use -format json\n",
			quote.File(o.output))
	}
	return nil
}
