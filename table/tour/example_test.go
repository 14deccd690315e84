package tour_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/knight/knight/table"
	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/tour"
)

func ExampleCollect() {
	const pawns = 1<<table.C5 | 1<<table.D7
	occupied := table.Board{Blocked: pawns | 1<<table.E4}
	fmt.Println(tour.Collect(context.Background(), occupied, table.E4, pawns))

	occupied.Blocked |= 1<<table.B3 | 1<<table.C2
	_, _, err := tour.Collect(context.Background(), occupied, table.E4, 1<<table.A1)
	fmt.Println(errors.Is(err, tour.ErrNoTour), err)
	// Output:
	// [e4 c5 d7] true <nil>
	// true there is no tour: a1 cannot be reached from e4
}

func ExampleShortest() {
	squares := []grid.Point{{X: 0, Y: 0}, {X: 2, Y: 4}, {X: 1, Y: 2}}
	t, err := tour.Shortest(context.Background(), grid.Board{Width: 5, Height: 5}, squares, tour.Options{Open: true})
	fmt.Println(t.Moves(), t.Route, err)
	// Output: 2 [{0 0} {1 2} {2 4}] <nil>
}

// With two squares, the tour is the shortest route between them. Package maze is quicker for that.
func ExampleShortest_route() {
	board := grid.Board{Width: 20, Height: 4}
	walls := []grid.Point{{X: 2, Y: 1}, {X: 3, Y: 3}, {X: 4, Y: 2}}
	from, to := grid.Point{X: 0, Y: 0}, grid.Point{X: 5, Y: 2}
	t, err := tour.Shortest(context.Background(), board, []grid.Point{from, to}, tour.Options{Open: true, Blocked: walls})
	fmt.Println(t.Moves(), t.Route, err)
	// Output: 3 [{0 0} {1 2} {3 1} {5 2}] <nil>
}

// The steps so far tell whether a tour can still be finished, and by which way.
func ExampleFull_steps() {
	board, from := grid.Board{Width: 3, Height: 4}, grid.Point{}
	for _, step := range []grid.Point{{X: 1, Y: 2}, {X: 2, Y: 1}} {
		t, err := tour.Full(context.Background(), board, from, tour.Options{Open: true, Steps: []grid.Point{step}})
		fmt.Println(t.Moves(), err)
	}
	// Output:
	// 11 <nil>
	// 0 there is no tour that starts with these steps: every way on from 2,1 has been ruled out
}

func ExampleCountFull_limits() {
	options := tour.Options{Memory: 5e6}
	_, err := tour.CountFull(context.Background(), grid.Board{Width: 8, Height: 8}, grid.Point{}, options)
	fmt.Println(errors.Is(err, tour.ErrMemory), err)

	_, err = tour.CountFull(context.Background(), grid.Board{Width: 10, Height: 10}, grid.Point{}, options)
	fmt.Println(errors.Is(err, tour.ErrTooWide), err)
	// Output:
	// true the count needs more memory than its limit of 5 MB
	// true the board is too wide to count its tours
}

func ExampleCountFull_progress() {
	options := tour.Options{Progress: func(swept, squares int) {
		if swept%12 == 0 {
			fmt.Println(swept, "of", squares)
		}
	}}
	fmt.Println(tour.CountFull(context.Background(), grid.Board{Width: 6, Height: 6}, grid.Point{}, options))
	// Output:
	// 12 of 36
	// 24 of 36
	// 36 of 36
	// 9862 <nil>
}

func ExampleCountFull() {
	fmt.Println(tour.CountFull(context.Background(), grid.Board{Width: 6, Height: 6}, grid.Point{}, tour.Options{}))
	fmt.Println(tour.CountFull(context.Background(), grid.Board{Width: 5, Height: 5}, grid.Point{}, tour.Options{Open: true}))
	// Output:
	// 9862 <nil>
	// 304 <nil>
}
