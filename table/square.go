package table

import (
	"errors"
	"strconv"

	"github.com/knight/knight/internal/text/quote"
)

// A Square is a square of the chessboard, numbered rank*8 + file.
type Square uint8

// The squares, a rank to a line.
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 0, 1, 2, 3, 4, 5, 6, 7
	A2, B2, C2, D2, E2, F2, G2, H2 Square = 8, 9, 10, 11, 12, 13, 14, 15
	A3, B3, C3, D3, E3, F3, G3, H3 Square = 16, 17, 18, 19, 20, 21, 22, 23
	A4, B4, C4, D4, E4, F4, G4, H4 Square = 24, 25, 26, 27, 28, 29, 30, 31
	A5, B5, C5, D5, E5, F5, G5, H5 Square = 32, 33, 34, 35, 36, 37, 38, 39
	A6, B6, C6, D6, E6, F6, G6, H6 Square = 40, 41, 42, 43, 44, 45, 46, 47
	A7, B7, C7, D7, E7, F7, G7, H7 Square = 48, 49, 50, 51, 52, 53, 54, 55
	A8, B8, C8, D8, E8, F8, G8, H8 Square = 56, 57, 58, 59, 60, 61, 62, 63
)

// NewSquare returns the square on a file and a rank, each from 0 to 7:
// NewSquare(4, 3) is E4. For any other file or rank the result is not Valid.
func NewSquare(file, rank int) Square {
	if uint(file) > 7 || uint(rank) > 7 {
		return offBoard
	}
	return Square(rank*8 + file)
}

const offBoard Square = 64

// ParseSquare returns the square with a name such as "e4" or "E4". For any
// other text it returns an error and a square that is not Valid.
func ParseSquare(name string) (Square, error) {
	if len(name) == 2 {
		const lowerCase = 0x20
		if s := NewSquare(int(name[0]|lowerCase)-'a', int(name[1])-'1'); s.Valid() {
			return s, nil
		}
	}
	return offBoard, errors.New(quote.Word(name) + " is not a square (a1 to h8)")
}

// Valid reports whether s is on the board.
func (s Square) Valid() bool { return s < offBoard }

// File returns the file of a Valid square, from 0 for a to 7 for h.
func (s Square) File() int { return int(s % 8) }

// Rank returns the rank of a Valid square, from 0 for the first to 7 for the eighth.
func (s Square) Rank() int { return int(s / 8) }

// String returns the square's name in lower case, such as "e4". A square that
// is not Valid gives its number, such as "Square(64)".
func (s Square) String() string {
	if !s.Valid() {
		return "Square(" + strconv.Itoa(int(s)) + ")"
	}
	return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())})
}

// MarshalText returns the square's name, or an error if it is not Valid.
func (s Square) MarshalText() ([]byte, error) {
	if !s.Valid() {
		return nil, errors.New(s.String() + " is off the board")
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads a name as [ParseSquare] does. An error leaves s as it was.
func (s *Square) UnmarshalText(text []byte) error {
	parsed, err := ParseSquare(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}
