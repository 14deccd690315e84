package maze

// A block is the lines from the first row to the last, by their numbers.
type block struct {
	first, last int // 0 if there is no row
	rows        int
}

// add takes the line of the next row.
func (b *block) add(number int) {
	if b.rows == 0 {
		b.first = number
	}
	b.last = number
	b.rows++
}

func (b block) contains(number int) bool { return b.first <= number && number <= b.last }

// nameOfText returns what a note calls a line of text outside the block.
func (b block) nameOfText(number int) string {
	if number < b.first {
		return "title"
	}
	return "text"
}

// A lineSpacing watches how far apart the rows are. Where that changes, another drawing may start.
type lineSpacing struct{ last, apart int }

// add takes the line of the next row, and reports whether it is as far from the last as the others are.
func (s *lineSpacing) add(number int) (isEven bool) {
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
