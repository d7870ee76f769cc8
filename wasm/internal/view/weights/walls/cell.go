package walls

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"plaviz/wasm/internal/geom"
)

// A Cell is the directions that lie on the right side of some walls: a wedge, or a patch on the globe.
type Cell struct {
	// Centre is a unit vector inside the cell.
	Centre geom.Vec3
	// Reach is the distance from Centre to the farthest unit vector in the cell.
	Reach float64
	// Breadth is about how wide the cell is where it is narrow, on the unit circle or sphere.
	Breadth float64
	// Edges lists the points whose walls bound the cell, in ascending order.
	Edges []int

	round bool
	// pieces are convex, and each lies within one quadrant or octant, so that no side is as long as half a turn.
	pieces [][]corner
}

// A corner is a unit vector, and the point whose wall runs from it to the next corner, or -1.
type corner struct {
	at   geom.Vec3
	wall int
}

const (
	// onWall is the distance from a wall within which rounding decides the side.
	onWall = 1e-14
	// A piece with more than manyCorners is no longer cut by less than the share finestCut of the
	// cell's reach. Points along a curve could else give it a corner each, in quadratic time.
	manyCorners, finestCut = 32, 1e-3
)

// newCell returns all directions. Its pieces are askew, so that no wall of round numbers runs along a seam.
func newCell(round bool) *Cell {
	c := &Cell{round: round}
	axes := geom.Upright.Turned(1, 1)
	if !round {
		axes.Right, axes.Up = geom.Rotate(geom.Upright.Right, geom.Upright.Up, 1)
	}
	for _, x := range []float64{-1, 1} {
		for _, y := range []float64{-1, 1} {
			a := corner{at: axes.Right.Times(x), wall: -1}
			b := corner{at: axes.Up.Times(y), wall: -1}
			if !round {
				c.pieces = append(c.pieces, []corner{a, b})
				continue
			}
			for _, z := range []float64{-1, 1} {
				c.pieces = append(c.pieces, []corner{a, b, {at: axes.Toward.Times(z), wall: -1}})
			}
		}
	}
	c.Centre = geom.Vec3{Y: 1}
	c.Reach = 2
	c.Breadth = 2
	return c
}

// Solutions returns the weights that make no mistake, or nil if they fill no area.
func (s *Set) Solutions() *Cell {
	c := newCell(s.Round())
	for i := range scattered(s.Len()) {
		normal := s.Normal(i)
		switch {
		case normal.Dot(c.Centre) > c.Reach: // most walls of a large set pass far from the cell
		case normal != geom.Vec3{}:
			c.cut(i, normal)
		case s.tieIsWrong(i):
			return nil
		}
		if len(c.pieces) == 0 {
			return nil
		}
	}
	c.findEdges()
	return c
}

// scattered yields 0 to n−1 in ever finer strides. The cell then shrinks early, even if the points are sorted.
func scattered(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if n == 0 || !yield(0) {
			return
		}
		for stride := 1 << bits.Len(uint(n)); stride > 1; stride /= 2 {
			for i := stride / 2; i < n; i += stride {
				if !yield(i) {
					return
				}
			}
		}
	}
}

// cut keeps what is on the right side of one more wall.
func (c *Cell) cut(point int, normal geom.Vec3) {
	changed := false
	for i, piece := range c.pieces {
		low, high := math.Inf(1), math.Inf(-1)
		for _, corner := range piece {
			side := normal.Dot(corner.at)
			low = min(low, side)
			high = max(high, side)
		}
		switch {
		case high <= onWall:
			c.pieces[i] = nil
		case low >= -onWall, len(piece) > manyCorners && low > -finestCut*c.Reach:
			continue
		default:
			c.pieces[i] = clip(piece, point, normal)
		}
		changed = true
	}
	if changed {
		c.pieces = slices.DeleteFunc(c.pieces, func(piece []corner) bool { return piece == nil })
		c.measure()
	}
}

// clip is one step of Sutherland and Hodgman's algorithm, which holds on a sphere as it does in a plane.
func clip(piece []corner, point int, normal geom.Vec3) (kept []corner) {
	for i, from := range piece {
		to := piece[(i+1)%len(piece)]
		a, b := normal.Dot(from.at), normal.Dot(to.at)
		if a > 0 {
			kept = append(kept, from)
		}
		if (a > 0) == (b > 0) {
			continue
		}
		crossing := corner{at: from.at.Toward(to.at, a/(a-b)).Unit(), wall: from.wall}
		if a > 0 {
			crossing.wall = point
		}
		kept = append(kept, crossing)
	}
	return kept
}

// measure finds the cell's centre and size from its pieces.
func (c *Cell) measure() {
	var moment geom.Vec3
	var area float64
	for _, piece := range c.pieces {
		first := piece[0].at
		for i := 1; i < len(piece); i++ {
			a, b := piece[i-1].at, piece[i].at
			if c.round { // a fan of triangles about the first corner
				share := a.Sub(first).Cross(b.Sub(first)).Len() / 2
				moment = moment.Add(first.Add(a).Add(b).Times(share))
				area += share
			} else {
				moment = moment.Add(a.Add(b).Times(b.Sub(a).Len()))
			}
		}
	}
	c.Centre = moment.Unit()
	c.Reach = 0
	for _, piece := range c.pieces {
		for _, corner := range piece {
			c.Reach = max(c.Reach, corner.at.Sub(c.Centre).Len())
		}
	}
	c.Breadth = 2 * c.Reach
	if c.round && c.Reach > 0 {
		c.Breadth = area / c.Reach
	}
}

func (c *Cell) findEdges() {
	for _, piece := range c.pieces {
		for _, corner := range piece {
			if corner.wall >= 0 {
				c.Edges = append(c.Edges, corner.wall)
			}
		}
	}
	slices.Sort(c.Edges)
	c.Edges = slices.Compact(c.Edges)
}
