package table

import (
	"fmt"
	"strings"
	"testing"
)

func TestEveryNameOfTwoBytes(t *testing.T) {
	for i := range 1 << 16 {
		letter, digit := byte(i>>8), byte(i)
		name := string([]byte{letter, digit})
		file := max(strings.IndexByte("abcdefgh", letter), strings.IndexByte("ABCDEFGH", letter))
		rank := strings.IndexByte("12345678", digit)
		s, err := ParseSquare(name)
		if file < 0 || rank < 0 {
			if err == nil || s.Valid() {
				t.Errorf("ParseSquare(%q) = %v, %v", name, s, err)
			}
			continue
		}
		if err != nil || int(s) != rank*8+file || s != NewSquare(file, rank) ||
			s.File() != file || s.Rank() != rank || s.String() != strings.ToLower(name) {
			t.Errorf("ParseSquare(%q) = %v (%[2]d), %v", name, s, err)
		}
	}
}

func TestNotSquares(t *testing.T) {
	for _, name := range []string{"", "a", "a10", " a1", "a1\n", "\u04301"} {
		s := E4
		if err := s.UnmarshalText([]byte(name)); err == nil || s != E4 {
			t.Errorf("UnmarshalText(%q) gave %v, %v", name, s, err)
		}
	}
	for _, at := range [][2]int{{-1, 1}, {8, 0}, {0, -1}, {0, 8}, {256, 0}, {0, 32}} {
		if s := NewSquare(at[0], at[1]); s.Valid() {
			t.Errorf("NewSquare%v = %v", at, s)
		}
	}
	for n := 64; n < 256; n++ {
		if got, want := Square(n).String(), fmt.Sprintf("Square(%d)", n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if text, err := Square(64).MarshalText(); err == nil {
		t.Errorf("MarshalText off the board gave %q", text)
	}
}
