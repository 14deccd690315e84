package header

// This file catches headings that leave in doubt which number of a square is x.

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
)

const (
	errRowsFirst source.Doubt = "the rows come before the columns, and on this board it matters which is x; " +
		"write the header y1,x1,y2,x2 if the first number is the row, or x1,y1,x2,y2 if it is the column"
	errAxesOutOfOrder source.Doubt = "the headings are not in the order x, y, x, y, " +
		"and it is not known which is the start; name each column, as in x1,x2,y1,y2 or x1,y1,x2,y2"
	errNoQuery source.Doubt = "the headings do not have x and y where a query has them, " +
		"so the rows may be no queries; call the columns of a query x1, y1, x2 and y2, or take a title out"
	errOffsets source.Doubt = "the last two columns may be the end, or its offsets from the start; " +
		"write the header x1,y1,x2,y2 for an end, and add offsets to the start first"
)

// CheckAxesOfList is for a title above sets or a route, which have no named columns. It refuses
// one that has another order of the axes than x, y.
func (r *Rules) CheckAxesOfList(title []byte) error {
	if !r.Notation.Coordinates || len(title) > 1000 {
		return nil
	}
	for _, separator := range []byte(separators) {
		cells := bytes.Split(bytes.TrimSpace(title), []byte{separator})
		headings := parseHeadings(cells, separator)
		order := cmp.Or(axisOrder(headings), firstAxes(title))
		if r.checkAxisOrder(order) != nil || separator != ' ' && checkFourHeadings(headings) != nil {
			return source.Doubtf("the headings do not have x before y in each square, " +
				"and named columns are not read here; " +
				"write each square as x,y, and take this line out")
		}
	}
	return nil
}

// axisPairs holds the words for the two axes, x first.
var axisPairs = [...][2]string{{"x", "y"}, {"column", "row"}, {"col", "row"}, {"file", "rank"}, {"c", "r"}, {"j", "i"}}

// IsAxis reports whether a word names an axis, as x and Row do.
func IsAxis(word []byte) bool { return slices.Contains(axisWords, strings.ToLower(string(word))) }

func isRowAxis(word string) bool {
	for _, pair := range axisPairs {
		if word == pair[1] {
			return true
		}
	}
	return false
}

// checkAxes refuses headings whose order of the axes is in doubt. found may be nil.
func (c candidate) checkAxes(found *Columns) error {
	if !c.rules.Notation.Coordinates {
		return nil
	}
	var order string
	if found != nil && found.axisOrder != "" {
		order = found.axisOrder
	} else {
		if err := checkFourHeadings(c.headings); err != nil && shape.CountNumbers(c.nextRow().text) >= 4 {
			return err
		}
		order = axisOrder(c.headings)
	}
	err := c.rules.checkAxisOrder(order)
	if err != nil && c.inComment && !c.nextRow().hasData { // a real header may follow
		return nil
	}
	return err
}

// checkFourHeadings refuses four unknown headings that show their columns to be no query.
func checkFourHeadings(headings []heading) error {
	var names []string
	for _, h := range headings {
		if name := strings.Join(splitWords(strings.Replace(h.text, "delta", "d", 1)), ""); name != "" {
			names = append(names, name)
		}
	}
	switch {
	case len(names) != 4:
		return nil
	case names[2] == "d"+names[0] && names[3] == "d"+names[1]: // x,y,dx,dy
		return errOffsets
	case axisOrder(headings) != "": // y,x,next_y,next_x
		return nil
	case names[0] == "y", names[1] == "x", names[2] == "y", names[3] == "x": // id,x,y,moves
		return errNoQuery
	}
	return nil
}

// checkAxisOrder refuses an order such as "xxyy", and "yxyx" where it matters.
func (r *Rules) checkAxisOrder(order string) error {
	switch {
	case strings.ReplaceAll(order, "xy", "") == "":
		return nil
	case strings.ReplaceAll(order, "yx", "") != "":
		return errAxesOutOfOrder
	case r.isSymmetric():
		return nil
	}
	return errRowsFirst
}

// axisOrder returns the order of the axes that unknown headings show by their letters:
// "xyxy" for sx,sy,tx,ty and "yyxx" for row_a,row_b,col_a,col_b. It returns "" if they show none.
func axisOrder(headings []heading) string {
	var texts, stems []string
	for _, h := range headings {
		if text := strings.TrimLeft(h.text, "# "); text != "" {
			texts = append(texts, text)
			stems = append(stems, strings.TrimSuffix(strings.TrimSuffix(text, "_x"), "_y")) // pandas' merge adds these
		}
	}
	const mostHeadings = 32 // the work below is quadratic
	if len(texts) > mostHeadings {
		return ""
	}
	for _, names := range [][]string{stems, texts} {
		for _, pair := range axisPairs {
			order := ""
			for _, name := range names {
				if hasTwin(names, name, pair[0], pair[1]) {
					order += "x"
				} else if hasTwin(names, name, pair[1], pair[0]) {
					order += "y"
				}
			}
			if others := len(names) - len(order); others < len(order) && others <= 2 { // with more, it is a sentence
				return order
			}
		}
	}
	return ""
}

// firstAxes returns "yx" for a sentence such as "Moves as [row, col]", and else "".
func firstAxes(title []byte) string {
	words := splitWords(string(title))
	for i := 1; i < len(words); i++ {
		if slices.Contains(axisPairs[:], [2]string{words[i-1], words[i]}) {
			break
		}
		if slices.Contains(axisPairs[:], [2]string{words[i], words[i-1]}) {
			return "yx"
		}
	}
	return ""
}

// hasTwin reports whether changing one axis to the other turns a name into one of some
// names, as "next_x" turns into "next_y".
func hasTwin(names []string, name, axis, other string) bool {
	return strings.Contains(name, axis) && slices.ContainsFunc(names, func(twin string) bool {
		return strings.Contains(twin, other) && strings.Count(twin, axis) < strings.Count(name, axis) &&
			strings.ReplaceAll(twin, other, axis) == strings.ReplaceAll(name, other, axis)
	})
}

// isSymmetric reports whether swapping x and y changes no answer.
func (r *Rules) isSymmetric() bool {
	return !r.HasObstacles && r.Notation.Size.Width == r.Notation.Size.Height
}
