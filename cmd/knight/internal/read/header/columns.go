package header

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/internal/text/scan"
)

// Columns says where the rows of a table hold their query.
type Columns struct {
	scan.Dialect
	Width    int      // how many cells the header has
	MinWidth int      // how many a row must have, for it may lack its notes
	At       []int    // the columns of from and to, or of x1, y1, x2 and y2
	Headings []string // of each of those

	AllowsAnyLayout bool // plain queries mean the same, as under "x1,y1,x2,y2"
	HasRowNames     bool // the first column has no heading; Width and At count it

	axisOrder string // "xy", or "yx" if the rows come first; "" unless the headings name the axes
}

// isPlain reports whether there are no other columns, and these are in order.
func (c *Columns) isPlain() bool { return c.Width == len(c.At) && slices.IsSorted(c.At) }

// skipRowNames makes room for a first column that has no heading.
func (c *Columns) skipRowNames() {
	c.HasRowNames = true
	c.Width++
	for i := range c.At {
		c.At[i]++
	}
}

// String says where the columns are, as in `"from" in column 2 and "to" in column 3`.
func (c *Columns) String() string {
	var parts []string
	for i, name := range c.Headings {
		parts = append(parts, fmt.Sprintf("%q in column %d", name, c.At[i]+1))
	}
	last := len(parts) - 1
	text := strings.Join(parts[:last], ", ") + " and " + parts[last]
	if c.HasRowNames {
		text += ", after the rows' names"
	}
	return text
}
