package grid_test

import (
	"fmt"
	"slices"

	"github.com/knight/knight/table/grid"
)

func ExampleDistance() {
	fmt.Println(grid.Distance(grid.Point{X: 0, Y: 0}, grid.Point{X: -5, Y: 3}))
	// Output: 4
}

func ExamplePath() {
	fmt.Println(slices.Collect(grid.Path(grid.Point{X: 0, Y: 0}, grid.Point{X: 1, Y: 1})))
	// Output: [{0 0} {2 -1} {1 1}]
}

func ExampleBoard_Distance() {
	fmt.Println(grid.Board{Width: 100, Height: 100}.Distance(grid.Point{}, grid.Point{X: 30, Y: 50}))
	fmt.Println(grid.Board{Width: 3, Height: 3}.Distance(grid.Point{}, grid.Point{X: 1, Y: 1}))
	// Output:
	// 28 true
	// 0 false
}

func ExampleBoard_Path() {
	board := grid.Board{Width: 8, Height: 8}
	fmt.Println(slices.Collect(board.Path(grid.Point{}, grid.Point{X: 3, Y: 3})))
	// Output: [{0 0} {2 1} {3 3}]
}
