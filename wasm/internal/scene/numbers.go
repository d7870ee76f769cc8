package scene

import (
	"slices"
	"strconv"

	"plaviz/wasm/internal/geom"
)

const (
	// mostNumbers is how many points on screen all get their numbers. In a larger
	// crowd only those that the card, the verdict or the table speaks of do.
	mostNumbers = 100
	// Up to AlwaysNumbered points get theirs even where there is no free place.
	AlwaysNumbered = 12
	NumberSize     = 12
)

// numberSides are the directions from a point in which its number may stand, the best first.
var numberSides = []geom.Vec2{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: 0}, {X: -1, Y: 0}, {X: 0, Y: -1}, {X: 0, Y: 1}}

// DrawNumbers labels the points. It ignores lines and arrows, so that the numbers stand still while those move.
func (p *Painter) DrawNumbers() {
	if !p.viewport.Shows.Numbers {
		return
	}
	numbered := p.numberedPoints()
	first := len(p.occupied)
	for _, i := range numbered {
		request := labelRequest{text: Text{Words: strconv.Itoa(i + 1), Size: NumberSize}, ink: Muted}
		half := p.HalfExtent(request.text)
		var best box
		var least float64
		for rank, side := range numberSides {
			candidate := box{centre: p.besidePoint(i, side, half), half: half}
			cost := p.covered(candidate) + p.ambiguity(candidate.centre, i, numbered)
			if rank == 0 || cost < least {
				best = candidate
				least = cost
			}
			if least == 0 {
				break
			}
		}
		if p.covered(best) == 0 || len(numbered) <= AlwaysNumbered {
			best.centre = best.centre.Within(p.Size, half)
			p.place(request, best)
		}
	}
	// A symbol that stood just left of a number would read as having it for a subscript.
	for i := first; i < len(p.occupied); i++ {
		p.occupied[i].centre.X -= 6 * p.Scale
		p.occupied[i].half = p.occupied[i].half.Add(geom.XY(8, 4).Times(p.Scale))
	}
}

func (p *Painter) numberedPoints() (points []int) {
	if p.viewport.placement.visible <= mostNumbers {
		for i, spot := range p.viewport.placement.spots {
			if geom.Inside(spot.Vec(), p.Size, 0) {
				points = append(points, i)
			}
		}
		return points
	}
	points = []int{p.viewport.Display.Selected, p.viewport.Corrected()}
	if p.viewport.Shows.Witness {
		points = append(points, p.viewport.Player.Verdict.Witness...)
	}
	points = slices.DeleteFunc(points, func(i int) bool { return i < 0 || !geom.Inside(p.viewport.Projection.Spot(i), p.Size, 0) })
	slices.Sort(points)
	return slices.Compact(points)
}

// besidePoint returns the centre of a label on one side of point i, clear of a halo.
func (p *Painter) besidePoint(i int, side, half geom.Vec2) geom.Vec2 {
	clearance := side.Unit().Times(haloRatio*p.viewport.PointRadius() + 2*p.Scale)
	return p.viewport.placement.spots[i].Vec().Add(clearance).Add(geom.XY(side.X*half.X, side.Y*half.Y))
}

// ambiguity weighs how much nearer a place is to other points than to point i.
func (p *Painter) ambiguity(at geom.Vec2, i int, others []int) (cost float64) {
	own := p.viewport.placement.spots[i].Vec().Sub(at).Len()
	for _, other := range others {
		gap := p.viewport.placement.spots[other].Vec().Sub(at)
		if other != i && gap.Dot(gap) < 2*own*own {
			cost += 1.5*own - gap.Len()
		}
	}
	return cost
}
