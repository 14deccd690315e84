package main

import (
	"fmt"

	"github.com/dave/jennifer/jen"
)

// goAPINames holds what -api declares or imports, and the variables that would
// hide the table from Distance.
var goAPINames = []string{
	"Width", "Height", "Square", "NewSquare", "ParseSquare", "Distance", "Path",
	"errors", "strconv", "from", "to", "moves", "ok",
}

// addGoAPI declares a package like table for the board.
func addGoAPI(f *jen.File, t *table) {
	comment(f, "Width and Height are the board's numbers of files and ranks.")
	f.Const().List(jen.Id("Width"), jen.Id("Height")).Op("=").List(jen.Lit(t.Width), jen.Lit(t.Height))
	for _, add := range []func(*jen.File, *table){addSquare, addParseSquare, addSquareMethods, addDistance, addPath} {
		f.Line()
		add(f, t)
	}
	f.Line()
}

// offBoard is the first Square that is not Valid.
func offBoard() *jen.Statement { return jen.Id("Width").Op("*").Id("Height") }

// call is a call of a method with no arguments, such as s.File().
func call(receiver, method string) *jen.Statement { return jen.Id(receiver).Dot(method).Call() }

func addSquare(f *jen.File, _ *table) {
	comment(f, "A Square is a square of the board, numbered rank*Width + file.")
	f.Type().Id("Square").Uint16()
	f.Line()
	comment(f, "NewSquare returns the square on a file and a rank, each counted from 0.",
		"Off the board, the result is not Valid.")
	f.Func().Id("NewSquare").Params(jen.Id("file"), jen.Id("rank").Int()).Id("Square").Block(
		jen.If(jen.Uint().Call(jen.Id("file")).Op(">=").Id("Width").Op("||").Uint().Call(jen.Id("rank")).Op(">=").Id("Height")).Block(
			jen.Return(offBoard()),
		),
		jen.Return(jen.Id("Square").Call(jen.Id("rank").Op("*").Id("Width").Op("+").Id("file"))),
	)
}

func addParseSquare(f *jen.File, t *table) {
	byteAt := func(i int) *jen.Statement { return jen.Id("name").Index(jen.Lit(i)) }
	file := jen.Int().Call(byteAt(0).Op("|").Id("lowerCase")).Op("-").LitRune('a')
	comment(f, fmt.Sprintf("ParseSquare returns the square with a name from %s, in either case.", t.notation().Range()),
		"For any other text it returns an error and a square that is not Valid.")
	f.Func().Id("ParseSquare").Params(jen.Id("name").String()).Params(jen.Id("Square"), jen.Error()).Block(
		jen.If(jen.Len(jen.Id("name")).Op(">=").Lit(2).Op("&&").Add(byteAt(1)).Op(">=").LitRune('1')).Block(
			jen.Const().Id("lowerCase").Op("=").LitRune('a').Op("-").LitRune('A'),
			jen.List(jen.Id("rank"), jen.Err()).Op(":=").Qual("strconv", "Atoi").Call(jen.Id("name").Index(jen.Lit(1), jen.Empty())),
			jen.Id("s").Op(":=").Id("NewSquare").Call(file, jen.Id("rank").Op("-").Lit(1)),
			jen.If(jen.Err().Op("==").Nil().Op("&&").Add(call("s", "Valid"))).Block(jen.Return(jen.Id("s"), jen.Nil())),
		),
		jen.Return(offBoard(), jen.Qual("errors", "New").Call(
			jen.Qual("strconv", "Quote").Call(jen.Id("name")).Op("+").Lit(" is not a square ("+t.notation().Range()+")"))),
	)
}

