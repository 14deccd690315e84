package console

import "os"

// Exists reports whether an argument names a file, even one that cannot be read.
// "-", which is standard input, always does.
func Exists(file string) bool {
	_, err := os.Stat(file)
	return file == "-" || !isMissing(err)
}
