package table_test

import (
	"encoding/json"
	"fmt"
	"math/bits"

	"github.com/knight/knight/table"
)

func Example() {
	fmt.Println(table.Distance(table.A1, table.H8)) // one array index
	fmt.Println(table.Path(table.G1, table.E5))
	// Output:
	// 6
	// [g1 f3 e5]
}

func ExampleDistance() {
	fmt.Println(table.Distance(table.E2, table.E4))
	fmt.Println(table.Distance(table.A1, table.H8))
	// Output:
	// 2
	// 6
}

func ExampleDistances() {
	all := table.Distances()
	fmt.Println(all[table.A1][table.A1 : table.H1+1]) // along the first rank
	// Output: [0 3 2 3 2 3 4 5]
}

func ExampleRing() {
	for ring := table.Ring(table.G1, 1); ring != 0; ring &= ring - 1 {
		fmt.Println(table.Square(bits.TrailingZeros64(ring)))
	}
	// Output:
	// e2
	// f3
	// h3
}

func ExamplePath() {
	fmt.Println(table.Path(table.G1, table.E5))
	// Output: [g1 f3 e5]
}

func ExamplePaths() {
	for route := range table.Paths(table.E2, table.E4) {
		fmt.Println(route)
	}
	// Output:
	// [e2 c3 e4]
	// [e2 g3 e4]
}

func ExampleCountPaths() {
	fmt.Println(table.CountPaths(table.A1, table.H8))
	// Output: 108
}

func ExampleParseSquare() {
	fmt.Println(table.ParseSquare("E4"))
	_, err := table.ParseSquare("a10")
	fmt.Println(err)
	// Output:
	// e4 <nil>
	// "a10" is not a square (a1 to h8)
}

func ExampleNewSquare() {
	fmt.Println(table.NewSquare(4, 3), table.NewSquare(8, 0).Valid())
	// Output: e4 false
}

func ExampleSquare() {
	s := table.G2
	fmt.Println(s, uint8(s), s.File(), s.Rank())
	// Output: g2 14 6 1
}

func ExampleSquare_Valid() {
	var noSquare int8 = -1 // as another package may have it
	fmt.Println(table.H8.Valid(), table.Square(noSquare).Valid())
	// Output: true false
}

func ExampleSquare_MarshalText() {
	text, err := json.Marshal([]table.Square{table.A1, table.C2})
	fmt.Println(string(text), err)
	// Output: ["a1","c2"] <nil>
}

func ExampleSquare_UnmarshalText() {
	var move struct{ From, To table.Square }
	err := json.Unmarshal([]byte(`{"from":"g1","to":"F3"}`), &move)
	fmt.Println(move, err)
	// Output: {g1 f3} <nil>
}

func ExampleBoard() {
	board := table.Board{Blocked: 1<<table.F3 | 1<<table.E2}
	fmt.Println(board.Distance(table.G1, table.E5))
	fmt.Println(board.Path(table.G1, table.E5), board.CountPaths(table.G1, table.E5))
	fmt.Println(board.Distance(table.G1, table.F3))
	// Output:
	// 4 true
	// [g1 h3 f2 d3 e5] 5
	// 0 false
}

func ExampleBoard_Nearest() {
	const pawns, prey = 1<<table.C2 | 1<<table.D4 | 1<<table.H7, 1<<table.D4 | 1<<table.H7
	board := table.Board{Blocked: pawns &^ prey} // a target must be free
	fmt.Println(board.Nearest(table.A1, prey))
	// Output: d4 2 true
}

func ExampleBoard_Ring() {
	next := table.Board{Blocked: 1 << table.C2}.Ring(table.A1, 1)
	fmt.Println(next == 1<<table.B3)
	// Output: true
}
