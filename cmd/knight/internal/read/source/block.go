package source

// A Block is the lines from the first row to the last, by their numbers.
type Block struct {
	First, last int // 0 if there is no row
	Rows        int
}

// Add takes the line of the next row.
func (b *Block) Add(number int) {
	if b.Rows == 0 {
		b.First = number
	}
	b.last = number
	b.Rows++
}

// Contains reports whether a line lies within the block.
func (b Block) Contains(number int) bool { return b.First <= number && number <= b.last }

// NameOfText returns what a note calls a line of text outside the block.
func (b Block) NameOfText(number int) string {
	if number < b.First {
		return "title"
	}
	return "text"
}

// A LineSpacing watches how far apart the rows are. Where that changes, another drawing may start.
type LineSpacing struct{ last, apart int }

// Add takes the line of the next row, and reports whether it is as far from the last as the others are.
func (s *LineSpacing) Add(number int) (isEven bool) {
	last := s.last
	s.last = number
	if last == 0 {
		return true
	}
	if s.apart == 0 {
		s.apart = number - last
	}
	return number-last == s.apart
}
