// Package readtest holds what the tests of the readers share.
package readtest

import "strings"

// Matches reports whether a reader's result, or its error, is the one that is wanted.
// A want that starts with "in:" stands for an error. It has the error's start, a blank, and
// a part of the rest: "in:3: labels" matches "in:3: the last row looks like labels".
func Matches(got, want string) bool {
	place, cause, _ := strings.Cut(want, " ")
	if !strings.HasPrefix(place, "in:") {
		return got == want
	}
	return strings.HasPrefix(got, place) && strings.Contains(got, cause)
}
