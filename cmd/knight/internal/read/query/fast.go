package query

import (
	"github.com/knight/knight/cmd/knight/internal/batch"
	"github.com/knight/knight/internal/text/scan"
)

// wantsFastPath reports whether to try readFast now.
func (b *body) wantsFastPath() bool {
	if b.backoff > 0 {
		b.backoff--
		return false
	}
	return b.handler.Batch != nil
}

// readFast is the fast path. The text since start must hold exactly one query, and
// must have left the reader's state unchanged. Then the same text with other squares
// would be read the same way, so a template can read those copies.
func (b *body) readFast(start scan.Position) {
	s, found := &b.r.scanner, b.found
	if b.r.queries == nil {
		b.r.queries = new([1024]batch.Query)
	}
	queries := b.r.queries[:]

	var template batch.Template
	if text, lines := s.Since(start); template.Learn(text, b.last) {
		for n := len(queries); n == len(queries); {
			n = template.Read(queries, s.Buffered())
			s.Skip(n*len(text), n*lines)
			b.emitBatch(queries[:n])
		}
	}
	if !b.hasTable() && !s.InLine() {
		n, size := batch.ReadLines(queries[:256], s.Buffered()) // then a template gets another try
		s.Skip(size, n)
		b.emitBatch(queries[:n])
	}
	if b.found-found < 4 { // trying costs more than it gains
		b.backoff = 32
	}
}

func (b *body) emitBatch(queries []batch.Query) {
	b.found += uint64(len(queries))
	b.handler.Batch(queries)
}
