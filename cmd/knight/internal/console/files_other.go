//go:build !windows

package main

import (
	"errors"
	"io/fs"
)

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// expandWildcards has nothing to do, for the shell has done it.
func expandWildcards(args []string) []string { return args }
