// Package table tells how many knight moves lie between two chess squares, and
// by which way.
//
//	table.Distance(table.A1, table.H8)   // 6
//	table.Path(table.G1, table.E5)       // [g1 f3 e5]
//	table.CountPaths(table.A1, table.H8) // 108
//
// These answers are for the empty board, and come from a table of 64 by 64 bytes
// that is compiled into the program. A [Board] answers with squares in the
// knight's way, and package grid for an empty board of any size. There is nothing
// to set up and no dependency, and every function is safe from any number of
// goroutines.
//
// # Squares from other packages
//
// Squares are numbered from A1 = 0, B1 = 1 to H8 = 63. The squares of
// github.com/corentings/chess and github.com/dylhunn/dragontoothmg are too, so
// they convert with a cast, in either direction:
//
//	moves := table.Distance(table.Square(chess.G1), table.Square(chess.E5))
//	next := dragontoothmg.Square(table.Path(table.G1, table.E5)[1])
//
// A value for "no square" that lies outside 0 to 63, as chess.NoSquare does, is
// not [Square.Valid] after the cast. Check for it first: a function that takes a
// square panics if it is off the board.
package table
