// Dist builds the release archives of knight, and their checksums, in dist/.
// It runs from the top of the module, and needs no tar, zip or sha256sum.
//
//	go run ./internal/dist VERSION OS/ARCH...
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/knight/knight/internal/cli"
)

func main() { os.Exit(cli.Exit("dist", run(os.Args[1:]), os.Stderr)) }

func run(args []string) error {
	if len(args) < 2 || strings.ContainsAny(args[0], `/\ `) {
		return cli.Usagef("usage: dist VERSION OS/ARCH...")
	}
	if err := errors.Join(os.RemoveAll("dist"), os.Mkdir("dist", 0o777)); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range args[1:] {
		name, archive, err := build(args[0], platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join("dist", name), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join("dist", "checksums.txt"), sums, 0o666)
}

func build(version, platform string) (name string, archive []byte, err error) {
	system, arch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("a platform is OS/ARCH, such as linux/amd64")
	}
	dir, err := os.MkdirTemp("", "knight")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(dir)

	licence, err := os.ReadFile("LICENSE")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "LICENSE"), licence, 0o644)
	}
	if err != nil {
		return "", nil, err
	}
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", dir, "./cmd/knight")
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return "", nil, err
	}
	ending, archive, err := pack(os.DirFS(dir), system)
	return fmt.Sprintf("knight_%s_%s_%s%s", version, system, arch, ending), archive, err
}

// pack returns the kind of archive that is usual on a system.
func pack(files fs.FS, system string) (ending string, archive []byte, err error) {
	var out bytes.Buffer
	if system == "windows" {
		z := zip.NewWriter(&out)
		err = errors.Join(z.AddFS(files), z.Close())
		return ".zip", out.Bytes(), err
	}
	gz := gzip.NewWriter(&out)
	t := tar.NewWriter(gz)
	err = errors.Join(t.AddFS(files), t.Close(), gz.Close())
	return ".tar.gz", out.Bytes(), err
}
