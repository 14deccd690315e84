package fen

import (
	"errors"
	"net/url"
	"slices"
	"strings"
)

const startPosition = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"

var errMoves = errors.New("moves after the position are not played; give the position that they lead to")

// unwrap returns the FEN in a PGN tag, in a link, or that "startpos" stands for.
// Other text, such as a FEN or a line of EPD, it returns as it is.
func unwrap(text string) (string, error) {
	text = strings.TrimSpace(text)
	if tag, isTag := strings.CutPrefix(text, "[FEN"); isTag {
		parts := strings.SplitN(tag, `"`, 3)
		if len(parts) < 3 || strings.TrimSpace(parts[0]+parts[2]) != "]" {
			return "", errors.New(`a PGN tag must stand alone, as [FEN "..."]`)
		}
		text = parts[1]
	} else if isLink(text) {
		var err error
		if text, err = unwrapLink(text); err != nil {
			return "", err
		}
	}
	for i, part := range strings.Split(text, `"`) {
		isQuoted := i%2 == 1 // as in EPD's c0 "mate in two moves";
		if !isQuoted && slices.Contains(splitFields(part), "moves") {
			return "", errMoves
		}
	}
	if text == "startpos" {
		return startPosition, nil
	}
	return text, nil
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
		case value != "" && (strings.HasPrefix(name, "move") || name == "pgn"):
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
