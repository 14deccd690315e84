package maze_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/knight/knight/table/grid"
	"github.com/knight/knight/table/maze"
	"github.com/knight/knight/table/tour"
)

// A small game: the legal moves, a hint, a heat map, and whether a tour can still be finished.
func Example() {
	size, walls := grid.Board{Width: 5, Height: 5}, []grid.Point{{X: 4, Y: 0}}
	m, err := maze.New(size, walls)
	if err != nil {
		log.Fatal(err)
	}
	knight, treasure := grid.Point{X: 0, Y: 0}, grid.Point{X: 4, Y: 4}

	fmt.Println("legal moves:", m.Moves(knight))
	if route := m.Path(knight, treasure); len(route) > 1 {
		fmt.Println("hint:", route[1])
	}
	for _, rank := range m.Map(treasure) {
		fmt.Printf("%2d\n", rank)
	}

	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	played := []grid.Point{{X: 2, Y: 1}, {X: 4, Y: 2}}
	t, err := tour.Full(ctx, size, knight, tour.Options{Blocked: walls, Steps: played})
	switch {
	case errors.Is(err, tour.ErrNoTour):
		fmt.Println("take a move back:", err)
	case err != nil:
		log.Fatal(err)
	default:
		fmt.Println("the tour can be finished in", t.Moves()-len(played), "moves")
	}
	// Output:
	// legal moves: [{2 1} {1 2}]
	// hint: {2 1}
	// [ 4  3  2  3 -1]
	// [ 3  2  3  2  3]
	// [ 2  3  4  1  2]
	// [ 3  2  1  4  3]
	// [ 2  3  2  3  0]
	// the tour can be finished in 22 moves
}

// corner returns a board of 4 by 3 on which the knight has one way out of its corner.
func corner() *maze.Maze {
	m, err := maze.New(grid.Board{Width: 4, Height: 3}, []grid.Point{{X: 2, Y: 1}})
	if err != nil {
		log.Fatal(err)
	}
	return m
}

func ExampleNew() {
	_, err := maze.New(grid.Board{Width: 4, Height: 3}, []grid.Point{{X: 2, Y: 1}, {X: 4, Y: 0}})
	fmt.Println(err)
	// Output: 4,0 is off the board
}

func ExampleMaze_IsFree() {
	m := corner()
	fmt.Println(m.IsFree(grid.Point{X: 0, Y: 0}), m.IsFree(grid.Point{X: 2, Y: 1}), m.IsFree(grid.Point{X: 9, Y: 9}))
	// Output: true false false
}

func ExampleMaze_Moves() {
	fmt.Println(corner().Moves(grid.Point{X: 1, Y: 2}))
	// Output: [{0 0} {2 0} {3 1}]
}

func ExampleMaze_Distance() {
	m := corner()
	fmt.Println(m.Distance(grid.Point{X: 0, Y: 0}, grid.Point{X: 3, Y: 2}))
	fmt.Println(m.Distance(grid.Point{X: 0, Y: 0}, grid.Point{X: 2, Y: 1}))
	// Output:
	// 3 true
	// 0 false
}

func ExampleMaze_Path() {
	fmt.Println(corner().Path(grid.Point{X: 0, Y: 0}, grid.Point{X: 3, Y: 2}))
	// Output: [{0 0} {1 2} {2 0} {3 2}]
}

func ExampleMaze_Map() {
	for _, rank := range corner().Map(grid.Point{X: 0, Y: 0}) {
		fmt.Printf("%2d\n", rank)
	}
	// Output:
	// [ 0  3  2  5]
	// [ 3  4 -1  2]
	// [ 4  1  4  3]
}
