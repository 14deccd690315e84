package matrix

import (
	"fmt"
	"strings"
	"testing"

	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/rect"
)

func TestRead(t *testing.T) {
	for in, want := range map[string]string{
		"A tour\n1 . x\n-1 -- 2":    "&{3x2 [1 -1 -1 -1 -1 2]}",
		"[[1,-1,-1],[-1,-1,2]]":     "&{3x2 [1 -1 -1 -1 -1 2]}",
		"1 4 7\n6 2":                "in:2: the row has 2 cells",
		strings.Repeat(". ", 1e6+1): "in:1: a matrix may have at most 1,000,000 cells",
	} {
		t.Run(fmt.Sprintf("%.40q", in), func(t *testing.T) {
			m, err := Read(&source.Source{Name: "in", In: strings.NewReader(in), Note: func(string) {}}, rect.Rect{})
			if fmt.Sprint(m) != want && !strings.HasPrefix(fmt.Sprint(err), want) {
				t.Errorf("got %v, %v", m, err)
			}
		})
	}
}
