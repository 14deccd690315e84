package main

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"
)

// replace puts content at path by renaming a temporary file, with the permissions
// of the old file if there is one. A failure leaves the folder as it was.
func replace(path string, content []byte, old fs.FileInfo) error {
	path = followLinks(path)
	defer holdSignals()()
	dir, _ := filepath.Split(path)
	// Unlike os.CreateTemp, this lets the umask decide who may read a new file.
	temporary := dir + ".gen-" + rand.Text()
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
	return rename(temporary, path)
}

// rename is a variable so that a test can send a signal while the temporary file exists.
var rename = os.Rename

// followLinks returns the path that a chain of links leads to, whether or not a
// file is there. os.Stat has ruled out a loop. The path is not cleaned, for ".."
// after a linked folder is not that link's parent.
func followLinks(path string) string {
	for {
		target, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = dir + target
		}
		path = target
	}
}

// holdSignals puts off the signals that end a program until release is called.
func holdSignals() (release func()) {
	held := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signal.Notify(held, s)
		}
	}
	return func() {
		signal.Stop(held)
		if len(held) == 0 {
			return
		}
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(<-held) == nil {
			time.Sleep(time.Second) // another thread takes the signal
		}
		os.Exit(1)
	}
}
