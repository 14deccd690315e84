package main

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/internal/route"
)

// A language is one kind of output.
type language struct {
	name    string   // the value of -format
	endings []string // of its files
	flags   []string // those of the optional flags that add something in it
	// checkName returns what -name must be, if the spec's name will not do.
	checkName func(spec) (want string)
	render    func(*table) ([]byte, error)
}

// languages holds the default first.
var languages = []*language{
	{"go", []string{".go"}, []string{"package", "name", "rings", "api"}, checkGoName, renderGo},
	{"c", []string{".h", ".hh", ".hpp", ".hxx", ".c", ".cc", ".cpp", ".cxx"}, []string{"name", "rings", "api"}, checkCName, renderC},
	{"json", []string{".json"}, nil, nil, renderJSON},
}

func (l *language) takes(flag string) bool { return slices.Contains(l.flags, flag) }

// languageOf returns the language that a file's ending stands for, or nil.
func languageOf(file string) *language {
	for _, l := range languages {
		if slices.Contains(l.endings, strings.ToLower(filepath.Ext(file))) {
			return l
		}
	}
	return nil
}

// joinRow returns a row of distances as text, with noRoute where there is none.
func joinRow(row []int, separator, noRoute string) string {
	cells := make([]string, len(row))
	for i, moves := range row {
		if moves == route.None {
			cells[i] = noRoute
		} else {
			cells[i] = strconv.Itoa(moves)
		}
	}
	return strings.Join(cells, separator)
}
