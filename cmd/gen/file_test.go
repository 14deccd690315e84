package main

import "testing"

func TestShellWord(t *testing.T) {
	for name, want := range map[string]string{
		"a/b.go":        "a/b.go",
		"it's é.go":     `'it'\''s é.go'`,
		"\x1b[2J'1.go":  `$'\033[2J\0471.go'`,
		"a\u202e\xff.h": `$'a\342\200\256\377.h'`,
	} {
		if got := shellWord(name); got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
	}
}
