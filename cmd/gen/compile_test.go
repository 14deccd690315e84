package main

import (
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/knight/knight/internal/bfs"
)

// A buildDir is a folder in which generated code is compiled and run.
type buildDir struct {
	*testing.T
	dir string
}

func newBuildDir(t *testing.T) buildDir {
	w := buildDir{t, t.TempDir()}
	w.write("go.mod", "module user\ngo 1.24\n")
	return w
}

func (w buildDir) write(name, text string) {
	if err := os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o666); err != nil {
		w.Fatal(err)
	}
}

func (w buildDir) writeGo(name, flags string) {
	source := generate(w, flags+" -package main")
	if tidy, err := format.Source([]byte(source)); string(tidy) != source {
		w.Errorf("%s: not gofmt-clean (error %v)", flags, err)
	}
	w.write(name, source)
}

// run returns all that a command prints.
func (w buildDir) run(command string) string {
	w.Helper()
	words := strings.Fields(command)
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = w.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		w.Fatalf("%s: %v\n%.2000s", command, err, out)
	}
	return string(out)
}

const strict = " -Wall -Wextra -Werror -pedantic -o program.exe "

var cCompilers = []string{"cc -std=c99 -x c" + strict, "c++ -std=c++11 -x c++" + strict}

// expect builds main.go and main.c.txt, the second as C and as C++, and holds what each prints against want.
func (w buildDir) expect(want []string) {
	for _, build := range []string{"go build -o program.exe", cCompilers[0] + "main.c.txt", cCompilers[1] + "main.c.txt"} {
		w.run(build)
		if got := strings.Fields(w.run("./program.exe")); !slices.Equal(got, want) {
			w.Errorf("%s: the program prints\n%.200s\nwant\n%.200s", build, strings.Join(got, " "), strings.Join(want, " "))
		}
	}
}

// TestFormatsAgree compiles two tables into one program in each language, and
// compares every entry that the program prints with the JSON.
func TestFormatsAgree(t *testing.T) {
	w := newBuildDir(t)
	var want []string
	for i, board := range []string{"-board 10x12 -leaper 1,3 -avoid j10,a1", "-board 3x2"} {
		name := []string{"jump", "Jump"}[i]
		w.writeGo(fmt.Sprint("t", i, ".go"), board+" -name "+name)
		w.write(fmt.Sprint("t", i, ".h"), generate(t, board+" -format c -name "+name))
		var parsed struct{ Distance [][]json.RawMessage }
		if err := json.Unmarshal([]byte(generate(t, board+" -format json")), &parsed); err != nil {
			t.Fatal(err)
		}
		for _, moves := range slices.Concat(parsed.Distance...) {
			want = append(want, string(moves))
		}
	}
	if len(want) != 120*120+6*6 {
		t.Fatalf("the JSON has %d entries", len(want))
	}
	w.write("main.go", `package main
		import "fmt"
		func show(row []uint8, none uint8) {
			for _, d := range row { if d == none { fmt.Println("null") } else { fmt.Println(d) } }
		}
		func main() {
			for _, row := range jump { show(row[:], jumpUnreachable) }
			for _, row := range Jump { show(row[:], JumpUnreachable) }
		}`)
	w.write("main.c.txt", `#include <stdio.h>
		#include "t0.h"
		#include "t1.h"
		#include "t0.h"
		#define SHOW(t) for (size_t i = 0; i < sizeof t / sizeof t[0]; i++) for (size_t j = 0; j < sizeof t[0]; j++) \
			if (t[i][j] == JUMP_UNREACHABLE) puts("null"); else printf("%d\n", t[i][j]);
		int main(void) { { SHOW(jump) } { SHOW(Jump) } return 0; }
		`)
	w.expect(want)
}

