package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/walls"
)

// A chart maps weight space to a viewport. The globe has radius 1 in the window.
type chart struct {
	*walls.Landscape
	camera Camera
	frame  geom.Camera3 // how the globe is turned
	unit   float64      // in a flat picture, the length of w that is 1 in the window
	shown  []int        // the points whose walls are drawn

	// These are handed on from one chart to the next.
	shade *Shade
	path  path
}

func newChart(v *Viewport, landscape *walls.Landscape, old *chart) *chart {
	window := v.camera.window
	window.Stretch = 1
	c := &chart{
		Landscape: landscape,
		camera:    NewCamera(window, v.size),
		frame:     geom.Upright,
		shade:     old.shade,
		path:      old.path.update(v),
	}
	c.shown = c.wallsThatMatter(v)
	if c.Round() {
		c.frame = geom.Facing(c.Lightest.Centre).Turned(-window.Yaw, window.Pitch)
	} else {
		c.unit = c.chooseUnit(v, old)
	}
	return c
}

// chooseUnit returns a round length at which w's path fits.
func (c *chart) chooseUnit(v *Viewport, old *chart) float64 {
	// The scale stands still while the user moves the start.
	held := old.unit > 0 && old.Of(v.Player.Problem, v.Doc.Settings.Zero)
	if v.Player.Now == nil {
		if held {
			return old.unit
		}
		return 1
	}
	length := func(w []float64) float64 { return c.Place(w).Len() }
	if held && v.Doc.ByHand && v.Player.Now.T == 0 && (v.Display.Pointing.Grip != display.NoGrip || length(v.w) <= old.unit) {
		return old.unit
	}
	longest := max(c.path.longest, length(v.Player.Now.W), length(v.Player.Now.Before))
	if longest == 0 && v.Player.Verdict != nil {
		longest = v.Doc.Settings.Eta * v.Player.Verdict.R
	}
	if longest < 1e-200 {
		return 1
	}
	// Few sizes keep the picture still while w grows.
	const sizesPerDoubling = 3
	return math.Exp2(math.Ceil(sizesPerDoubling*math.Log2(longest/0.9)) / sizesPerDoubling)
}

// scaledCamera returns the camera of a flat picture in the units of the weights.
func (c *chart) scaledCamera() Camera {
	w := c.camera.window
	w.X *= c.unit
	w.Y *= c.unit
	w.HalfX *= c.unit
	w.HalfY *= c.unit
	return NewCamera(w, c.camera.size)
}

// seen returns where weights are in the window. On the globe Z is positive at the front, and zero weights stay zero.
func (c *chart) seen(w []float64) geom.Vec3 {
	if c.Round() {
		return c.frame.Into(c.Place(w).Unit())
	}
	return c.Place(w).Times(1 / c.unit)
}

// screen returns where a place of the window appears.
func (c *chart) screen(v geom.Vec3) geom.Vec2 { return c.camera.ToScreen(v.X, v.Y) }

// locate returns where weights appear, and whether they do: w = 0 has no direction, and the globe has a back.
func (c *chart) locate(w []float64) (at geom.Vec2, shown bool) {
	v := c.seen(w)
	return c.screen(v), !c.Round() || v.Z >= 0 && v != geom.Vec3{}
}

// under returns the place of the window that appears at a place on screen. Beside the globe it is just inside the rim.
func (c *chart) under(at geom.Vec2) geom.Vec3 {
	x, y := c.camera.ToData(at)
	v := geom.Vec3{X: x, Y: y}
	if !c.Round() {
		return v
	}
	v.Z = math.Sqrt(max(0.001, 1-v.Dot(v)))
	return v.Unit()
}

// normal returns that of point i's wall in the window.
func (c *chart) normal(i int) geom.Vec3 { return c.frame.Into(c.Normal(i)) }

// wall returns the part of point i's wall that faces the eye, or nil if it has none.
func (c *chart) wall(i int) []geom.Vec2 { return c.wallAcross(c.normal(i)) }

// wallAcross does that for any normal in the window.
func (c *chart) wallAcross(n geom.Vec3) []geom.Vec2 {
	end := geom.Vec3{X: n.Y, Y: -n.X}.Unit()
	switch {
	case n == geom.Vec3{}:
		return nil
	case !c.Round():
		return slices.Concat(c.camera.line([]float64{0, n.X, n.Y}).Paths(c.camera.size)...)
	case end == geom.Vec3{}:
		return c.rim()
	}
	return c.arcs(end, end.Cross(n), end.Times(-1))
}

func (c *chart) rim() []geom.Vec2 {
	return c.arcs(geom.Vec3{X: 1}, geom.Vec3{Y: 1}, geom.Vec3{X: -1}, geom.Vec3{Y: -1}, geom.Vec3{X: 1})
}

