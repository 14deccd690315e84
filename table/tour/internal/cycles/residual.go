package cycles

import (
	"math"
	"math/bits"
	"slices"
)

// A residual is the directed graph whose cycles are the ways to change a 2-factor.
//
// An unused move points from its dark square to its light one, and a link that is not
// required points the other way. So a directed cycle takes unused moves and links in
// turn, and toggling them all gives another 2-factor. Any two 2-factors differ by such
// cycles. Therefore an unused move lies in some 2-factor exactly if both its squares are
// in one strongly connected component.
//
// Free ends add two vertices, a hub for each colour. A hub counts as a square of the other
// colour, with a move to each square that may be an end, and a link to each that is one.
type residual struct {
	*factor
	darkHub, lightHub vertex
	isDark            []bool // by square

	// By vertex:
	order     []int32  // in which the search reached it, from 1; 0 if it has not
	component []int32  // Tarjan's lowlink while the vertex is on the stack, and then its component
	cameFrom  []vertex // for toggleInCycle; noVertex if it has not been reached

	stack []vertex // of vertices whose component is not complete
	calls []arcs   // the stack of the depth-first search, which may be a million deep
}

// A vertex is a square or a hub.
type vertex = square

const noVertex vertex = -1

func newResidual(f *factor) *residual {
	n := vertex(len(f.links))
	r := &residual{
		factor:    f,
		darkHub:   n,
		lightHub:  n + 1,
		isDark:    make([]bool, n),
		order:     make([]int32, n+2),
		component: make([]int32, n+2),
		cameFrom:  slices.Repeat([]vertex{noVertex}, int(n+2)),
		stack:     make([]vertex, 0, len(f.free)+2),
		calls:     make([]arcs, 0, len(f.free)+2),
	}
	for _, s := range f.free {
		p := f.point(s)
		r.isDark[s] = (p.X+p.Y)%2 == 0
	}
	return r
}

// arcs iterates over the arcs that leave a vertex.
type arcs struct {
	from vertex
	left int32 // for a square, its leaps and toHub; for a hub, how many of the free squares
}

// toHub stands beside the eight leaps for the arc to the hub of a square's colour.
const toHub = 1 << 8

func (r *residual) arcsFrom(v vertex) arcs {
	if v >= r.darkHub {
		return arcs{v, int32(len(r.free))}
	}
	left := int32(r.links[v] &^ r.required[v])
	if r.isDark[v] {
		left = int32(r.moves[v] &^ r.links[v])
	}
	if r.mayEnd(v) && r.pointsToHub(v) {
		left |= toHub
	}
	return arcs{v, left}
}

// mayEnd reports whether a square has a move to its hub.
func (r *residual) mayEnd(s square) bool { return r.freeEnds > 0 && !slices.Contains(r.fixedEnds, s) }

// pointsToHub reports whether that move points to the hub, and not from it.
func (r *residual) pointsToHub(s square) bool {
	isEnd := r.missing[s] > 0
	return r.isDark[s] != isEnd
}

func (r *residual) hubOf(s square) vertex {
	if r.isDark[s] {
		return r.darkHub
	}
	return r.lightHub
}

// next returns where the next arc leads, or noVertex if none is left.
func (r *residual) next(a *arcs) vertex {
	if a.from >= r.darkHub {
		for a.left > 0 {
			a.left--
			if s := r.free[a.left]; r.hubOf(s) == a.from && r.mayEnd(s) && !r.pointsToHub(s) {
				return s
			}
		}
		return noVertex
	}
	switch a.left {
	case 0:
		return noVertex
	case toHub:
		a.left = 0
		return r.hubOf(a.from)
	}
	leap := bits.TrailingZeros32(uint32(a.left))
	a.left &= a.left - 1
	return a.from + r.offsets[leap]
}

// findComponents numbers the strongly connected components, by Tarjan's algorithm
// ("Depth-first search and linear graph algorithms", 1972).
func (r *residual) findComponents() {
	const complete = math.MaxInt32 // as an order, it lowers no lowlink
	for _, s := range r.free {
		r.order[s] = 0
	}
	r.order[r.darkHub], r.order[r.lightHub] = 0, 0
	lowlink := r.component
	var reached int32
	enter := func(v vertex) {
		reached++
		r.order[v], lowlink[v] = reached, reached
		r.stack = append(r.stack, v)
		r.calls = append(r.calls, r.arcsFrom(v))
	}
	for _, root := range r.free {
		if r.order[root] == 0 {
			enter(root)
		}
		for len(r.calls) > 0 {
			call := &r.calls[len(r.calls)-1]
			v := call.from
			if w := r.next(call); w != noVertex {
				if r.order[w] == 0 {
					enter(w)
				} else {
					lowlink[v] = min(lowlink[v], r.order[w])
				}
				continue
			}
			r.calls = r.calls[:len(r.calls)-1]
			if lowlink[v] < r.order[v] {
				caller := r.calls[len(r.calls)-1].from
				lowlink[caller] = min(lowlink[caller], lowlink[v])
				continue
			}
			for w := noVertex; w != v; r.stack = r.stack[:len(r.stack)-1] {
				w = r.stack[len(r.stack)-1]
				r.order[w], r.component[w] = complete, lowlink[v]
			}
		}
	}
}

// toggleInCycle toggles a move and the rest of a shortest directed cycle through it, which
// gives another 2-factor. There must be such a cycle.
func (r *residual) toggleInCycle(m move) {
	tail, leap := m.split()
	head := tail + r.offsets[leap]
	if isLink := r.links[tail]>>leap&1 != 0; isLink == r.isDark[tail] {
		tail, head = head, tail
	}
	r.cameFrom[head] = tail
	queue := append(r.stack[:0], head)
	for i := 0; r.cameFrom[tail] == noVertex; i++ {
		leaving := r.arcsFrom(queue[i])
		for w := r.next(&leaving); w != noVertex; w = r.next(&leaving) {
			if r.cameFrom[w] == noVertex {
				r.cameFrom[w] = queue[i]
				queue = append(queue, w)
			}
		}
	}
	for to := tail; ; {
		from := r.cameFrom[to]
		if from < r.darkHub && to < r.darkHub { // a link to a hub is only a square's missing link
			r.toggle(from, r.leapBetween(from, to))
		}
		if from == tail {
			break
		}
		to = from
	}
	for _, v := range queue {
		r.cameFrom[v] = noVertex
	}
}

// leapBetween returns the leap of a move. On a narrow board two leaps may have one offset,
// but only one of them stays on the board.
func (r *residual) leapBetween(from, to square) int {
	for leap := range members(r.moves[from]) {
		if from+r.offsets[leap] == to {
			return leap
		}
	}
	panic("cycles: no move joins two squares of a cycle")
}
