package scene

import (
	"math"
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

// haloRatio is a halo's radius over its point's.
const haloRatio = 1.9

// PointRadius shrinks as more points share the screen.
func (v *Viewport) PointRadius() float64 {
	spacing := math.Sqrt(v.placement.area / float64(max(v.placement.visible, 1)))
	return max(3, min(spacing/4.5, 7)) * v.Stage.Scale
}

// HaloRadius returns that of the halo around point i, in a picture whose plain marks have the given radius.
func (v *Viewport) HaloRadius(i int, pointRadius float64) float64 {
	return (haloRatio - 1 + v.MarkSize(i)) * pointRadius
}

// PointAt returns the closest of the points whose mark or halo covers a place.
// Where there is none, it returns the closest point within reach, or -1.
func (v *Viewport) PointAt(at geom.Vec2, reach float64) int {
	if walled, ok := v.Projection.(WallProjection); ok {
		return walled.Nearest(at, reach)
	}
	found := cloud.Nearest(v.placement.spots, at, reach)
	if v.Crowded() {
		return found
	}
	const rim = 1.5 // pixels, for an outline and for the larger marks at the front of a view in depth
	radius, least := v.PointRadius(), math.Inf(1)
	largest := (haloRatio-1+mostCorrected)*radius + rim
	for i, spot := range v.placement.spots {
		offset := spot.Vec().Sub(at)
		if math.Abs(offset.X) > largest || math.Abs(offset.Y) > largest {
			continue
		}
		drawn := radius * v.MarkSize(i)
		if v.ShowsMistakes() && v.IsMistake(i) {
			drawn = v.HaloRadius(i, radius)
		}
		if distance := offset.Len(); distance <= drawn+rim && distance < least {
			found, least = i, distance
		}
	}
	return found
}

// SizesByAlpha reports whether a mark's size shows how often its point was corrected.
func (v *Viewport) SizesByAlpha() bool {
	return v.Shows.Alphas && v.Shows.Results && v.Player.Now != nil && !v.Crowded()
}

// The least and the greatest [Viewport.MarkSize].
const uncorrected, mostCorrected = 0.7, 2.1

// MarkSize returns the factor on the radius of point i's mark, whose area grows with α.
func (v *Viewport) MarkSize(i int) float64 {
	if !v.SizesByAlpha() {
		return 1
	}
	share := float64(v.Player.OnScreen().Alphas()[i]) / float64(max(v.Player.OnScreen().LargestAlpha(), 3))
	return math.Sqrt(uncorrected*uncorrected + share*(mostCorrected*mostCorrected-uncorrected*uncorrected))
}

// IsMistake reports whether the classifier in this frame gets point i wrong.
func (v *Viewport) IsMistake(i int) bool {
	margin := v.Player.Now.Margin(i, v.Swing)
	return margin <= 0 && v.Doc.Settings.Zero.Wrong(margin, v.Doc.Points.Y(i))
}

// Corrected returns the point of this step's correction, or -1 if none is shown.
func (v *Viewport) Corrected() int {
	if v.Player.Now == nil || !v.Shows.Results {
		return -1
	}
	return v.Player.Now.Row
}

// Spots returns where each point is. The caller must not change them.
func (v *Viewport) Spots() []cloud.Spot { return v.placement.spots }

// VisiblePoints returns how many points are in the viewport.
func (v *Viewport) VisiblePoints() int { return v.placement.visible }

// ShowsClassifier reports whether there are weights, and the lesson does not hide them.
func (v *Viewport) ShowsClassifier() bool { return v.W != nil && v.Shows.Line }

// ShowsMistakes reports whether the points that the classifier gets wrong are marked.
func (v *Viewport) ShowsMistakes() bool { return v.W != nil && v.Shows.Mistakes }
