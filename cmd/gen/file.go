package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/knight/knight/internal/cli"
	"github.com/knight/knight/internal/quote"
)

// marked matches source with Go's standard mark among its leading comments.
var marked = regexp.MustCompile(`(?m)\A\x{FEFF}?(?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*// Code generated .* DO NOT EDIT\.\r?$`)

// update makes the output file hold content or, under -check, fails unless it does.
func update(o options, content []byte) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", quote.File(o.output), cli.Cause(err))
		}
	}()
	info, err := os.Stat(o.output)
	switch {
	case errors.Is(err, fs.ErrNotExist) && o.check:
		return errors.New("is missing; run: " + mendingCommand(o))
	case errors.Is(err, fs.ErrNotExist):
		return replace(o.output, content, nil)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("is not a regular file; leave out -o to print the table")
	}

	path, err := filepath.EvalSymlinks(o.output) // replace the file, not a link to it
	if err != nil {
		return err
	}
	old, err := os.ReadFile(path)
	isSource := o.format != "json" || formatOf(path) == "go" || formatOf(path) == "c"
	switch {
	case err != nil || bytes.Equal(old, content):
		return err
	case isSource && len(old) > 0 && !marked.Match(old):
		return errors.New("is not marked as generated, so it stays as it is; move it away, then run: " + mendingCommand(o))
	case o.check:
		return errors.New("is stale; run: " + mendingCommand(o))
	}
	return replace(path, content, info)
}

// replace puts content at path in one step, with the permissions of the old
// file if there is one. A failure leaves the folder as it was.
func replace(path string, content []byte, old fs.FileInfo) error {
	// Unlike os.CreateTemp, this lets the umask decide who may read a new file.
	temporary := filepath.Join(filepath.Dir(path), ".gen-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	_, err = f.Write(content)
	if err == nil && old != nil {
		err = f.Chmod(old.Mode().Perm())
	}
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}
