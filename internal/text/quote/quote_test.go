package quote

import (
	"strconv"
	"strings"
	"testing"
)

func TestQuotations(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Word("\u04301"), `"\u04301"`},
		{Word("終了"), `"終了"`},
		{Word("Ответ\u200b"), `"Ответ\u200b"`},
		{Word("é█…"), `"é█…"`},
		{Word("\u0391\uff11\u2013\u212f\U0001d41a"), `"\u0391\uff11\u2013\u212f\U0001d41a"`},
		{Word("a\u034f1\ufe0f\u3164\u00a0\U000e0100"), `"a\u034f1\ufe0f\u3164\u00a0\U000e0100"`},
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
