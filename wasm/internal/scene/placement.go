package scene

import (
	"slices"

	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/geom"
)

// A placement is where the points are in one viewport. It is kept from frame to frame, as a million points are slow to place.
type placement struct {
	projection Projection
	corner     geom.Vec2
	size       geom.Vec2
	ratio      float64

	spots   []cloud.Spot
	visible int     // how many spots are in the viewport
	area    float64 // the area that the visible spots spread over
	cloud   Cloud
	inCloud bool        // whether cloud shows these spots
	dimmed  geom.Region // where the cloud of the space view is fainter
}

// A WallProjection draws each point as a path, all of which can be pointed at.
type WallProjection interface {
	Projection
	// Nearest returns the point whose path is closest to a place, or -1 if none is within reach.
	Nearest(at geom.Vec2, reach float64) int
}

// update works out the spots, unless they are where they were.
func (p *placement) update(v *Viewport) {
	unchanged := v.Projection != nil && v.Projection.SameSpots(p.projection) && p.ratio == v.Stage.Ratio
	p.projection = v.Projection
	p.corner = v.corner
	p.size = v.Size
	p.ratio = v.Stage.Ratio
	if unchanged {
		return
	}
	p.inCloud = false
	p.spots = p.spots[:0]
	if v.Projection != nil {
		p.spots = slices.Grow(p.spots, v.Doc.Points.Len())[:v.Doc.Points.Len()]
		v.Projection.FillSpots(p.spots)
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

func (p *placement) spotOnStage(i int) (at geom.Vec2, visible bool) {
	if i < 0 || i >= len(p.spots) {
		return geom.Vec2{}, false
	}
	at = p.spots[i].Vec()
	walled, ok := p.projection.(WallProjection)
	if ok {
		at = walled.Spot(i)
	}
	return at.Add(p.corner), geom.Inside(at, p.size, 0)
}
