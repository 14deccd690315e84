package tsp

import "math/bits"

// subtourCuts returns subtour elimination constraints that the solution breaks.
// A tour crosses the border of any set of cities at least twice, so it has fewer
// edges within the set than the set has cities.
func (r *relaxation) subtourCuts() (cuts []*constraint) {
	for _, cities := range r.weakSets() {
		if 2*bits.OnesCount64(cities) > r.cities { // the smaller side has fewer edges
			cities = r.allCities() &^ cities
		}
		cut := &constraint{limit: bits.OnesCount64(cities) - 1}
		for j := range r.columns {
			if v := &r.columns[j]; v.isEdge() && v.upper > 0 && (cities>>r.edges[v.edge].from)&(cities>>r.edges[v.edge].to)&1 != 0 {
				cut.terms = append(cut.terms, term{int32(v.edge), 1})
			}
		}
		cuts = append(cuts, cut)
	}
	return cuts
}

func (r *relaxation) allCities() set { return ^set(0) >> (MaxCities - r.cities) }

// weakSets returns sets of cities whose border the solution crosses less than
// twice. It finds one if there is any, by Stoer and Wagner's minimum cut.
func (r *relaxation) weakSets() (weak []set) {
	var (
		weight     [MaxCities][MaxCities]float64
		neighbours [MaxCities]set
		merged     [MaxCities]set // the cities that each node stands for
	)
	for e, share := range r.usedEdges() {
		from, to := r.edges[e].from, r.edges[e].to
		weight[from][to], weight[to][from] = share, share
		neighbours[from] |= 1 << to
		neighbours[to] |= 1 << from
	}
	for city := range r.cities {
		merged[city] = 1 << city
	}
	for nodes := r.allCities(); nodes&(nodes-1) != 0; {
		// A phase adds the nodes in maximum adjacency order: next is always the one
		// whose edges to those added so far have the greatest weight, its tie.
		var tie [MaxCities]float64
		var fringe set
		previous, last := 0, 0
		for left := nodes; left != 0; left &^= 1 << last {
			previous, last = last, bits.TrailingZeros64(left)
			for node := range members(fringe & left) {
				if tie[node] > tie[last] {
					last = node
				}
			}
			for node := range members(neighbours[last] & left) {
				tie[node] += weight[last][node]
			}
			fringe |= neighbours[last]
		}
		if tie[last] < 2-minViolation {
			weak = append(weak, merged[last])
		}
		nodes &^= 1 << last
		if tie[last] < tolerance {
			continue // a whole component: merging it would only hide the others
		}
		merged[previous] |= merged[last]
		for node := range members(neighbours[last] & nodes &^ (1 << previous)) {
			weight[previous][node] += weight[last][node]
			weight[node][previous] = weight[previous][node]
			neighbours[previous] |= 1 << node
			neighbours[node] |= 1 << previous
		}
	}
	return weak
}
