package source

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func newSource(in io.Reader, notes *[]string) *Source {
	return &Source{Name: "in", In: in, Note: func(note string) { *notes = append(*notes, note) }}
}

func TestLines(t *testing.T) {
	for name, in := range map[string]string{
		"LF":              "a\n\né\n",
		"CRLF and a mark": "\ufeffa\r\n\r\né",
		"CR and Ctrl-Z":   "a\r\ré\r\x1a",
		"UTF-16LE":        "\xff\xfea\x00\n\x00\n\x00\xe9\x00",
		"UTF-16BE":        "\xfe\xff\x00a\x00\n\x00\n\x00\xe9",
	} {
		t.Run(name, func(t *testing.T) {
			text, err := newSource(iotest.OneByteReader(strings.NewReader(in)), nil).ReadText("a maze", 1)
			if err != nil {
				t.Fatal(err)
			}
			got := ""
			for number, line := range text.Lines() {
				got += fmt.Sprintf("%d:%s ", number, line)
			}
			if got != "1:a 2: 3:é " {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestRefusedText(t *testing.T) {
	megabyte := strings.Repeat("x", 1<<20)
	broken := iotest.ErrReader(errors.New("broken"))
	for want, in := range map[string]io.Reader{
		"<nil>":                            strings.NewReader(megabyte),
		"in: a maze may have at most 1 MB": strings.NewReader(megabyte + "x"),
		"in:2: this is not a text":         strings.NewReader("a\nb\x00"),
		"broken":                           io.MultiReader(strings.NewReader("ab"), broken),
	} {
		if _, err := newSource(in, nil).ReadText("a maze", 1); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOnlyThreeSkippedLinesGetANote(t *testing.T) {
	const note = `in:7: note: skipped the title "a\x1bb"`
	for lines, want := range map[int][]string{
		0: nil,
		3: {note, note, note},
		4: {note, note, note, "in: note: skipped 4 title lines in all"},
	} {
		var notes []string
		s := newSource(nil, &notes)
		for range lines {
			s.NoteSkipped(7, "title", []byte(" a\x1bb "))
		}
		if s.EndNotes(); !slices.Equal(notes, want) || s.HasSkipped() != (lines > 0) {
			t.Errorf("%d lines: got %q", lines, notes)
		}
	}
}

func TestADoubtGetsNoTitleHint(t *testing.T) {
	if got := WithTitleHint(Doubtf("%d readings", 2)).Error(); got != "2 readings" {
		t.Errorf("got %s", got)
	}
	if err := WithTitleHint(ErrNeedsOrigin); !errors.Is(err, ErrNeedsOrigin) || !strings.Contains(err.Error(), "put #") {
		t.Errorf("got %v", err)
	}
}
