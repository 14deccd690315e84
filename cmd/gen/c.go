package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const asciiWord = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

// reservedInC holds the keywords of C and C++, and the few other names that a
// compiler takes for itself before any header is included.
const reservedInC = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char
	char8_t char16_t char32_t class co_await co_return co_yield compl concept const const_cast
	consteval constexpr constinit continue decltype default delete do double dynamic_cast else
	enum explicit export extern false float for friend goto if inline int long mutable namespace
	new noexcept not not_eq nullptr operator or or_eq private protected public register
	reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast
	struct switch template this thread_local throw true try typedef typeid typename typeof
	typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq
	linux main std unix`

// cAPINames holds the variables that would hide the table in cAPI.
const cAPINames = "from to leaps i next"

// takenByStdint matches the names of <stdint.h>, which -rings includes, and those whose
// macros it has, such as SIZE_WIDTH for size.
var takenByStdint = regexp.MustCompile(`(?i)^(u?int(_least|_fast)?(\d+|ptr|max)|size|ptrdiff|wchar|wint|sig_atomic)(_(t|c|min|max|width))?$`)

// checkCName asks for a name that suits a global in both C and C++.
func checkCName(s spec) (want string) {
	switch {
	case strings.Trim(s.name, asciiWord) != "" || strings.IndexAny(s.name, "0123456789_") == 0 ||
		strings.Contains(s.name, "__") || slices.Contains(strings.Fields(reservedInC), s.name):
		return "an identifier such as distance that is not reserved in C or C++"
	case s.api && slices.Contains(strings.Fields(cAPINames), s.name):
		return "an identifier such as distance that -api does not use itself"
	case s.rings && takenByStdint.MatchString(s.name):
		return "an identifier such as distance that <stdint.h> does not use"
	}
	return ""
}

func renderC(t *table) ([]byte, error) {
	guard := "KNIGHT_TABLE_" + t.name // not in upper case: two names may differ by case alone
	upper := strings.ToUpper(t.name)
	out := fmt.Appendf(nil, "// %s\n\n#ifndef %s\n#define %[2]s\n\n", t.generatedMark(), guard)
	if t.rings {
		out = append(out, "#include <stdint.h>\n\n"...)
	}
	if t.api {
		out = fmt.Appendf(out, "// The board's numbers of files and ranks.\n#define %s_WIDTH %d\n#define %[1]s_HEIGHT %[3]d\n\n", upper, t.Width, t.Height)
	}
	if t.api || t.hasUnreachable() {
		out = fmt.Appendf(out, "// %s %s\n#define %[1]s %[3]d\n\n", upper+"_UNREACHABLE", unreachableDoc, unreachable)
	}
	out = appendCArray(out, t, t.tableDoc(), "unsigned char "+t.name, t.Squares(), func(from int) string {
		return joinRow(t.distance[from], ", ", strconv.Itoa(unreachable))
	})
	if t.rings {
		out = appendCArray(append(out, '\n'), t, t.ringsDoc(t.name+"_rings"), "uint64_t "+t.name+"_rings", t.greatest+1, func(from int) string {
			rings := make([]string, t.greatest+1)
			for moves := range rings {
				rings[moves] = t.ring(from, moves)
			}
			return strings.Join(rings, ", ")
		})
	}
	if t.api {
		var leaps []string
		for _, leap := range t.leaps() {
			leaps = append(leaps, fmt.Sprintf("{%d, %d}", leap[0], leap[1]))
		}
		out = fmt.Appendf(out, cAPI, t.name, upper, len(leaps), strings.Join(leaps, ", "))
	}
	return append(out, "\n#endif\n"...), nil
}

// appendCArray declares an array with a line for each square.
func appendCArray(out []byte, t *table, doc []string, typeAndName string, columns int, row func(from int) string) []byte {
	for _, line := range doc {
		out = fmt.Appendf(out, "// %s\n", line)
	}
	out = fmt.Appendf(out, "static const %s[%d][%d] = {\n", typeAndName, t.Squares(), columns)
	for from := range t.Squares() {
		out = fmt.Appendf(out, "    %s {%s},\n", t.rowComment(from), row(from))
	}
	return append(out, "};\n"...)
}

// cAPI takes the name, the name in upper case, the number of leaps, and the leaps.
const cAPI = `
// %[1]s_square returns the index of the square on a file and a rank, each
// counted from 0, or -1 off the board.
static inline int %[1]s_square(int file, int rank) {
    if (file < 0 || file >= %[2]s_WIDTH || rank < 0 || rank >= %[2]s_HEIGHT)
        return -1;
    return rank * %[2]s_WIDTH + file;
}

// %[1]s_next returns the next square of a shortest route: of several, the one on
// the lowest rank, then the lowest file. It returns -1 on arrival, with no route,
// or for an index that is off the board.
static inline int %[1]s_next(int from, int to) {
    static const int leaps[%[3]d][2] = {%[4]s};
    if (from < 0 || from >= %[2]s_WIDTH * %[2]s_HEIGHT || to < 0 || to >= %[2]s_WIDTH * %[2]s_HEIGHT)
        return -1;
    if (%[1]s[from][to] == %[2]s_UNREACHABLE)
        return -1;
    for (int i = 0; i < %[3]d; i++) {
        int next = %[1]s_square(from %% %[2]s_WIDTH + leaps[i][0], from / %[2]s_WIDTH + leaps[i][1]);
        if (next >= 0 && %[1]s[next][to] == %[1]s[from][to] - 1)
            return next;
    }
    return -1;
}
`
