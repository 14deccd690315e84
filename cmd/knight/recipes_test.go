package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// This file runs the recipes of the manual on the inputs that its examples leave out.

// asSaved returns a file's text as people save it: with each kind of line end, and with one too many or none.
func asSaved(text string) []string {
	return []string{text, text + "\n", strings.TrimSuffix(text, "\n"), strings.ReplaceAll(text+"\n", "\n", "\r\n")}
}

func oneALine(squares string) string { return strings.ReplaceAll(squares, " ", "\n") + "\n" }

const (
	closedTour = "A1 B3 A5 C6 E5 F3 D2 F1 E3 F5 D4 B5 A3 B1 C3 A2 C1 E2 F4 E6 C5 A6 B4 D5 F6 E4 D6 C4 B6 A4 B2 D1 F2 D3 E1 C2"
	// The same with its last steps turned round, so that it ends too far from its start.
	openTour = "A1 B3 A5 C6 E5 F3 D2 F1 E3 F5 D4 B5 A3 B1 C3 A2 C1 E2 F4 E6 C5 A6 B4 C2 E1 D3 F2 D1 B2 A4 B6 C4 D6 E4 F6 D5"
)

// judgeCases holds, for each problem, inputs and what its recipe must print.
// Of an illegal route's verdict, it holds the start.
var judgeCases = map[string][]struct{ input, want string }{
	"UVa 439": {
		{"e2 e4\n", "To get from e2 to e4 takes 2 knight moves.\n"},
		{"a1 b2\nf6 f6\n", "To get from a1 to b2 takes 4 knight moves.\nTo get from f6 to f6 takes 0 knight moves.\n"},
	},
	"SPOJ NAKANJ": {{"2\na1 h8\na1 c2\n", "6\n1\n"}, {"1\nh8 h8\n", "0\n"}, {"1\nh1 g2\n", "4\n"}},
	"Kattis": {
		{"4\n....\n....\n....\n...K\n", "2\n"},
		{"3\n#..\n..K\n...\n", "-1\n"}, // a wall on 1,1
		{"3\n...\n.K.\n...\n", "-1\n"},
		{"3\n..K\n...\n###\n", "-1\n"},
		{"3\n...\n..K\n###\n", "1\n"}, // 1,1 is at the top
		{"1\nK\n", "0\n"},
	},
	"LeetCode": {
		{"[[0,11,16,5,20],[17,4,19,10,15],[12,1,8,21,6],[3,18,23,14,9],[24,13,2,7,22]]\n",
			"legal: a full open tour of 5x5, 24 moves from a1 to a5\n"},
		{"[[24,13,2,7,22],[3,18,23,14,9],[12,1,8,21,6],[17,4,19,10,15],[0,11,16,5,20]]\n", "illegal: "}, // another start
		{"[[0,3,6],[5,8,1],[2,7,4]]\n", "illegal: "},
		{"[[0,8,4],[1,5,7],[2,6,3]]\n", "illegal: "}, // its first column counts like labels
		{"[[0,1,2],[3,4,5],[6,7,8]]\n", "illegal: "},
	},
	"BOJ 1331": {
		{oneALine(closedTour), "legal: a full closed tour of 6x6, 35 moves from a1 to c2\n"},
		{oneALine(openTour), "illegal: on 6x6, the route stops after move 35 on d5, and is not closed"},
		{strings.Repeat("A1\nB3\n", 18), "illegal: "},
	},
	"CCC 2010 J5": {{"2 1\n3 3\n", "1\n"}, {"1 1\n2 2\n", "4\n"}, {"8 8\n8 8\n", "0\n"}},
	"CSES 3218": {
		{"2\n2 3\n2 2\n", "1\n4\n"},
		{"2\n1 1\n1000000000 1000000000\n", "0\n666666666\n"}, // two moves gain three files and three ranks
	},
}

func TestJudgeRecipes(t *testing.T) {
	if _, err := exec.LookPath("awk"); err != nil {
		t.Skip(err)
	}
	recipes := codeBlocks(readPages(t)["boards.md"], "sh")[0]
	if found := strings.Count(recipes, "# "); found != len(judgeCases) {
		t.Errorf("found %d recipes, and have cases for %d", found, len(judgeCases))
	}
	shell := startShell(t)
	for problem, cases := range judgeCases {
		_, recipe, _ := strings.Cut(recipes, "# "+problem)
		recipe = strings.Split(recipe, "\n")[1]
		for _, c := range cases {
			for _, input := range asSaved(c.input) {
				write(t, "input.txt", input)
				got, err := shell(recipe)
				isRight := got == c.want && err == nil
				if strings.HasPrefix(c.want, "illegal") {
					isRight = strings.HasPrefix(got, c.want) && strings.Count(got, "\n") == 1 && err != nil
				}
				if !isRight {
					t.Errorf("%s on %q: got %q, %v", problem, input, got, err)
				}
			}
		}
	}
}

// script returns a file that the manual shows with cat.
func script(t *testing.T, page, name string) string {
	_, text, found := strings.Cut(readPages(t)[page], "$ cat "+name+"\n")
	if !found {
		t.Fatalf("%s does not show %s", page, name)
	}
	text, _, _ = strings.Cut(text, "\n$ ")
	return text + "\n"
}

// marks returns what a loop says of each output, without the reasons.
func marks(printed string) string {
	return strings.Join(regexp.MustCompile(`\b(legal|illegal|no verdict)\b`).FindAllString(printed, -1), ", ")
}

func TestMarkingAFolder(t *testing.T) {
	const tour = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
	loop := script(t, "check.md", "mark-folder.sh")
	shell := startShell(t)
	var want []string
	for i, c := range []struct{ output, want string }{
		{tour, "legal"},
		{"Solution:\n" + tour, "legal"},
		{strings.Replace(tour, "12", "-1", 1), "illegal"},
		{strings.Replace(tour, "12", "l2", 1), "no verdict"},
		{tour[:len(tour)-5], "no verdict"},
		{"1 4 7\n6 -1 2\n3 8 5\n", "no verdict"}, // another board
		{"", "no verdict"},
	} {
		for j, output := range asSaved(c.output) {
			write(t, fmt.Sprintf("outputs/group %d%d.txt", i, j), output)
			want = append(want, c.want)
		}
	}
	if got, _ := shell("exec 2> messages.txt\n" + loop); marks(got) != strings.Join(want, ", ") {
		t.Errorf("got\n%s", got)
	}
}

func TestMarkingAnswers(t *testing.T) {
	loop := script(t, "check.md", "mark-answers.sh")
	shell := startShell(t)
	for answers, want := range map[string]string{
		"a1 b3 c5\nPath: e2 -> c3 -> e4\n": "legal, legal",
		"a1 c2 d4\nc5 e4\n":                "illegal, illegal", // another end, another start
		"a1 c5\ne2 g1 f3 g5 e4\n":          "illegal, illegal",
		"\ne2 g3 e4\n":                     "no verdict, legal",
		"a1 b3 c5\n":                       "legal, no verdict",
		"2\nno route\n":                    "no verdict, no verdict",
		"a1 b3 c5\ne2 c3 e4\na1 b3\n":      "legal, legal, no verdict", // an answer too many
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			write(t, "queries.txt", "a1 c5"+ending+"e2 e4")
			write(t, "answers.txt", strings.ReplaceAll(answers, "\n", ending))
			if got, _ := shell("exec 2> messages.txt\n" + loop); marks(got) != want {
				t.Errorf("%q: got\n%s", answers, got)
			}
		}
	}
}
