package scene

import (
	"slices"

	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/geom"
)

// A placement is where the points are in one viewport. It outlasts a frame, as a million points are slow to place.
type placement struct {
	projection projection
	corner     geom.Vec2
	size       geom.Vec2
	ratio      float64

	spots   []cloud.Spot
	visible int
	area    float64 // that the visible spots spread over
	cloud   Cloud
	inCloud bool           // the cloud shows these spots
	dimmed  geom.Region    // where the cloud of the space view is fainter
	asked   *nearestAnswer // the last one for these spots, as one move of the pointer asks twice
}

type nearestAnswer struct {
	at    geom.Vec2
	reach float64
	point int
}

// A wallProjection draws each point as a path, all of which can be pointed at.
type wallProjection interface {
	projection
	// nearest returns the point whose path is closest to a place, or -1 if none is within reach.
	nearest(at geom.Vec2, reach float64) int
}

func spotVec(s cloud.Spot) geom.Vec2 { return geom.XY(float64(s.X), float64(s.Y)) }

// update works out the spots, unless they are where they were.
func (p *placement) update(v *Viewport) {
	unchanged := v.projection != nil && v.projection.sameSpots(p.projection) && p.ratio == v.stage.Ratio
	p.projection = v.projection
	p.corner = v.corner
	p.size = v.size
	p.ratio = v.stage.Ratio
	if unchanged {
		return
	}
	p.inCloud = false
	p.asked = nil
	p.spots = p.spots[:0]
	if v.projection != nil {
		p.spots = slices.Grow(p.spots, v.Doc.Points.Len())[:v.Doc.Points.Len()]
		v.projection.fillSpots(p.spots)
	}
	p.measure()
}

// measure counts the visible spots, and finds the area that they spread over.
func (p *placement) measure() {
	const margin = 60 // a few points in a row keep their full size
	visible, spread := cloud.Measure(p.spots, p.size, mostMarks)
	p.visible = visible
	p.area = (spread.X + margin) * (spread.Y + margin)
}

// nearest returns the point closest to a place, or -1 if none is within reach.
func (p *placement) nearest(at geom.Vec2, reach float64) int {
	walled, ok := p.projection.(wallProjection)
	if ok {
		return walled.nearest(at, reach)
	}
	if p.asked != nil && p.asked.at == at && p.asked.reach == reach {
		return p.asked.point
	}
	nearest := cloud.Nearest(p.spots, at, reach)
	p.asked = &nearestAnswer{at: at, reach: reach, point: nearest}
	return nearest
}

func (p *placement) spotOnStage(i int) (at geom.Vec2, visible bool) {
	if i < 0 || i >= len(p.spots) {
		return geom.Vec2{}, false
	}
	at = spotVec(p.spots[i])
	walled, ok := p.projection.(wallProjection)
	if ok {
		at = walled.spot(i)
	}
	return at.Add(p.corner), geom.Inside(at, p.size, 0)
}
