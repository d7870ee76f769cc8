package walls

import (
	"iter"
	"math"

	"plaviz/wasm/internal/geom"
)

// A Grid lays pixels over a flat picture, or over the unit globe as it is seen from far away.
type Grid struct {
	Camera        geom.Camera3
	Width, Height int
	// Left and Top are the coordinates of the grid's corner, and Step is the side of a pixel.
	Left, Top, Step float64
}

// Parts is what one mistake adds to a pixel's count. A pixel that a wall crosses gets its share.
const Parts = 8

// A Row is the counts of the pixels from column First on. The others are beside the globe.
type Row struct {
	First  int
	Counts []int32
}

// Count yields the mistakes in each row of a grid, in [Parts]. The counts' memory is reused.
//
// A wall crosses a row at most twice. Noting the change at each crossing, and then summing
// along the row, takes time for the walls plus the pixels rather than for their product.
func (l *Landscape) Count(g Grid) iter.Seq2[int, Row] {
	return func(yield func(int, Row) bool) {
		normals := make([]geom.Vec3, len(l.counted))
		for i, wall := range l.counted {
			normals[i] = g.Camera.Into(wall.normal)
		}
		line := scanLine{changes: make([]int32, g.Width+2), left: g.Left, perUnit: Parts / g.Step, end: float64(g.Width * Parts)}
		for row := range g.Height {
			y := g.Top - (float64(row)+0.5)*g.Step
			clear(line.changes)
			line.changes[0] = int32(l.alwaysWrong * Parts)
			first, end := 0, g.Width
			switch {
			case !l.Round():
				line.crossFlat(normals, y)
			case math.Abs(y) < 1:
				half := math.Sqrt(1 - y*y)
				line.crossGlobe(normals, y, half)
				first = (line.part(-half) + Parts/2) / Parts
				end = (line.part(half) + Parts/2) / Parts
			default:
				end = 0
			}
			counts := line.changes[:end]
			var sum int32
			for i, change := range counts {
				sum += change
				counts[i] = sum
			}
			if !yield(row, Row{First: first, Counts: counts[first:]}) {
				return
			}
		}
	}
}

// A scanLine holds by how much each pixel's count exceeds that of the pixel on its left.
type scanLine struct {
	changes            []int32
	left, perUnit, end float64
}

// part returns how many parts of pixels lie to the left of x.
func (s *scanLine) part(x float64) int {
	part := (x-s.left)*s.perUnit + 0.5
	switch {
	case part >= s.end:
		return int(s.end)
	case part > 0:
		return int(part)
	}
	return 0
}

// change adds so many mistakes to all that is right of x.
func (s *scanLine) change(x float64, mistakes int32) {
	part := uint32(s.part(x))
	before := int32(part % Parts)
	s.changes[part/Parts] += mistakes * (Parts - before)
	s.changes[part/Parts+1] += mistakes * before
}

func (s *scanLine) crossFlat(normals []geom.Vec3, y float64) {
	for _, n := range normals {
		switch {
		case n.X > 0:
			s.changes[0] += Parts
			s.change(-n.Y*y/n.X, -1)
		case n.X < 0:
			s.change(-n.Y*y/n.X, 1)
		case n.Y*y < 0:
			s.changes[0] += Parts
		}
	}
}

// crossGlobe follows the front half of the circle x² + z² = half² at the height y.
// There a wall is the line n.X·x + n.Z·z = d, which meets the circle twice or not at all.
func (s *scanLine) crossGlobe(normals []geom.Vec3, y, half float64) {
	for _, n := range normals {
		d := -n.Y * y
		square := n.X*n.X + n.Z*n.Z
		root := square*half*half - d*d
		var turnsRight, turnsWrong bool // on the front half, from left to right
		if root > 0 {
			root = math.Sqrt(root)
			turnsRight = n.Z*d+n.X*root > 0
			turnsWrong = n.Z*d-n.X*root > 0
		}
		if turnsRight {
			s.change((n.X*d-n.Z*root)/square, -1)
		}
		if turnsWrong {
			s.change((n.X*d+n.Z*root)/square, 1)
		}
		// The crossings tell the side at the left end, where a score could be mere rounding.
		beginsWrong := turnsRight
		switch {
		case turnsRight && turnsWrong:
			beginsWrong = n.Z > 0
		case !turnsRight && !turnsWrong:
			beginsWrong = n.Z*half < d
		}
		if beginsWrong {
			s.changes[0] += Parts
		}
	}
}
