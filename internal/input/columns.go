package input

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/knight/knight/table"
)

// columns is a table whose header names the columns "from" and "to".
type columns struct {
	row
	from, to, width int
	text            bytes.Reader
	csv             *csv.Reader
}

// cells splits the row that has been gathered.
func (c *columns) cells() ([]string, error) {
	if c.csv == nil {
		c.csv = csv.NewReader(&c.text)
		c.csv.Comma, c.csv.FieldsPerRecord, c.csv.ReuseRecord = c.comma, -1, true
	}
	// A stray quote within a line does no harm. Across lines it could swallow rows.
	c.csv.LazyQuotes = !bytes.ContainsRune(c.bytes, '\n')
	c.text.Reset(c.bytes)
	cells, err := c.csv.Read()
	if err != nil {
		c.csv = nil // it may hold the rest of this row
		return nil, errors.Unwrap(err)
	}
	for i, cell := range cells {
		cells[i] = trimCell(cell)
	}
	return cells, nil
}

// readHeader reports whether the kept line names the columns, and takes them if so.
func (p *queryParser) readHeader() (bool, error) {
	for _, comma := range ",;\t| " {
		c := &columns{row: row{comma: comma}}
		if !c.set(p.keptLine()) {
			continue
		}
		cells, _ := c.cells() // a line that is not CSV has no cells, and names nothing
		for i, cell := range cells {
			cells[i] = strings.ToLower(cell)
		}
		c.from, c.to, c.width = slices.Index(cells, "from"), slices.Index(cells, "to"), len(cells)
		switch {
		case c.from < 0 || c.to < 0, c.from+1 < c.width && isSquare(cells[c.from+1]):
			continue
		case comma == ' ' && c.to != c.from+1 && c.from != c.to+1:
			continue // a sentence: "moves from here to there"
		case slices.Contains(cells[c.from+1:], "from") || slices.Contains(cells[c.to+1:], "to"):
			return true, errors.New(`the header names the column "from" or "to" twice`)
		case comma == ' ' && c.width == 2 && c.from == 0:
			return false, nil // plain queries follow, with whatever separator
		}
		p.columns = c
		p.note(fmt.Sprintf(`the header puts "from" in column %d and "to" in column %d`, c.from+1, c.to+1))
		return true, nil
	}
	return false, nil
}

// readRow answers the query of the next row.
func (p *queryParser) readRow() error {
	c := p.columns
	if err := c.read(&p.source); err != nil || len(c.bytes) == 0 {
		return err
	}
	cells, err := c.cells()
	if err != nil || !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
		return err
	}
	from, err := squareIn(cells, c.from, "from")
	if err != nil {
		return err
	}
	to, err := squareIn(cells, c.to, "to")
	if err != nil {
		return err
	}
	for i, cell := range cells {
		if len(cells) > c.width && i != c.from && i != c.to && isSquare(cell) {
			return fmt.Errorf("the row has %d cells and the header %d, so %s may belong to a query", len(cells), c.width, cell)
		}
	}
	p.emit(from, to)
	return nil
}

func squareIn(cells []string, column int, name string) (table.Square, error) {
	if column >= len(cells) || cells[column] == "" {
		return 0, fmt.Errorf("the row has no square in the column %q", name)
	}
	return table.ParseSquare(cells[column])
}

func isSquare(cell string) bool {
	_, err := table.ParseSquare(cell)
	return err == nil
}

// trimCell drops the separators around a cell's text, and a comment after it.
func trimCell(cell string) string {
	start, stop := -1, 0
	for i := 0; i < len(cell) && (cell[i] != '#' || start < 0); {
		c, size := firstChar([]byte(cell[i:min(i+4, len(cell))]))
		if !isSeparator(c) {
			if stop = i + size; start < 0 {
				start = i
			}
		}
		i += size
	}
	return cell[max(start, 0):stop]
}
