//go:build unix && dist

// These tests compile knight for two systems, which is slow. Run them with: make test-dist

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unpack returns a listing of an archive, and the content of each file.
func unpack(name string, archive []byte) (listing string, contents [][]byte) {
	add := func(info fs.FileInfo, content io.Reader) {
		listing += fmt.Sprintln(info.Name(), info.Mode(), info.ModTime().UTC().Year())
		contents = append(contents, must(io.ReadAll(content)))
	}
	if strings.HasSuffix(name, ".zip") {
		for _, f := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
			add(f.FileInfo(), must(f.Open()))
		}
		return listing, contents
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for header, err := r.Next(); err != io.EOF; header, err = r.Next() {
		add(must(header, err).FileInfo(), r)
	}
	return listing, contents
}

func TestArchives(t *testing.T) {
	t.Chdir("../../..")
	var dir string
	var sums [2]string
	for i, umask := range []int{0o022, 0o077} {
		dir = filepath.Join(t.TempDir(), "dist")
		old := syscall.Umask(umask)
		err := run(dir, []string{"v1.2.3", "linux/amd64", "windows/amd64"})
		if syscall.Umask(old); err != nil {
			t.Fatal(err)
		}
		sums[i] = string(must(os.ReadFile(filepath.Join(dir, "checksums.txt"))))
	}
	if sums[0] != sums[1] {
		t.Errorf("two runs gave\n%sand\n%s", sums[0], sums[1])
	}
	for name, program := range map[string]string{"knight_v1.2.3_linux_amd64.tar.gz": "knight", "knight_v1.2.3_windows_amd64.zip": "knight.exe"} {
		archive := must(os.ReadFile(filepath.Join(dir, name)))
		listing, contents := unpack(name, archive)
		if want := "LICENSE -rw-r--r-- 2000\nTHIRD_PARTY_NOTICES -rw-r--r-- 2000\n" + program + " -rwxr-xr-x 2000\n"; listing != want {
			t.Fatalf("%s holds\n%s", name, listing)
		}
		if !strings.Contains(sums[1], fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name)) {
			t.Errorf("%s has no right checksum", name)
		}
		// The program's own record of its modules says which notices it needs.
		notices, modules := string(contents[1]), must(buildinfo.Read(bytes.NewReader(contents[2]))).Deps
		// A BSD licence and an MIT licence each say "AS IS" once.
		if licences := strings.Count(notices, `"AS IS"`); len(modules) == 0 || licences != len(modules)+2 {
			t.Errorf("%s: %d licences for Go, Inferno and %d modules", name, licences, len(modules))
		}
		if !regexp.MustCompile(`(?s)Lucent Technologies.*Vita Nuova.*Permission is hereby granted.*\nTHE SOFTWARE\.\n$`).MatchString(notices) {
			t.Errorf("%s lacks the notice of Lucent and Vita Nuova", name)
		}
		for _, module := range modules {
			if !strings.Contains(notices, "\n"+module.Path+"\n") {
				t.Errorf("%s has no notice for %s", name, module.Path)
			}
		}
	}
}

func TestBadCalls(t *testing.T) {
	for _, args := range [][]string{{"v1"}, {"v/1", "linux/amd64"}, {"v1", "linux"}} {
		if run(filepath.Join(t.TempDir(), "dist"), args) == nil {
			t.Errorf("%q is accepted", args)
		}
	}
}
