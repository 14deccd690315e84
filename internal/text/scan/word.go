package scan

import (
	"strings"
)

// A Word is the text between separators. It tells which of them came before it,
// for a dash may join two squares or be the sign of a number.
type Word struct {
	Text []byte
	Last Class // of the separator directly before the word, or 0
	Gap  Class // of all other separators since the last word
}

func (w *Word) addSeparator(class Class) {
	w.Gap |= w.Last
	w.Last = class
}

// Word reads the next word of the line into w, and reports whether there is one.
// It skips comments, and the name of a language after a code fence. A
// spreadsheet's error value is a word, though it starts with #.
func (s *Scanner) Word(w *Word) bool {
	if !s.inLine {
		return false
	}
	// The usual case: plain ASCII that ends within the buffer.
	text, start := s.buf, s.pos
	var last, gap Class
	for ; uint(start) < uint(len(text)) && classes[text[start]]&(separator&^tick) != 0; start++ {
		last, gap = classes[text[start]], gap|last
	}
	w.Last, w.Gap, s.pos = last, gap, start
	if stop := skip(text, start, letter); uint(stop) < uint(len(text)) && s.ticks == 0 {
		next := classes[text[stop]]
		if stop == start && next == newline {
			s.takeLineEnd(newline, 1)
			return false
		}
		if stop > start && stop-start <= MaxWord && next&(separator|newline) != 0 {
			w.Text, s.pos = text[start:stop], stop
			s.words++
			return true
		}
	}
	return s.anyWord(w)
}

// anyWord is Word for all cases.
func (s *Scanner) anyWord(w *Word) bool {
	for s.inLine {
		class, size := s.peek(0)
		switch {
		case class&separator != 0:
			if class == tick {
				s.ticks++
			}
			s.pos += size
			w.addSeparator(class)
			continue
		case class == letter:
			size = s.wordSize()
		case class == hash:
			size = s.errorValueSize()
		default:
			s.takeLineEnd(class, size)
			return false
		}
		if size == 0 {
			s.EndLine()
			return false
		}
		w.Text, s.pos = s.buf[s.pos:s.pos+size], s.pos+size
		s.words++
		followsFence := s.ticks >= 3 && s.words == 1
		if !followsFence || !s.IsLanguage(w.Text) {
			return true
		}
	}
	return false
}

// PeekComment returns the rest of the line if that is a comment with no word
// before it, or else nil. It consumes nothing.
func (s *Scanner) PeekComment() []byte {
	for i := 0; s.words == 0 && i < MaxWord; {
		class, size := s.peek(i)
		if class == hash {
			line := s.PeekLine()
			return line[min(i, len(line)):]
		}
		if class&separator == 0 {
			break
		}
		i += size
	}
	return nil
}

// wordSize measures the word that comes next. It returns 0 if the scanner stops
// there, for a word that a failed read has cut short must not be used.
func (s *Scanner) wordSize() (n int) {
	for {
		n = skip(s.buf[s.pos:], n, letter)
		if n > MaxWord {
			s.stopTooLong("word", 0, MaxWord)
			return 0
		}
		class, size := s.peek(n)
		if s.Err() != nil {
			return 0
		}
		if class != letter {
			return n
		}
		n += size
	}
}

// errorValues holds what Excel, LibreOffice and Google Sheets put in a cell whose
// formula fails: in English, then in German, French, Spanish, Italian,
// Portuguese, Dutch and Russian.
const errorValues = `#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #FIELD! #ERROR!
	#BLOCKED! #BUSY! #CONNECT! #UNKNOWN! #GETTING_DATA
	#NV #BEZUG! #WERT! #ZAHL! #VALEUR! #NOM? #NOMBRE! #N/D #¡REF! #¡VALOR! #¡DIV/0! #¿NOMBRE? #¡NUM!
	#RIF! #VALORE! #NOME? #VALOR! #N/B #VERW! #WAARDE! #NAAM? #Н/Д #ССЫЛКА! #ЗНАЧ! #ДЕЛ/0! #ИМЯ?`

// errorValueSize measures the spreadsheet's error value that comes next, or returns 0.
func (s *Scanner) errorValueSize() int {
	const longest = 16
	n := len("#")
	for n <= longest {
		class, size := s.peek(n)
		if class == end || class != letter && s.buf[s.pos+n] != '/' {
			break
		}
		n += size
	}
	if n > 2 && s.Err() == nil && IsErrorValue(s.buf[s.pos:s.pos+n]) {
		return n
	}
	return 0
}

// IsErrorValue reports whether text is a spreadsheet's error value, such as #N/A.
func IsErrorValue(text []byte) bool {
	if len(text) < 2 || text[0] != '#' || 'a' <= text[1] && text[1] <= 'z' {
		return false
	}
	for value := range strings.FieldsSeq(errorValues) {
		if value == string(text) {
			return true
		}
	}
	return false
}

// CutWord returns the first word of an argument or a cell, and the text after it.
// The word's Text is empty if there is none. Here a line break counts as a
// comma, and # as a letter.
func CutWord(text []byte) (w Word, rest []byte) {
	n := skip(text, 0, letter)
	for ; n < len(text); n = skip(text, n, letter) {
		class, size := classify(text[n:])
		if class&lineBreak != 0 {
			class = Comma
		}
		if class&separator == 0 {
			n += size
		} else if n > 0 {
			break
		} else {
			text = text[size:]
			w.addSeparator(class)
		}
	}
	w.Text = text[:n]
	return w, text[n:]
}

// Words returns all the words that CutWord finds in text.
func Words(text []byte) (words []Word) {
	for w, rest := CutWord(text); len(w.Text) > 0; w, rest = CutWord(rest) {
		words = append(words, w)
	}
	return words
}
