// Package english holds the grammar that answers and messages share.
package english

import "fmt"

// Plural returns a number with its noun, such as "1 move" or "2 moves".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
