package main

import (
	"bytes"
	"go/doc"
	"go/token"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/knight/knight/internal/route"
)

func isPackageName(s string) bool { return token.IsIdentifier(s) && s != "_" }

func checkGoName(s spec) (want string) {
	switch {
	case !isPackageName(s.name) || s.name == "init" || s.name == "main" || doc.IsPredeclared(s.name):
		return "an identifier such as distance that has no meaning of its own in Go"
	case s.api && slices.Contains(goAPINames, s.name):
		return "an identifier such as distance that -api does not use itself"
	}
	return ""
}

func renderGo(t *table) ([]byte, error) {
	f := jen.NewFile(t.pkg)
	f.HeaderComment(t.generatedMark())
	if t.api {
		addGoAPI(f, t)
	}
	if t.hasUnreachable() {
		f.Comment(t.name + "Unreachable " + unreachableDoc)
		f.Const().Id(t.name + "Unreachable").Op("=").Lit(unreachable)
	}
	comment(f, t.tableDoc()...)
	addGoArray(f, t, t.name, t.Squares(), jen.Uint8(), func(from, to int) jen.Code {
		if t.distance[from][to] == route.None {
			return jen.Lit(unreachable)
		}
		return jen.Lit(t.distance[from][to])
	})
	if t.rings {
		f.Line()
		comment(f, t.ringsDoc(t.name+"Rings")...)
		addGoArray(f, t, t.name+"Rings", t.greatest+1, jen.Uint64(), func(from, moves int) jen.Code {
			return jen.Id(t.ring(from, moves))
		})
	}
	var out bytes.Buffer
	err := f.Render(&out)
	return out.Bytes(), err
}

// addGoArray declares an array with a line for each square.
func addGoArray(f *jen.File, t *table, name string, columns int, element jen.Code, cell func(row, column int) jen.Code) {
	rowALine := jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}
	f.Var().Id(name).Op("=").Index(jen.Lit(t.Squares())).Index(jen.Lit(columns)).Add(element).CustomFunc(rowALine, func(rows *jen.Group) {
		for row := range t.Squares() {
			rows.Comment(t.rowComment(row)).ValuesFunc(func(cells *jen.Group) {
				for column := range columns {
					cells.Add(cell(row, column))
				}
			})
		}
	})
}

func comment(f *jen.File, lines ...string) {
	for _, line := range lines {
		f.Comment(line)
	}
}
