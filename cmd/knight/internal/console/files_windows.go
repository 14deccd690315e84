package console

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/sys/windows"
)

// isMissing reports whether no file has a name, or can have it, as with "a1->h9".
func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, windows.ERROR_INVALID_NAME)
}

// ExpandWildcards replaces each argument with * or ? by the files that match it, if
// there are any. No shell on Windows does that.
func ExpandWildcards(args []string) (expanded []string) {
	for _, arg := range args {
		var files []string
		if strings.ContainsAny(arg, "*?") && !Exists(arg) {
			files, _ = filepath.Glob(globPattern(arg)) // the pattern is well formed
		}
		if files == nil {
			files = []string{arg}
		}
		expanded = append(expanded, files...)
	}
	return expanded
}

// globPattern makes Glob match as Windows does: in either case, and with [ as a
// character like any other.
func globPattern(arg string) string {
	plain := strings.LastIndexAny(arg[:strings.IndexAny(arg, "*?")], `\/:`) + 1 // the system itself looks these folders up
	pattern := strings.ReplaceAll(arg[:plain], "[", "[[]")
	for _, c := range arg[plain:] {
		if unicode.IsLetter(c) || c == '[' {
			pattern += "[" + string(unicode.ToLower(c)) + string(unicode.ToUpper(c)) + "]"
		} else {
			pattern += string(c)
		}
	}
	return pattern
}