// track returns the visible part of the straight way from some weights to others. On the globe that is an arc.
func (c *chart) track(from, to []float64) []geom.Vec2 {
	a, b := c.seen(from), c.seen(to)
	switch {
	case !c.Round():
		return []geom.Vec2{c.screen(a), c.screen(b)}
	case a.Cross(b).Len() < 1e-12 || a.Z < 0 && b.Z < 0: // to or through w = 0, the direction jumps
		return nil
	case a.Z < 0:
		a = a.Toward(b, a.Z/(a.Z-b.Z)).Unit()
	case b.Z < 0:
		b = b.Toward(a, b.Z/(b.Z-a.Z)).Unit()
	}
	return c.arcs(a, b)
}

// arcs returns the shortest way on the globe through some unit vectors.
func (c *chart) arcs(through ...geom.Vec3) []geom.Vec2 {
	path := []geom.Vec2{c.screen(through[0])}
	for i := 1; i < len(through); i++ {
		path = c.appendArc(path, through[i-1], through[i])
	}
	return path
}

// appendArc halves an arc until each piece looks straight or is out of sight, so that it is smooth at any zoom.
func (c *chart) appendArc(path []geom.Vec2, from, to geom.Vec3) []geom.Vec2 {
	const finest = 0.2
	chord := to.Sub(from)
	bulge := chord.Dot(chord) / 4 * c.camera.scale.X // at least the arc's distance from its chord, in pixels
	end := c.screen(to)
	_, _, inSight := geom.ClipSegment(path[len(path)-1], end, geom.Edges(c.camera.size, bulge+overdraw)...)
	if bulge < 2*finest || !inSight {
		return append(path, end)
	}
	middle := from.Add(to).Unit()
	return c.appendArc(c.appendArc(path, from, middle), middle, to)
}

// spot returns the upper end of point i's wall.
func (c *chart) spot(i int) geom.Vec2 { return c.upperEnd(c.wall(i)) }

// upperEnd returns that of a wall's part in the viewport. Without one it is far away.
func (c *chart) upperEnd(wall []geom.Vec2) geom.Vec2 {
	if wall == nil {
		return geom.XY(geom.FarAway, geom.FarAway)
	}
	end := wall[0]
	if lastOf(wall).Y < end.Y {
		end = lastOf(wall)
	}
	return c.foot(wall, end)
}

// fillSpots puts them all out of sight, as no point is drawn as a mark.
func (c *chart) fillSpots(spots []cloud.Spot) {
	for i := range spots {
		spots[i] = cloud.Spot{X: geom.FarAway, Y: geom.FarAway}
	}
}

func (c *chart) sameSpots(earlier projection) bool {
	other, ok := earlier.(*chart)
	return ok && other.Len() == c.Len()
}

// boundary is absent, as weights are a place here.
func (c *chart) boundary([]float64, float64) Boundary { return geom.Line{} }

func (c *chart) origin() geom.Vec2 { return c.camera.ToScreen(0, 0) }

func (c *chart) offset(w []float64) geom.Vec2 { return c.screen(c.seen(w)).Sub(c.origin()) }

const (
	// The path shows shortPath corrections, and longPath with the trail switched on.
	shortPath, longPath = 20, 200
	// measuredSteps is how many of a run's first steps set the scale of a flat picture in advance.
	measuredSteps = 200
)

// A path is the weights of the steps before the one on screen. It is kept, as replaying them takes time.
type path struct {
	steps   [][]float64 // the oldest first
	longest float64     // the largest norm of their free weights, and of those of the run's first steps

	now          *player.Moment
	count, ahead int
}

// update returns the path of the viewport's moment.
func (old path) update(v *Viewport) path {
	if v.Player.Now == nil {
		return path{}
	}
	p := path{now: v.Player.Now, count: shortPath}
	if v.Shows.Trail {
		p.count = longPath
	}
	if v.Shows.Results {
		p.ahead = min(v.Player.Run.Len(), measuredSteps)
	}
	if p.now == old.now && p.count == old.count && p.ahead == old.ahead {
		return old
	}
	idle := v.Player.Problem.Width() - walls.FreeWeights(v.Player.Problem.Width(), v.Doc.Settings.X0)
	for _, w := range v.Player.Run.Walk(0, p.ahead) {
		p.longest = max(p.longest, engine.Norm(w[idle:]))
	}
	for _, w := range v.Player.Run.Walk(v.Player.Now.T-p.count, v.Player.Now.T-1) {
		p.longest = max(p.longest, engine.Norm(w[idle:]))
		p.steps = append(p.steps, slices.Clone(w))
	}
	return p
}
