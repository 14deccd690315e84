package tour

// wholeBoard is a closed tour of the chessboard. Any squares in this order make
// a legal tour, for between two of them it lands on none of the others.
const wholeBoard = "" +
	"a1 c2 e1 g2 h4 g6 h8 f7 h6 g8 e7 c8 a7 b5 a3 b1 " +
	"d2 f1 h2 f3 g1 h3 g5 h7 f8 d7 b8 a6 b4 a2 c1 e2 " +
	"c3 d1 b2 a4 b6 a8 c7 d5 e3 c4 a5 c6 e5 g4 f2 h1 " +
	"g3 e4 f6 h5 f4 d3 c5 b7 d8 e6 g7 e8 d6 f5 d4 b3"

// knownOrder returns an order of the cities that is sure to be legal, or nil.
func (t *task) knownOrder() (order []int) {
	if !t.board.Size.IsChessboard() || t.board.Blocked != nil || t.ending != closed {
		return nil
	}
	var city [64]int // by square, from 1
	for i, p := range t.squares {
		city[8*p.Y+p.X] = 1 + i
	}
	order = make([]int, 0, len(t.squares))
	for i := 0; i < len(wholeBoard); i += len("a1 ") {
		if c := city[8*(wholeBoard[i+1]-'1')+wholeBoard[i]-'a']; c > 0 {
			order = append(order, c-1)
		}
	}
	return order
}
