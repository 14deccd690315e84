package input

import (
	"slices"

	"github.com/knight/knight/table"
)

// Sets reads one set of squares a line, and hands each to solve before it reads
// on: in the order of the line, with each square once. An error from solve or
// from In ends the reading, and comes back as it is.
func (r Reader) Sets(solve func([]table.Square) error) error {
	p := newParser(r)
	for p.nextLine() {
		p.keep = !p.started
		set, wrong := p.readSet()
		if err := p.endLine(p.line, wrong); err != nil {
			return err
		}
		if len(set) > 0 && p.failure() == nil {
			if err := solve(set); err != nil {
				return err
			}
		}
	}
	return p.finish("sets of squares", p.started)
}

func (p *parser) readSet() (set []table.Square, err error) {
	for p.next() {
		squares, err := AppendSquares(make([]table.Square, 0, 2), p.word)
		if err != nil && !p.started && p.isTitle() {
			p.noteTitle()
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		p.started = true
		for _, square := range squares {
			if !slices.Contains(set, square) {
				set = append(set, square)
			}
		}
	}
	return set, nil
}
