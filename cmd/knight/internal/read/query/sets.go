package query

import (
	"slices"

	"github.com/knight/knight/cmd/knight/internal/read/header"
	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/notation"
	"github.com/knight/knight/internal/text/scan"
	"github.com/knight/knight/table/grid"
)

// A BadSet is an error in one set of squares.
type BadSet struct{ Err error }

func (e BadSet) Error() string { return e.Err.Error() }

// maxSet is where a set is cut off, so that a long line costs no more than its
// reading. It is more than any tour takes, so what is left is still refused.
const maxSet = 100

// Sets reads one set of squares a line, and hands each to solve before it reads
// on: in the order of the line, with each square once. A BadSet from solve makes
// the line a bad one. Any other error from solve or from a read ends the reading, and
// comes back as it is.
func (r *Reader) Sets(src *source.Source, solve func([]grid.Point) error) error {
	if err := r.start(src); err != nil {
		return err
	}
	s := &r.scanner
	found, err := r.skipToSets()
	sets, largest := 0, 0
	for err == nil && (s.InLine() || s.NextLine()) {
		if set, fault := r.readSet(); fault != nil {
			if sets == 0 && r.badLines == 0 {
				fault = source.WithTitleHint(fault)
			}
			err = r.report(s.Line(), fault)
		} else if len(set) > 0 && s.Err() == nil {
			sets++
			largest = max(largest, len(set))
			err = solve(set)
		}
		if bad, ok := err.(BadSet); ok {
			err = r.report(s.Line(), bad.Err)
		}
		if err == nil {
			s.EndLine()
		}
	}
	if err != nil {
		return err
	}
	switch err := r.scanError(); {
	case err != nil:
		return err
	case sets > 1 && largest == 1:
		return src.Errorf(0, "each line holds one square, so each was a set of its own; "+
			"the squares of one set go on one line")
	case found:
		return nil
	}
	return r.refuseTitlesAlone("sets of squares")
}

// skipToSets skips the titles, and reports whether a set, good or bad, follows them.
func (r *Reader) skipToSets() (found bool, err error) {
	defer r.src.EndNotes()
	for s := &r.scanner; s.NextLine(); {
		isSet := shape.IsSquares(r.Notation, shape.CutComment(s.PeekLine()))
		if isSet && header.IsMadeUp(s.PeekLine()) {
			return true, r.report(s.Line(), header.ErrMadeUp)
		}
		if fault := r.headers.CheckAxesOfList(s.PeekLine()); fault != nil {
			return true, r.report(s.Line(), fault)
		}
		if isSet || r.refuseErrorValueInSet() != nil { // "Nf3" alone would pass for a title
			return true, nil
		}
		switch skipped, fault := r.skipTitle(); {
		case fault != nil:
			return true, r.report(s.Line(), source.WithTitleHint(fault))
		case !skipped:
			return true, nil
		}
	}
	return false, nil
}

func (r *Reader) readSet() (set []grid.Point, err error) {
	if err := r.refuseErrorValueInSet(); err != nil {
		return nil, err
	}
	p := notation.NewParser(r.Notation)
	for w := new(scan.Word); r.scanner.Word(w); {
		squares, err := p.Add(w)
		if err != nil {
			return nil, err
		}
		for _, square := range squares {
			if len(set) < maxSet && !slices.Contains(set, square) {
				set = append(set, square)
			}
		}
	}
	return set, p.End()
}
