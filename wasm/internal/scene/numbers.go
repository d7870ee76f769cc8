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
	// Up to alwaysNumbered points get theirs even where there is no free place.
	alwaysNumbered = 12
	numberSize     = 12
)

// numberSides are the directions from a point in which its number may stand, the best first.
var numberSides = []geom.Vec2{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: 0}, {X: -1, Y: 0}, {X: 0, Y: -1}, {X: 0, Y: 1}}

// drawNumbers labels the points. It heeds no line or arrow, so that the numbers stand still while those move.
func (p *painter) drawNumbers() {
	if !p.Shows.Numbers {
		return
	}
	numbered := p.numberedPoints()
	first := len(p.taken)
	for _, i := range numbered {
		request := labelRequest{text: Text{Words: strconv.Itoa(i + 1), Size: numberSize}, ink: Muted}
		half := p.halfExtent(request.text)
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
		if p.covered(best) == 0 || len(numbered) <= alwaysNumbered {
			best.centre = best.centre.Clamp(half, p.size.Sub(half))
			p.place(request, best)
		}
	}
	// A symbol that stood just left of a number would read as having it for a subscript.
	for i := first; i < len(p.taken); i++ {
		p.taken[i].centre.X -= 6 * p.scale
		p.taken[i].half = p.taken[i].half.Add(geom.XY(8, 4).Times(p.scale))
	}
}

func (p *painter) numberedPoints() (points []int) {
	if p.placed.visible <= mostNumbers {
		for i, spot := range p.placed.spots {
			if geom.Inside(spotVec(spot), p.size, 0) {
				points = append(points, i)
			}
		}
		return points
	}
	points = []int{p.Display.Selected}
	if p.Player.Now != nil && p.Shows.Results {
		points = append(points, p.Player.Now.Row)
	}
	if p.Shows.Witness {
		points = append(points, p.Player.Verdict.Witness...)
	}
	points = slices.DeleteFunc(points, func(i int) bool { return i < 0 || !geom.Inside(p.projection.spot(i), p.size, 0) })
	slices.Sort(points)
	return slices.Compact(points)
}

// besidePoint returns the centre of a label on one side of point i, clear of a halo.
func (p *painter) besidePoint(i int, side, half geom.Vec2) geom.Vec2 {
	clearance := side.Unit().Times(haloRatio*p.pointRadius() + 2*p.scale)
	return spotVec(p.placed.spots[i]).Add(clearance).Add(geom.XY(side.X*half.X, side.Y*half.Y))
}

// ambiguity weighs how much nearer a place is to other points than to point i.
func (p *painter) ambiguity(at geom.Vec2, i int, others []int) (cost float64) {
	own := spotVec(p.placed.spots[i]).Sub(at).Len()
	for _, other := range others {
		gap := spotVec(p.placed.spots[other]).Sub(at)
		if other != i && gap.Dot(gap) < 2*own*own {
			cost += 1.5*own - gap.Len()
		}
	}
	return cost
}
