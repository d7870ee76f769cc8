package parts

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/contour"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// A curve is the boundary w·Φ(x) = 0 under a transform. Only what is on screen of it is known.
type curve struct {
	field *contour.Field
	rule  []float64
	tiles []geom.Tile
	paths [][]geom.Vec2
}

// Distance divides the score by its slope. It is NaN where a formula has no value.
func (c *curve) Distance(p geom.Vec2) float64 {
	const step = 0.01
	at := func(p geom.Vec2) float64 { return c.field.Sum(c.rule, p) }
	score := at(p)
	slope := geom.XY(at(p.Add(geom.Vec2{X: step}))-score, at(p.Add(geom.Vec2{Y: step}))-score).Len() / step
	if score == 0 {
		return 0
	}
	return max(-geom.FarAway, min(score/slope, geom.FarAway))
}

func (c *curve) Tiles(geom.Vec2) []geom.Tile { return c.tiles }

func (c *curve) Paths(geom.Vec2) [][]geom.Vec2 { return c.paths }

func (c *curve) Direction(from geom.Vec2) geom.Vec2 {
	var nearest geom.Vec2
	least := math.Inf(1)
	for _, path := range c.paths {
		for _, p := range path {
			distance := p.Sub(from).Len()
			if 0 < distance && distance < least {
				nearest, least = p.Sub(from), distance
			}
		}
	}
	return nearest.Unit()
}

// IsRough reports whether a boundary is a curve whose grid is so coarse that a point may seem to be on the wrong side.
func IsRough(b scene.Boundary) bool {
	const pointRadius = 5
	c, curved := b.(*curve)
	return curved && c.field.Cell() > pointRadius
}

// Curves traces the boundaries of one transform through one camera. It is kept from
// frame to frame, in which only the swinging boundary is new.
type Curves struct {
	field  *contour.Field
	recent []*curve // the last used first
}

// mostRecent holds the trail, and all other boundaries of one frame.
const mostRecent = trailLength + 12

// NewCurves prepares a transform's count features over a camera's screen. With one feature they do not depend on the height.
func NewCurves(transform *engine.Transform, count int, camera geom.Camera) *Curves {
	x := make([]float64, 2)
	return &Curves{field: contour.NewField(camera.Size, count, transform.FloatCost(), func(dst []float64, at geom.Vec2) []float64 {
		x[0], x[1] = camera.ToData(at)
		return transform.ApplyFloat(dst, x)
	})}
}

// Of returns the boundary of a rule in real units.
func (all *Curves) Of(rule []float64) *curve {
	i := slices.IndexFunc(all.recent, func(c *curve) bool { return slices.Equal(c.rule, rule) })
	if i < 0 {
		i = min(len(all.recent), mostRecent-1)
		all.recent = append(all.recent[:i], traceCurve(all.field, rule))
	}
	c := all.recent[i]
	copy(all.recent[1:], all.recent[:i])
	all.recent[0] = c
	return c
}

func traceCurve(field *contour.Field, rule []float64) *curve {
	traced := field.Trace(rule)
	return &curve{field: field, rule: rule, tiles: traced.Tiles, paths: traced.Paths}
}
