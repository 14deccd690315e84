// Dist builds the release archives of knight, and their checksums, in dist/.
// It runs from the top of the module, and needs no tar, zip or sha256sum. The
// same source and Go version give the same archives, byte for byte.
//
//	go run ./internal/dev/dist VERSION OS/ARCH...
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/knight/knight/internal/cli"
)

func main() { os.Exit(cli.Exit("dist", run("dist", os.Args[1:]), os.Stderr)) }

// run replaces the folder dir.
func run(dir string, args []string) error {
	if len(args) < 2 || strings.ContainsAny(args[0], `/\ `) {
		return cli.Usagef("usage: dist VERSION OS/ARCH...")
	}
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o777)); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range args[1:] {
		name, archive, err := build(args[0], platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(dir, "checksums.txt"), sums, 0o666)
}

// A target is a system and a processor to build for.
type target struct{ system, arch string }

// goCommand runs the go command for the target, and returns its output.
func (t target) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func build(version, platform string) (name string, archive []byte, err error) {
	system, arch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("a platform is OS/ARCH, such as linux/amd64")
	}
	t := target{system, arch}
	programName, ending, pack := "knight", ".tar.gz", packTar
	if system == "windows" {
		programName, ending, pack = "knight.exe", ".zip", packZip
	}
	program, errProgram := t.compile(version)
	licence, errLicence := os.ReadFile("LICENSE")
	notices, errNotices := t.notices()
	if err := errors.Join(errProgram, errLicence, errNotices); err != nil {
		return "", nil, err
	}
	archive, err = pack([]file{{"LICENSE", 0o644, licence}, {"THIRD_PARTY_NOTICES", 0o644, notices}, {programName, 0o755, program}})
	return fmt.Sprintf("knight_%s_%s_%s%s", version, system, arch, ending), archive, err
}

// compile leaves out the state of the checkout, such as files that git does not track.
func (t target) compile(version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "knight")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "knight")
	if _, err := t.goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", program, "./cmd/knight"); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
