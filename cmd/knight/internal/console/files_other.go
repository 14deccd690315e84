//go:build !windows

package console

import (
	"errors"
	"io/fs"
)

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// ExpandWildcards returns args as they are, because the shell has expanded them.
func ExpandWildcards(args []string) []string { return args }
