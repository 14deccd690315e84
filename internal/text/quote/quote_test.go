package quote

import (
	"strconv"
	"strings"
	"testing"
)

func TestQuotations(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Word("\u04301"), `"\u04301"`},
		{Word("\x1b[2J\xff"), `"\x1b[2J\xff"`},
		{Word(strings.Repeat("x", 40)), `"` + strings.Repeat("x", 40) + `"`},
		{Text(strings.Repeat("马", 41)), `"` + strings.Repeat("马", 40) + `"...`},
		{File(`C:\my moves\马.txt`), `C:\my moves\马.txt`},
		{File("a\nb"), `"a\nb"`},
		{File(""), `""`},
		{File(strings.Repeat("x", 300)), `"` + strings.Repeat("x", 40) + `"...`},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestGoReadsAQuotationBack(t *testing.T) {
	for c := rune(0); c < 0x20000; c += 1 + c/512 {
		s := string(c) + string([]byte{byte(c)})
		for _, quoted := range []string{Word(s), Text(s)} {
			if back, err := strconv.Unquote(quoted); back != s || err != nil {
				t.Fatalf("%q is quoted as %s", s, quoted)
			}
		}
	}
}
