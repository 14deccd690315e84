package fen

import "github.com/knight/knight/table"

// Attacks returns the squares that one side attacks, as a bitboard. They include
// those of its own pieces that it defends. Pins do not count.
func (p *Position) Attacks(black bool) (attacked uint64) {
	for from := range table.H8 + 1 {
		if piece := p.Pieces[from]; piece != 0 && piece.IsBlack() == black {
			attacked |= p.attacksFrom(from)
		}
	}
	return attacked
}

func (p *Position) attacksFrom(from table.Square) (attacked uint64) {
	piece := p.Pieces[from]
	if piece.Kind() == 'N' {
		return table.Ring(from, 1)
	}
	slides := piece.Kind() != 'K' && piece.Kind() != 'P'
	for files := -1; files <= 1; files++ {
		for ranks := -1; ranks <= 1; ranks++ {
			if !piece.attacksAlong(files, ranks) {
				continue
			}
			next := func(s table.Square) table.Square { return table.NewSquare(s.File()+files, s.Rank()+ranks) }
			for s := next(from); s.Valid(); s = next(s) {
				attacked |= 1 << s
				if !slides || p.Pieces[s] != 0 {
					break
				}
			}
		}
	}
	return attacked
}

// attacksAlong reports whether a piece other than a knight attacks in a direction.
func (p Piece) attacksAlong(files, ranks int) bool {
	diagonal, straight := files != 0 && ranks != 0, (files == 0) != (ranks == 0)
	switch p.Kind() {
	case 'P':
		return diagonal && p.IsBlack() == (ranks < 0)
	case 'B':
		return diagonal
	case 'R':
		return straight
	}
	return diagonal || straight
}
