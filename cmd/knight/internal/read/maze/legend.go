package maze

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/text/quote"
)

// A meaning is the part that a character plays in a maze.
type meaning uint8

const (
	unknown meaning = iota // it has none
	free
	blocked
	knight
	target
	end

	gap       // a blank
	separator // between the cells of a spreadsheet
	ignored   // a quote, or a character that does not show
)

// meaningNames holds the meanings that a cell may have.
var meaningNames = [...]string{free: "free", blocked: "blocked", knight: "knight", target: "target", end: "end"}

func (m meaning) isCell() bool { return free <= m && m <= end }

// A Legend gives the characters of a maze their meanings.
type Legend struct {
	ascii [utf8.RuneSelf]meaning
	named map[rune]meaning // in both cases
	blank meaning          // of an empty cell: free, blocked, or else unknown
}

// ParseLegend reads lists such as "x=free,.=blocked". Characters that they don't name
// keep their usual meaning.
func ParseLegend(lists ...string) (*Legend, error) {
	l := &Legend{named: map[rune]meaning{}}
	usual := map[meaning]string{
		free: ".", blocked: "#xX", knight: "NnKkSs", target: "*Tt", end: "Ee",
		gap: " ", separator: ",;\t", ignored: "\"'\x1a",
	}
	for m, characters := range usual {
		for _, c := range characters {
			l.ascii[c] = m
		}
	}
	for _, list := range lists {
		for item := range strings.SplitSeq(list, ",") {
			if err := l.add(item); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

// add takes one item, such as "x=free".
func (l *Legend) add(item string) error {
	equals := strings.LastIndexByte(item, '=')
	if equals < 1 {
		return fmt.Errorf("%s is not of the form x=free, and a comma cannot be named", quote.Text(item))
	}
	name := strings.TrimSuffix(strings.TrimSpace(item[:equals]), emojiSelector)
	word := strings.TrimSpace(item[equals+1:])
	i := slices.Index(meaningNames[:], strings.ToLower(word))
	if i < int(free) {
		return fmt.Errorf("%s is no meaning; a character may be %s",
			quote.Text(word), cli.OneOf(meaningNames[free:]...))
	}
	if name == "" || strings.EqualFold(name, "blank") {
		return l.nameBlank(meaning(i))
	}
	c, size := utf8.DecodeRuneInString(name)
	switch {
	case size < len(name) || !unicode.IsGraphic(c) || c == utf8.RuneError:
		return fmt.Errorf("%s is neither one printable character nor the word blank", quote.Text(name))
	case l.named[c] != unknown:
		return fmt.Errorf("%s is named twice; a letter stands for both cases", quote.Text(name))
	}
	for _, c := range []rune{c, unicode.ToLower(c), unicode.ToUpper(c)} {
		l.named[c] = meaning(i)
		if c < utf8.RuneSelf {
			l.ascii[c] = meaning(i)
		}
	}
	return nil
}

func (l *Legend) nameBlank(m meaning) error {
	switch {
	case l.blank != unknown:
		return errors.New("blank is named twice")
	case m != free && m != blocked:
		return errors.New("blank may be free or blocked")
	}
	l.blank = m
	return nil
}

// emojiSelector follows a symbol that is to be drawn in colour.
const emojiSelector = "\ufe0f"

// meaning returns the part that a character plays.
func (l *Legend) meaning(c rune) meaning {
	if c < utf8.RuneSelf {
		return l.ascii[c]
	}
	return l.rareMeaning(c)
}

func (l *Legend) rareMeaning(c rune) meaning {
	switch m := l.named[c]; {
	case m != unknown:
		return m
	case c == '♘' || c == '♞':
		return knight
	case unicode.IsSpace(c):
		return gap
	case unicode.In(c, unicode.Quotation_Mark, unicode.Cf, unicode.Variation_Selector):
		return ignored
	}
	return unknown
}

// isUsual reports whether the legend names nothing.
func (l *Legend) isUsual() bool { return len(l.named) == 0 && !l.blanksAreCells() }

func (l *Legend) blanksAreCells() bool { return l.blank != unknown }

func (l *Legend) digitsAreCells() bool {
	return slices.ContainsFunc(l.ascii['0':'9'+1], meaning.isCell)
}

// errNoCell returns the fault of a line that has a character with no meaning.
func (l *Legend) errNoCell(ln *line) error {
	if ln.unknownChar == utf8.RuneError {
		return errors.New("the line has bytes of another encoding; save the file as UTF-8")
	}
	if cell := l.onlyLongCell(ln); cell != "" {
		return fmt.Errorf("%s is no cell of the maze, which is one character such as . # N * or E", quote.Word(cell))
	}
	return fmt.Errorf("%s is no cell of the maze; give it a meaning with --legend, as in --legend '@=blocked,o=free'",
		quote.Word(string(ln.unknownChar)))
}
