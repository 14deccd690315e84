package batch

import "math/bits"

// This file takes one step of a Pattern in many rows. Each function moves the place in each row
// on, and returns how many rows came before the first that does not match.

func (p *Pattern) readNames(s *step, w *window, places []place, pairs []Pair) int {
	after, slot, width, height := s.literal, s.slot&2, uint(p.Size.Width), uint(p.Size.Height)
	pairs = pairs[:len(places)]
	for row, i := range places {
		name := w.word(i)
		x, digit := uint(byte(name)|lowerCase)-'a', uint(byte(name>>8))-'1'
		y, end := digit, i+2
		if second := uint(byte(name>>16)) - '0'; second <= 9 {
			y, end = 10*digit+9+second, i+3
		}
		if x >= width || digit >= 9 || y >= height || !after.isAt(w, end) {
			return row
		}
		pairs[row][slot], pairs[row][slot+1] = int(x), int(y)
		places[row] = end + after.size
	}
	return len(places)
}

// maxDigits is how many digits always stay below grid.MaxCoordinate.
const maxDigits = (bits.UintSize - 4) * 3 / 10

func (p *Pattern) readCoordinates(s *step, w *window, places []place, pairs []Pair) int {
	after, slot, origin := s.literal, s.slot&3, p.Origin
	side := uint([2]int{p.Size.Width, p.Size.Height}[slot&1]) // 0 on the endless board
	pairs = pairs[:len(places)]
	if 0 < side && side < 1000 {
		return readShortCoordinates(s, w, places, pairs, uint(origin), side)
	}
	for row, start := range places {
		minus := 0
		if w[start] == '-' {
			minus = 1
		}
		start += place(minus)
		number, count := leadingDigits(w.word(start))
		end := start + count
		for ; w[end]-'0' <= 9; end++ {
			number = 10*number + int(w[end]-'0')
		}
		number = number*(1-2*minus) - origin
		if end == start || end-start > maxDigits || side > 0 && uint(number) >= side || !after.isAt(w, end) {
			return row
		}
		pairs[row][slot] = number
		places[row] = end + after.size
	}
	return len(places)
}

// readShortCoordinates takes up to four digits and no minus, which is quicker.
func readShortCoordinates(s *step, w *window, places []place, pairs []Pair, origin, side uint) int {
	after, slot := s.literal, s.slot&3
	pairs = pairs[:len(places)]
	for row, i := range places {
		four := uint32(w.word(i)) ^ 0x30303030
		digitBits := uint(bits.TrailingZeros32((four|(four+0x06060606))&0xf0f0f0f0)) &^ 7
		four <<= (32 - digitBits) & 31
		number := uint((four*(10<<8+1)>>8&0x00ff00ff)*(100<<16+1)>>16) - origin
		end := i + place(digitBits/8)
		if digitBits == 0 || number >= side || !after.isAt(w, end) {
			return row
		}
		pairs[row][slot] = int(number)
		places[row] = end + after.size
	}
	return len(places)
}

func skipIDs(s *step, w *window, places []place) int {
	after := s.literal
	for row, i := range places {
		end := i + countDigits(w.word(i))
		if end == i || !after.isAt(w, end) {
			return row
		}
		places[row] = end + after.size
	}
	return len(places)
}

func (p *Pattern) skipCells(w *window, places []place) int {
	const startOfBOM = 0xef
	for row, start := range places {
		for w[start] == ' ' {
			start++
		}
		end := start
		switch w[start] {
		case '#', startOfBOM: // in the first cell, either may be more than text
			return row
		case '"':
			for ; w[end] == '"'; end++ { // more than once if a quote is doubled
				if end = w.skipText(end+1, '"'); w[end] != '"' {
					return row
				}
			}
		default:
			end = w.skipText(start, p.Separator)
		}
		if p.Separator == ' ' && end == start || p.RefusesCell != nil && p.RefusesCell(w[start:end]) {
			return row
		}
		places[row] = end
	}
	return len(places)
}