// The two programs print each square's name and, for some of the targets on
// large boards and all on small ones, the distance and the route.
const (
	goUser = `package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, name := range []string{"", "a", "a0", "a01", "a+1", "a1 ", "a27", "{1", "a4294967297"} {
		if s, err := ParseSquare(name); err == nil || s.Valid() {
			panic(name)
		}
	}
	if NewSquare(Width, 0).Valid() || NewSquare(0, -1).Valid() || Square(999).String() != "Square(999)" {
		panic("off the board")
	}
	for i := range Width * Height {
		from := NewSquare(i%Width, i/Width)
		if s, err := ParseSquare(strings.ToUpper(from.String())); s != from || err != nil || s.Rank()*Width+s.File() != i {
			panic(from)
		}
		fmt.Fprintln(out, from)
		for to := Square(0); to.Valid(); to += 1 + Width*Height/100 {
			moves, ok := Distance(from, to)
			path := Path(from, to)
			if !ok && moves == 0 && path == nil {
				moves = -1
			}
			fmt.Fprintln(out, moves)
			for _, s := range path {
				fmt.Fprintln(out, int(s))
			}
		}
	}
}
`
	cUser = `#include <stdio.h>
#include "board.h"
int main(void) {
	const int n = JUMP_WIDTH * JUMP_HEIGHT;
	if (jump_square(JUMP_WIDTH, 0) != -1 || jump_square(0, -1) != -1 || jump_next(-1, 0) != -1 || jump_next(0, n) != -1) return 1;
	for (int i = 0; i < n; i++) {
		int from = jump_square(i % JUMP_WIDTH, i / JUMP_WIDTH);
		printf("%c%d\n", 'a' + from % JUMP_WIDTH, 1 + from / JUMP_WIDTH);
		for (int to = 0; to < n; to += 1 + n / 100) {
			int none = jump[from][to] == JUMP_UNREACHABLE;
			printf("%d\n", none ? -1 : jump[from][to]);
			for (int at = none ? jump_next(from, to) : from; at != -1; at = jump_next(at, to)) printf("%d\n", at);
		}
	}
	return 0;
}
`
)

func TestAPI(t *testing.T) {
	for flags, b := range map[string]bfs.Board{
		"-board 1x1":                           {Width: 1, Height: 1, Leaps: bfs.Knight},
		"-board 10x8":                          {Width: 10, Height: 8, Leaps: bfs.Knight},
		"-board 5x11 -leaper 3,1 -avoid b2-c2": {Width: 5, Height: 11, Leaps: [][2]int{{1, 3}}, Blocked: []bool{6: true, 7: true, 54: false}},
		"-board 4x3 -leaper 0,1 -avoid b1:b2":  {Width: 4, Height: 3, Leaps: [][2]int{{0, 1}}, Blocked: []bool{1: true, 5: true, 11: false}},
		"-board 7x4 -leaper king+zebra":        {Width: 7, Height: 4, Leaps: [][2]int{{3, 2}, {1, 0}, {1, 1}}},
		"-board 26x10":                         {Width: 26, Height: 10, Leaps: bfs.Knight}, // more squares than a byte holds
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			w := newBuildDir(t)
			w.writeGo("board_gen.go", flags+" -api -name jump")
			w.write("board.h", generate(t, flags+" -api -name jump -format c"))
			w.write("main.go", goUser)
			w.write("main.c.txt", cUser)
			w.expect(routes(b))

			w.run("go vet")
			if b.Squares() < 100 && !strings.Contains(w.run("go build -gcflags=-m -o program.exe"), "inlining call to Distance") {
				t.Error("Distance is not inlined")
			}
			w.write("unused.txt", "#include \"board.h\"\nint main(void) { return 0; }\n")
			for _, compile := range cCompilers {
				w.run(compile + "unused.txt")
			}
		})
	}
}

// routes returns what the two programs must print.
func routes(b bfs.Board) (words []string) {
	table := b.Table()
	for from := range table {
		words = append(words, fmt.Sprintf("%c%d", 'a'+from%b.Width, 1+from/b.Width))
		for to := 0; to < len(table); to += 1 + len(table)/100 {
			words = append(words, fmt.Sprint(table[from][to]))
			for at, left := from, table[from][to]; left >= 0; left-- {
				words = append(words, fmt.Sprint(at))
				for next, moves := range table[at] {
					if moves == 1 && table[next][to] == left-1 {
						at = next
						break
					}
				}
			}
		}
	}
	return words
}

