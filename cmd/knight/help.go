package main

func helpFor(subcommand string) string {
	switch subcommand {
	case "path":
		return pathHelp
	case "map":
		return mapHelp
	case "tour":
		return tourHelp
	}
	return mainHelp
}

const mainHelp = `Knight tells how many knight moves lie between two squares, and by which way.

Usage:
  knight FROM TO          answer one query
  knight [FILE...]        answer the queries in files or on standard input (-)
  knight path FROM TO     show a shortest route
  knight map FROM         show the distance to every square
  knight tour SQUARE...   show the shortest closed tour through some squares

The input holds two squares a line, with or without a count before them.
Each subcommand has its own --help.

Flags:
  --format F     text (default), number or json
  --keep-going   report each bad line and answer the rest
  --help         show this text
  --version      show the version

Examples:
  knight a1 h8
  knight --format number e2e4
  echo "e2 e4" | knight --format json
  knight --keep-going queries.txt

Exit status: 0 for success; 1 for bad input, a failed read or write, or no
route; 2 for a wrong call.
`

const pathHelp = `Show a shortest route between two squares, always the same one.

Usage:
  knight path FROM TO [flags]

Flags:
  --all          list every shortest route
  --count        count the shortest routes
  --avoid LIST   squares that the knight may not land on
  --format F     text (default), number, json, board or svg;
                 with --all or --count, text or json

If there is no route, the exit status is 1.

Examples:
  knight path a1 h8
  knight path a1 h8 --count
  knight path g1 e5 --avoid f3,d3 --all
  knight path a1 h8 --format svg > route.svg
`

const mapHelp = `Show the number of moves from one square to every other.

Usage:
  knight map FROM [flags]

Flags:
  --avoid LIST   squares that the knight may not land on
  --format F     text (default; board is the same), json or svg

On the board, x is a blocked square and - one that cannot be reached.

Examples:
  knight map e4
  knight map h8 --avoid b3,c2
  knight map g1 --format svg > map.svg
`

const tourHelp = `Show the shortest closed tour that lands on each listed square exactly once.
It starts and ends on the first. Other squares may be used any number of times.

Usage:
  knight tour SQUARE... [flags]
  knight tour [flags]             read one set a line from standard input

Flags:
  --revisit      let the knight land on a listed square more than once
  --timeout T    the time for each set (default 10s; 0 does not search)
  --format F     text (default), number, json, board, or svg for one set
  --keep-going   report each bad line of the input and solve the rest

A time-out or Ctrl-C gives the best tour so far, marked "not proven shortest".

Examples:
  knight tour a1 h1 h8 a8
  knight tour a1 b3 c5 --revisit --format board
  knight tour --format number < sets.txt
`
