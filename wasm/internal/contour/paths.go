package contour

import (
	"math"

	"plaviz/wasm/internal/geom"
)

// An edge is the side of a cell from one node to the next along X or Y. It is kept as the sum
// of the two, which no other edge has.
type edge node

// A segment is the part of a curve in one cell. All have the positive side to the same side of their direction,
// so that one begins at the edge where another ends.
type segment struct {
	from, to     geom.Vec2
	enters, ends edge
}

type crossing struct {
	at     geom.Vec2
	edge   edge
	rising bool // going round the cell, the sum turns positive here
	isZero bool // the sign changes by passing through zero, and not through a pole
}

// traceCell adds the segments of a cell whose corners have these sums, in the order of [geom.Tile.Distances].
func (t *tracer) traceCell(corner node, sums [4]float64) {
	around := [5]int{0, 1, 3, 2, 0}
	crossings := make([]crossing, 0, 4)
	for k := range 4 {
		a, b := around[k], around[k+1]
		if (sums[a] > 0) != (sums[b] > 0) {
			from, to := node{corner.column + a%2, corner.row + a/2}, node{corner.column + b%2, corner.row + b/2}
			crossings = append(crossings, t.cross(from, to, sums[a], sums[b]))
		}
	}
	// With four crossings, the side that the cell's middle is on stays in one piece.
	partner := 1
	if sums[0]+sums[1]+sums[2]+sums[3] > 0 {
		partner = len(crossings) - 1
	}
	for k, from := range crossings {
		to := crossings[(k+partner)%len(crossings)]
		if from.rising && from.isZero && to.isZero {
			t.segments = append(t.segments, segment{from: from.at, to: to.at, enters: from.edge, ends: to.edge})
		}
	}
}

// cross returns where the sign changes between two nodes with the sums a and b.
func (t *tracer) cross(from, to node, a, b float64) crossing {
	c := crossing{edge: edge{from.column + to.column, from.row + to.row}, rising: b > 0, isZero: true}
	low, high := t.place(from), t.place(to)
	if !c.rising { // both cells at this edge get the same place
		low, high, a, b = high, low, b, a
	}
	c.at = low.Toward(high, a/(a-b))
	t.probes--
	if a == 0 || t.probes < 0 || math.Abs(t.Sum(t.rule, c.at)) <= min(-a, b)/4 {
		return c
	}
	// The sum is far from linear here. Bisection closes in on a zero, where it shrinks, or on a pole, where it grows.
	const halvings = 12
	t.probes -= halvings
	sum := 0.0
	for range halvings {
		c.at = low.Toward(high, 0.5)
		sum = t.Sum(t.rule, c.at)
		if sum > 0 {
			high = c.at
		} else {
			low = c.at
		}
	}
	c.isZero = math.Abs(sum) <= max(-a, b)
	return c
}

// joinSegments returns the open paths and then the closed ones.
func joinSegments(segments []segment) (paths [][]geom.Vec2) {
	entering := make(map[edge]int, len(segments))
	for i, s := range segments {
		entering[s.enters] = i
	}
	next, follows := make([]int, len(segments)), make([]bool, len(segments))
	for i, s := range segments {
		after, found := entering[s.ends]
		next[i] = -1
		if found {
			next[i] = after
			follows[after] = true
		}
	}
	used := make([]bool, len(segments))
	for _, closed := range []bool{false, true} {
		for first, s := range segments {
			if used[first] || follows[first] != closed {
				continue
			}
			path := []geom.Vec2{s.from}
			for i := first; i >= 0 && !used[i]; i = next[i] {
				used[i] = true
				path = append(path, segments[i].to)
			}
			path = simplify(path, path[:1:1])
			if len(path) > 2 || path[0] != path[1] { // a sum that only touches zero at a node has no curve there
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// simplify appends the points of path after its first to kept, less those that the eye would not
// miss. It is the algorithm of Douglas and Peucker.
func simplify(path, kept []geom.Vec2) []geom.Vec2 {
	const tolerance = 0.08
	first, last := path[0], path[len(path)-1]
	farthest, most := 0, tolerance*tolerance
	for i, p := range path {
		gap := p.Sub(geom.NearestOnSegment(first, last, p))
		square := gap.Dot(gap)
		if square > most {
			farthest, most = i, square
		}
	}
	if farthest == 0 {
		return append(kept, last)
	}
	return simplify(path[farthest:], simplify(path[:farthest+1], kept))
}