func TestRingsOfABoardWithGaps(t *testing.T) {
	// On 3x1 with c1 blocked, a one-step piece joins a1 (bit 0) and b1 (bit 1).
	got := strings.ReplaceAll(generate(t, "-board 3x1 -leaper 0,1 -avoid c1 -rings -name d"), "0x000000000000000", "")
	if want := "var dRings = [3][2]uint64{\n\t/* a1 */ {1, 2},\n\t/* b1 */ {2, 1},\n\t/* c1 */ {0, 0},\n}\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestRingsInC(t *testing.T) {
	w := newBuildDir(t)
	w.write("king.h", generate(t, "-leaper king -name king -rings -api -format c"))
	w.write("knight.h", generate(t, "-avoid h8 -name knight -rings -format c"))
	w.write("main.txt", `#include "king.h"
#include "knight.h"
#include <stdio.h>
int main(void) {
	for (int from = 0; from < 64; from++)
		for (int to = 0; to < 64; to++)
			for (unsigned moves = 0; moves < sizeof knight_rings[0] / sizeof(uint64_t); moves++)
				if ((knight_rings[from][moves] >> to & 1) != (knight[from][to] == moves))
					return 1;
	printf("%llx %llx %llx", (unsigned long long)king_rings[63][1], (unsigned long long)king_rings[0][7], (unsigned long long)knight_rings[0][1]);
	return 0;
}
`)
	for _, compile := range cCompilers {
		w.run(compile + "main.txt")
		// g8, g7 and h7; the h-file and the eighth rank; b3 and c2.
		if got := w.run(filepath.Join(w.dir, "program.exe")); got != "40c0000000000000 ff80808080808080 20400" {
			t.Errorf("%s: got %s", compile, got)
		}
	}
}

// TestTwoPiecesInTheDocs runs the example's go:generate lines, with this gen in the place of "go tool gen".
func TestTwoPiecesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/generator.md")
	if err != nil {
		t.Fatal(err)
	}
	w := newBuildDir(t)
	w.write("engine.go", strings.ReplaceAll(regexp.MustCompile("package engine[^`]*").FindString(string(page)), "go tool gen", "gen"))
	w.write("engine_test.go", `package engine
import "fmt"
func Example() {
	fmt.Println(KnightAttacks(0) == 1<<10|1<<17, KingDistance(0, 63))
	// Output: true 7
}`)
	w.run("go generate")
	if out := w.run("go test -v"); !strings.Contains(out, "PASS: Example") {
		t.Error(out)
	}
}

func TestSubmissionInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/generator.md")
	found := regexp.MustCompile("(?s)`gen (-format c [^`]*)`.*?```cpp\n(.*?)```").FindStringSubmatch(string(page))
	if found == nil {
		t.Fatalf("found no submission (error %v)", err)
	}
	w := newBuildDir(t)
	w.write("main.cpp", strings.Replace(found[2], `#include "moves.h"`, generate(t, found[1]), 1))
	w.run(cCompilers[1] + "main.cpp")
	program := exec.Command(filepath.Join(w.dir, "program.exe"))
	program.Stdin = strings.NewReader("e2 e4\na1 h7\n") // from the judge's sample
	const want = "To get from e2 to e4 takes 2 knight moves.\nTo get from a1 to h7 takes 5 knight moves.\n"
	if got, err := program.Output(); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFirstExamplesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/generator.md")
	if err != nil {
		t.Fatal(err)
	}
	w := newBuildDir(t)
	program := regexp.MustCompile("package main[^`]*").FindString(string(page))
	w.write("main.go", strings.ReplaceAll(program, "go tool gen", "gen"))
	w.run("go generate")
	got := strings.Split(strings.TrimSpace(w.run("go run .")), "\n")
	if len(got) != 2 || !strings.Contains(program, "// "+got[0]+"\n") || !strings.Contains(program, "// "+got[1]+"\n") {
		t.Errorf("the program prints %q", got)
	}

	readme, err := os.ReadFile("../../README.md")
	call := regexp.MustCompile(`go run ./cmd/(gen .* -o (.*))`).FindStringSubmatch(string(readme))
	if call == nil {
		t.Fatalf("found no call of gen in the README (error %v)", err)
	}
	w.run(call[1])
	w.write("use.c", `#include "`+call[2]+`"`+"\nint main(void) { return distance[0][distance_square(1, 3)] != 1; }\n")
	w.run(cCompilers[0] + "use.c")
	w.run("./program.exe")
}
