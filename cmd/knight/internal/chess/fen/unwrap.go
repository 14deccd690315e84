package fen

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const startPosition = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"

var errMoves = errors.New("moves after the position are not played; give the position that they lead to")

// unwrap returns the FEN in a PGN tag, in a link, or that "startpos" stands for. Other
// text, such as a FEN or a line of EPD, it returns without its label and quotes.
func unwrap(text string) (fen string, err error) {
	fen = trimLabels(text)
	if strings.HasPrefix(fen, "[") {
		fen, err = unwrapTag(fen)
	} else if isLink(fen) {
		fen, err = unwrapLink(fen)
	}
	fen = strings.TrimSpace(strings.TrimSuffix(fen, " moves")) // UCI writes the word before the first move too
	switch {
	case err != nil:
		return "", err
	case hasMoves(fen):
		return "", errMoves
	case fen == "startpos":
		return startPosition, nil
	}
	return fen, nil
}

// trimLabels takes away the quotes round a position, and the words before it in UCI's
// "position fen ..." and in "FEN: ...". No FEN starts with those words.
func trimLabels(text string) string {
	for {
		text = strings.TrimSpace(text)
		first, size := utf8.DecodeRuneInString(text)
		if unicode.Is(unicode.Quotation_Mark, first) {
			text = strings.TrimRightFunc(text[size:], func(c rune) bool { return unicode.Is(unicode.Quotation_Mark, c) })
			continue
		}
		rest := strings.TrimLeftFunc(text, unicode.IsLetter)
		if word := strings.ToLower(text[:len(text)-len(rest)]); word != "position" && word != "fen" {
			return text
		}
		text = strings.TrimPrefix(strings.TrimSpace(rest), ":")
	}
}

// unwrapTag returns the FEN in a PGN tag.
func unwrapTag(tag string) (string, error) {
	parts := strings.SplitN(tag, `"`, 3)
	if len(parts) < 3 || strings.Join(strings.Fields(parts[0]+parts[2]), "") != "[FEN]" {
		return "", errors.New(`a PGN tag must stand alone, as [FEN "..."]`)
	}
	return parts[1], nil
}

// hasMoves reports whether the word "moves" follows a position. In EPD it may also be in a
// quoted comment, or be part of an opcode such as legal_moves.
func hasMoves(fen string) bool {
	for i, part := range strings.Split(fen, `"`) {
		if isQuoted := i%2 == 1; isQuoted {
			continue
		}
		for k, word := range strings.Fields(part) {
			isPosition := i == 0 && k == 0 // whose fields may have underscores between them
			if word == "moves" || isPosition && slices.Contains(splitFields(word), "moves") {
				return true
			}
		}
	}
	return false
}

func isLink(text string) bool {
	site, _, _ := strings.Cut(text, "/")
	return site == "http:" || site == "https:" || strings.HasSuffix(site, ".org") || strings.HasSuffix(site, ".com")
}

// unwrapLink returns the FEN in a link's query, as chess.com has it, or at the end
// of its path, as lichess has it. It splits the link itself, because url.Parse refuses
// some that people paste, such as one with a semicolon or a stray %.
func unwrapLink(link string) (position string, err error) {
	link, _, _ = strings.Cut(link, "#")
	path, query, _ := strings.Cut(link, "?")
	segments := strings.Split(unescape(path), "/")
	isRank := func(segment string) bool { return parseRank(segment, make([]Piece, 8)) == nil }
	if i := slices.IndexFunc(segments, isRank); i >= 0 && i < len(segments)-1 {
		position = strings.TrimRight(strings.Join(segments[i:], "/"), "/")
	}
	for parameter := range strings.SplitSeq(query, "&") {
		switch name, value, _ := strings.Cut(parameter, "="); {
		case name == "fen":
			position = unescape(value)
		case value != "" && (strings.HasPrefix(name, "move") || name == "pgn" || name == "play"):
			return "", errMoves
		}
	}
	if position == "" {
		return "", errors.New("the link does not hold a position, and nothing is fetched; copy the FEN from its page")
	}
	return position, nil
}

// unescape undoes a link's %2F and +. Text with a stray % stays as it is.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}