func addSquareMethods(f *jen.File, _ *table) {
	itoa := func(n jen.Code) *jen.Statement { return jen.Qual("strconv", "Itoa").Call(n) }
	for _, m := range []struct {
		name, doc string
		result    jen.Code
		body      []jen.Code
	}{
		{"Valid", "reports whether s is on the board.", jen.Bool(),
			[]jen.Code{jen.Return(jen.Id("s").Op("<").Add(offBoard()))}},
		{"File", "returns the file of a Valid square, from 0 for a.", jen.Int(),
			[]jen.Code{jen.Return(jen.Int().Call(jen.Id("s").Op("%").Id("Width")))}},
		{"Rank", "returns the rank of a Valid square, from 0 for the first.", jen.Int(),
			[]jen.Code{jen.Return(jen.Int().Call(jen.Id("s").Op("/").Id("Width")))}},
		{"String", `returns the square's name, such as "a1", or its number if it is not Valid.`, jen.String(), []jen.Code{
			jen.If(jen.Op("!").Add(call("s", "Valid"))).Block(
				jen.Return(jen.Lit("Square(").Op("+").Add(itoa(jen.Int().Call(jen.Id("s")))).Op("+").Lit(")")),
			),
			jen.Return(jen.String().Call(jen.Rune().Call(jen.LitRune('a').Op("+").Add(call("s", "File")))).
				Op("+").Add(itoa(call("s", "Rank").Op("+").Lit(1)))),
		}},
	} {
		comment(f, m.name+" "+m.doc)
		f.Func().Params(jen.Id("s").Id("Square")).Id(m.name).Params().Add(m.result).Block(m.body...)
		f.Line()
	}
}

func addDistance(f *jen.File, t *table) {
	entry := jen.Int().Call(jen.Id(t.name).Index(jen.Id("from")).Index(jen.Id("to")))
	noRoute, body := "On this board ok is always true.", []jen.Code{jen.Return(entry, jen.True())}
	if t.hasUnreachable() {
		noRoute, body = "It returns 0 and false if there is no route.", []jen.Code{
			jen.Id("moves").Op("=").Add(entry),
			jen.If(jen.Id("moves").Op("==").Id(t.name + "Unreachable")).Block(jen.Return(jen.Lit(0), jen.False())),
			jen.Return(jen.Id("moves"), jen.True()),
		}
	}
	comment(f, "Distance returns the least number of moves between two squares, in one array",
		"index. "+noRoute, "It panics if a square is not Valid.")
	f.Func().Id("Distance").Params(jen.Id("from"), jen.Id("to").Id("Square")).Params(jen.Id("moves").Int(), jen.Id("ok").Bool()).Block(body...)
}

func addPath(f *jen.File, t *table) {
	distance := func(moves, from string) *jen.Statement {
		return jen.List(jen.Id(moves), jen.Id("ok")).Op(":=").Id("Distance").Call(jen.Id(from), jen.Id("to"))
	}
	leaps := jen.Index(jen.Op("...")).Index(jen.Lit(2)).Int().ValuesFunc(func(g *jen.Group) {
		for _, leap := range t.leaps() {
			g.Values(jen.Lit(leap[0]), jen.Lit(leap[1]))
		}
	})
	comment(f, "Path returns a shortest route, both ends included, or nil if there is none.",
		"Of several, it is the one that always steps to the lowest rank, then the",
		"lowest file. It panics if a square is not Valid.")
	f.Func().Id("Path").Params(jen.Id("from"), jen.Id("to").Id("Square")).Index().Id("Square").Block(
		distance("moves", "from"),
		jen.If(jen.Op("!").Id("ok")).Block(jen.Return(jen.Nil())),
		jen.Id("leaps").Op(":=").Add(leaps),
		jen.Id("path").Op(":=").Append(jen.Make(jen.Index().Id("Square"), jen.Lit(0), jen.Id("moves").Op("+").Lit(1)), jen.Id("from")),
		jen.For(jen.Id("at").Op(":=").Id("from"), jen.Id("moves").Op(">").Lit(0), jen.Id("moves").Op("--")).Block(
			jen.For(jen.List(jen.Id("_"), jen.Id("leap")).Op(":=").Range().Id("leaps")).Block(
				jen.Id("next").Op(":=").Id("NewSquare").Call(
					call("at", "File").Op("+").Id("leap").Index(jen.Lit(0)),
					call("at", "Rank").Op("+").Id("leap").Index(jen.Lit(1)),
				),
				jen.If(jen.Op("!").Add(call("next", "Valid"))).Block(jen.Continue()),
				jen.If(distance("left", "next"), jen.Id("ok").Op("&&").Id("left").Op("==").Id("moves").Op("-").Lit(1)).Block(
					jen.List(jen.Id("path"), jen.Id("at")).Op("=").List(jen.Append(jen.Id("path"), jen.Id("next")), jen.Id("next")),
					jen.Break(),
				),
			),
		),
		jen.Return(jen.Id("path")),
	)
}
