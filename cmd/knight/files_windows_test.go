package main

import (
	"os"
	"strings"
	"testing"
)

func TestWildcards(t *testing.T) {
	t.Chdir(t.TempDir())
	os.Mkdir("in[1]", 0o777)
	for name, query := range map[string]string{"q1.txt": "a1 h8", "Q2.TXT": "a1 b3", `in[1]\q[3].txt`: "a1 a1"} {
		if err := os.WriteFile(name, []byte(query), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for call, want := range map[string]string{
		"q*.txt": "1\n6\n", `.\q1.t?t q1.txt`: "6\n6\n", `in[1]\q[3]*`: "0\n", `IN*/*.txt`: "0\n",
		"z*.txt": "knight: z*.txt: ", "a1->h9": `knight: "h9" is not a square`,
	} {
		if got := output("--format number " + call); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", call, got, want)
		}
	}
}
