package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// rows returns the cells of a table in testdata, without its comments and its header.
func rows(t testing.TB, file string) (all [][]string) {
	for line := range strings.Lines(read(t, "testdata/"+file)) {
		if line[0] != '#' {
			all = append(all, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
		}
	}
	if len(all) < 2 {
		t.Fatalf("%s has no rows", file)
	}
	return all[1:]
}

// eachRow runs a subtest for each row of a table, named after its first cell.
func eachRow(t *testing.T, file string, test func(t *testing.T, row []string)) {
	for _, row := range rows(t, file) {
		t.Run(row[0], func(t *testing.T) { test(t, row) })
	}
}

// call runs knight with arguments as a shell would split them.
func call(arguments, input string) (stdout, stderr string, status int) {
	args := regexp.MustCompile(`'[^']*'|\S+`).FindAllString(arguments, -1)
	for i := range args {
		args[i] = strings.Trim(args[i], "'")
	}
	var out, messages strings.Builder
	status = run(args, strings.NewReader(input), &out, &messages)
	return out.String(), messages.String(), status
}

var unescape = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\e`, "\x1b").Replace

func TestCases(t *testing.T) {
	eachRow(t, "cases.tsv", func(t *testing.T, row []string) {
		stdout, stderr, status := call(row[1], unescape(row[2]))
		lines := strings.ReplaceAll(strings.TrimSuffix(stdout, "\n"), "\n", "|")
		if lines != row[3] || strconv.Itoa(status) != row[4] || !strings.Contains(stderr, row[5]) {
			t.Errorf("%q: got %q, status %d, message %q", row, lines, status, stderr)
		}
	})
}

func TestProvenTours(t *testing.T) {
	for _, file := range []string{"routes.tsv", "collect.tsv", "full-tours.tsv", "verdicts.tsv"} {
		eachRow(t, file, func(t *testing.T, row []string) {
			stdout, stderr, status := call(row[0], "")
			noun := "tour"
			if strings.HasPrefix(row[0], "collect") {
				noun = "route"
			}
			if row[1] == "none" && stdout == "" && status == 1 && strings.Contains(stderr, "there is no "+noun) {
				return
			}
			moves, _, _ := strings.Cut(stdout, " ")
			if moves != row[1] || strings.Contains(stdout, "not proven") || status != 0 {
				t.Errorf("want %s, got %q, status %d, message %q", row[1], stdout, status, stderr)
			}
		})
	}
}
