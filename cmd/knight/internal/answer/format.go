package answer

// A Format is a value of --format.
type Format string

// The formats. Package draw writes the last two, and a Writer the others.
const (
	Text   Format = "text"
	Number Format = "number"
	JSON   Format = "json"
	Matrix Format = "matrix"
	Board  Format = "board"
	SVG    Format = "svg"
)

// IsDiagram reports whether the format shows a board, as text or as a picture.
func (f Format) IsDiagram() bool { return f == Board || f == SVG }
