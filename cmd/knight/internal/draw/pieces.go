package draw

import "github.com/knight/knight/cmd/knight/internal/chess/fen"

// pieceShapes returns a piece's outline and the lines within it, as SVG paths in
// a box of 100 by 100.
func pieceShapes(piece fen.Piece) (outline, lines string) {
	const ball = "a4.5 4.5 0 1 0 .01 0z" // hangs from the point before it
	switch piece.Kind() {
	case 'K':
		return "M47 7h6v6h6v6h-6v12h-6V19h-6v-6h6z" +
				"M50 29q8 0 9 11q9-7 18-2q10 7 3 19l-9 11v9q5 4 5 11H24q0-7 5-11v-9l-9-11q-7-12 3-19q9-5 18 2q1-11 9-11z",
			"M31 68h38M31 77h38M41 41q3 10 9 19q6-9 9-19M50 60v8"
	case 'Q':
		return "M28 68L16 34l18 20l-2-30l12 27l6-32l6 32l12-27l-2 30l18-20l-12 34q-2 4 0 9q4 4 4 11H24q0-7 4-11q2-5 0-9z" +
				"M14 25" + ball + "M31 15" + ball + "M50 10" + ball + "M69 15" + ball + "M86 25" + ball,
			"M31 68h38M31 77h38"
	case 'R':
		return "M27 18h10v8h8v-8h10v8h8v-8h10v17l-8 6v26l7 7v5h6v9H22v-9h6v-5l7-7V41l-8-6z",
			"M30 35h40M37 41h26M37 67h26M30 79h40"
	case 'B':
		return "M50 19q19 14 17 29q-1 8-7 12l4 7h-6q2 8 12 10q9 1 9 11H21q0-10 9-11q10-2 12-10h-6l4-7q-6-4-7-12q-2-15 17-29z" +
				"M50 10" + ball,
			"M56 33l-8 13M42 60h16M43 67h14"
	case 'N':
		return "M30 88q-1-13 8-22q9-8 10-19q-5 5-12 6q-4 1-7 7q-3 4-6 1q-8-1-8-8q1-5 6-13q4-7 6-13q2-4 6-6l-1-10l9 7l5-8l4 9" +
				"q27 5 30 42q1 13 1 27z",
			"M33 33l3-3M21 53l1-2M55 28q17 9 19 52"
	}
	return "M50 21a11 11 0 0 1 7 19.5q7 3 7 7h-8q0 18 12 27q6 4 6 13.5H26q0-9.5 6-13.5q12-9 12-27h-8q0-4 7-7A11 11 0 0 1 50 21z", ""
}

// piece draws White's pieces hollow and Black's solid, as a book does.
func (p *picture) piece(at point, piece fen.Piece) {
	fill, pen := paper, "#111111"
	if piece.IsBlack() {
		fill, pen = "#222222", "#eeeeee"
	}
	outline, lines := pieceShapes(piece)
	p.add(`<g class="%s" transform="translate(%.0f %.0f) scale(%g)" stroke-linejoin="round" stroke-linecap="round">`,
		piece.Name(), at.x-side/2, at.y-side/2, side/100.0)
	p.add(`<path d="%s" fill="%s" stroke="#111111" stroke-width="3.2"/>`, outline, fill)
	if lines != "" {
		p.add(`<path d="%s" fill="none" stroke="%s" stroke-width="2.8"/>`, lines, pen)
	}
	p.add(`</g>`)
}
