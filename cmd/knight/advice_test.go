package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// flagAdvice finds what a message says to do to the call, such as "add --board 3x2".
var flagAdvice = regexp.MustCompile(`(add|leave out) (--[a-z]+)( [a-z]?[0-9][0-9x,]*[0-9]| [a-z]?[0-9]| blank=free)?`)

// refusal returns the error of a call without its place, or "" if the call gives a result.
func refusal(args, in string) string {
	stdout, stderr, status := call(args, in)
	if stdout != "" || status == 0 {
		return ""
	}
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	return regexp.MustCompile(`^knight: stdin(:\d+)?: `).ReplaceAllString(lines[len(lines)-1], "")
}

func TestAdviceLeadsOn(t *testing.T) {
	inputs := []string{
		"Step 1: row 0, col 0\nStep 2: row 1, col 2", "5 tours found", "a1\nb3\n\nh8\ng6", "[a1, b3], [h8, g6]",
		"Board 5x5\na1 b3", "a1 b3\nNext\nh8 g6", "c b a\n1 . .\n. . 2", "a b c\n3 . .\n. . 4", "1 2 3\n", "1\n2\n3",
		"1 . .\n. 0 2", "3 x 2\n1 . .\n. . 2", "1 . .\n. . 2\n3 2 1", "0,0,1,1\n2,2,3,3\n4,4,5,5",
	}
	for _, row := range slices.Concat(rows(t, "check.tsv"), rows(t, "outputs.tsv")) {
		inputs = append(inputs, unescape(row[2]))
	}
	calls := []string{
		"--format number", "--board 8", "map --maze -", "map --maze - --legend blank=free",
		"check", "check --origin 0", "check --each", "check --each --origin 0", "check --board 8",
		"check --matrix", "check --matrix --board 4x3", "check --matrix --from a2", "check --matrix --avoid b2",
	}
	followed := map[string]bool{}
	for _, in := range inputs {
		for _, args := range calls {
			message := refusal(args, in)
			for _, advice := range flagAdvice.FindAllStringSubmatch(message, -1) {
				verb, flag, value := advice[1], advice[2], advice[3]
				followed[verb+" "+flag] = true
				changed, undo := args+" "+flag+value, "leave out "+flag
				if verb == "leave out" {
					changed, undo = strings.Replace(args, " "+flag, "", 1), "add "+flag
				} else if strings.Contains(args, flag) {
					t.Errorf("%s: %q: the call has %s: %s", args, in, flag, message)
				}
				next := refusal(changed, in)
				if next == message || strings.Contains(next, undo) || strings.Contains(next, "takes neither") {
					t.Errorf("%s: %q: %s\nleads to: %s", args, in, message, next)
				}
			}
		}
	}
	for _, advice := range []string{"add --origin", "add --matrix", "add --each", "leave out --each", "add --board",
		"add --from", "add --avoid", "add --legend"} {
		if !followed[advice] {
			t.Errorf("no message says %q", advice)
		}
	}
}
