package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/contour"
	"plaviz/wasm/internal/geom"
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

// curves traces the boundaries of one transform through one camera. It outlasts a frame,
// in which only the swinging boundary is new.
type curves struct {
	formulas []string
	dim      int
	camera   Camera
	field    *contour.Field
	recent   []*curve // the last used first
}

// mostRecent holds the trail, and all other boundaries of one frame.
const mostRecent = trailLength + 12

// curvesFor returns those of a viewport's transform, which are the earlier ones if they still hold, or nil if it has none.
func curvesFor(v *Viewport, earlier *curves) *curves {
	formulas, dim := v.Doc.Settings.Transform, v.Doc.Points.Dim()
	switch {
	case !v.Doc.Transformed():
		return nil
	case earlier != nil && earlier.camera == v.camera && earlier.dim == dim && slices.Equal(earlier.formulas, formulas):
		return earlier
	}
	return &curves{formulas: formulas, dim: dim, camera: v.camera, field: newField(v.Doc.Transform(), len(formulas), v.camera)}
}

// newField returns a transform's features over a camera's screen. With one feature they do not depend on the height.
func newField(transform *engine.Transform, count int, camera Camera) *contour.Field {
	x := make([]float64, 2)
	return contour.NewField(camera.size.X, camera.size.Y, count, func(dst []float64, at geom.Vec2) []float64 {
		x[0], x[1] = camera.ToData(at)
		return transform.ApplyFloat(dst, x)
	})
}

// of returns the boundary of a rule in real units.
func (all *curves) of(rule []float64) *curve {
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
	c := &curve{field: field, rule: rule, tiles: traced.Tiles}
	for _, path := range traced.Paths {
		places := make([]geom.Vec2, len(path))
		for i, p := range path {
			places[i] = p
		}
		c.paths = append(c.paths, places)
	}
	return c
}

// curved reports whether the view shows the boundary as a curve, which has no grips, and to which no arrow is normal.
func (v *Viewport) curved() bool {
	_, inRealUnits := v.view.(editableView)
	return inRealUnits && v.Doc.Transformed()
}

// undefinedNote explains the hatching, if there is any.
func (v *Viewport) undefinedNote() []LegendItem {
	if !v.curved() || v.Player.Now == nil {
		return nil
	}
	_, _, undefined := sidesOf(v.boundary(v.Player.Now.W), v.size)
	if !undefined {
		return nil
	}
	return []LegendItem{{Swatch: "hatched", Key: "legend.undefined"}}
}
