package header

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/knight/knight/cmd/knight/internal/read/shape"
	"github.com/knight/knight/cmd/knight/internal/read/source"
	"github.com/knight/knight/internal/text/scan"
)

// ErrMadeUp is the fault of a line that IsMadeUp, and reads as squares too.
const ErrMadeUp source.Doubt = "the line may be squares, or the header that pandas or R gives to columns " +
	"with no names; put # before a header, and write squares as 0 1 2 3, (0,1) or v1,v2"

// IsMadeUp reports whether a line is what pandas or R write above columns
// that have no names: "0,1,2,3", or "V1,V2" and "X1 X2".
func IsMadeUp(line []byte) bool {
	words := scan.Words(shape.CutComment(line))
	isJoined := func(w scan.Word) bool { return (w.Gap|w.Last)&(scan.Minus|scan.Dash|scan.Arrow) != 0 }
	if len(words) < 2 || bytes.ContainsAny(line, "([{") || slices.ContainsFunc(words, isJoined) {
		return false
	}
	counts := func(prefix string, first int) bool {
		for i, w := range words {
			if string(w.Text) != prefix+strconv.Itoa(first+i) {
				return false
			}
		}
		return true
	}
	partsAllWords := func(separator rune) bool { return bytes.Count(line, []byte{byte(separator)}) >= len(words)-1 }
	return counts("V", 1) || counts("X", 1) || counts("", 0) && strings.ContainsFunc(",;\t|", partsAllWords)
}
