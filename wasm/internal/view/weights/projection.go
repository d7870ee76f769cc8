package weights

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/weights/walls"
)

// A projection maps weight space to a viewport. The globe has radius 1 in the window.
type projection struct {
	*walls.Landscape
	camera geom.Camera
	eye    geom.Camera3 // how the globe is turned
	unit   float64      // in a flat picture, the length of w that is 1 in the window
	shown  []int        // the points whose walls are drawn

	// These are handed on from one projection to the next.
	shade *keptShade
	path  path
}

func newProjection(v *scene.Viewport, landscape *walls.Landscape, old *projection) *projection {
	window := v.Window
	window.Stretch = 1
	c := &projection{
		Landscape: landscape,
		camera:    scene.NewCamera(window, v.Size),
		eye:       geom.Upright,
		shade:     old.shade,
	}
	if !landscape.IsSlice() { // earlier weights do not lie in a slice
		c.path = old.path.update(v)
	}
	c.shown = c.wallsThatMatter(v)
	if c.Round() {
		c.eye = geom.Facing(c.Lightest.Centre).Turned(-window.Yaw, window.Pitch)
	} else {
		c.unit = c.chooseUnit(v, old)
	}
	return c
}

// chooseUnit returns a round length at which w's path fits.
func (c *projection) chooseUnit(v *scene.Viewport, old *projection) float64 {
	// The scale stands still while the user moves the start.
	held := old.unit > 0 && old.Of(v.Player.Problem, v.Doc.Settings.Zero)
	if v.Player.Now == nil {
		if held {
			return old.unit
		}
		return 1
	}
	length := func(w []float64) float64 { return c.Place(w).Len() }
	if held && v.Doc.ByHand && v.Player.Now.T == 0 && (v.Display.Pointing.Grip != display.NoGrip || length(v.W) <= old.unit) {
		return old.unit
	}
	longest := max(c.path.longest, length(v.Player.Now.W), length(v.Player.Now.Before))
	if longest == 0 && v.Player.Verdict != nil {
		longest = v.Doc.Settings.Rate() * v.Player.Verdict.R
	}
	if longest < 1e-200 {
		return 1
	}
	// Few sizes keep the picture still while w grows.
	const sizesPerDoubling = 3
	return math.Exp2(math.Ceil(sizesPerDoubling*math.Log2(longest/0.9)) / sizesPerDoubling)
}

// inWindow returns where weights are in the window. On the globe Z is positive at the front, and zero weights stay zero.
func (c *projection) inWindow(w []float64) geom.Vec3 {
	if c.Round() {
		return c.eye.Into(c.Place(w).Unit())
	}
	return c.Place(w).Times(1 / c.unit)
}

// onScreen returns where a place of the window appears.
func (c *projection) onScreen(v geom.Vec3) geom.Vec2 { return c.camera.ToScreen(v.X, v.Y) }

// Locate returns where weights appear, and whether they do: w = 0 has no direction, and the globe has a back.
func (c *projection) Locate(w []float64) (at geom.Vec2, shown bool) {
	v := c.inWindow(w)
	return c.onScreen(v), !c.Round() || v.Z >= 0 && v != geom.Vec3{}
}

// fromScreen returns the place of the window that appears at a place on screen. Beside the globe it is just inside the rim.
func (c *projection) fromScreen(at geom.Vec2) geom.Vec3 {
	x, y := c.camera.ToData(at)
	v := geom.Vec3{X: x, Y: y}
	if !c.Round() {
		return v
	}
	v.Z = math.Sqrt(max(0.001, 1-v.Dot(v)))
	return v.Unit()
}

// normal returns the normal of point i's wall in the window.
func (c *projection) normal(i int) geom.Vec3 { return c.eye.Into(c.Normal(i)) }

// wall returns the part of point i's wall that faces the eye, or nil if it has none.
func (c *projection) wall(i int) []geom.Vec2 { return c.wallAcross(c.normal(i)) }

// wallAcross is wall for any normal in the window.
func (c *projection) wallAcross(n geom.Vec3) []geom.Vec2 {
	end := geom.Vec3{X: n.Y, Y: -n.X}.Unit()
	switch {
	case n == geom.Vec3{}:
		return nil
	case !c.Round():
		return slices.Concat(c.camera.Line([]float64{0, n.X, n.Y}).Paths(c.camera.Size)...)
	case end == geom.Vec3{}:
		return c.rim()
	}
	return c.arcs(end, end.Cross(n), end.Times(-1))
}

func (c *projection) rim() []geom.Vec2 {
	return c.arcs(geom.Vec3{X: 1}, geom.Vec3{Y: 1}, geom.Vec3{X: -1}, geom.Vec3{Y: -1}, geom.Vec3{X: 1})
}

// track returns the visible part of the straight way from some weights to others. On the globe that is an arc.
func (c *projection) track(from, to []float64) []geom.Vec2 {
	a, b := c.inWindow(from), c.inWindow(to)
	if !c.Round() {
		return []geom.Vec2{c.onScreen(a), c.onScreen(b)}
	}
	begin, end, inFront := geom.ClipSegment(a, b, geom.Plane{Normal: geom.Vec3{Z: 1}})
	if !inFront || a.Cross(b).Len() < 1e-12 { // to or through w = 0, the direction jumps
		return nil
	}
	return c.arcs(begin.Unit(), end.Unit())
}

// arcs returns the shortest way on the globe through some unit vectors.
func (c *projection) arcs(through ...geom.Vec3) []geom.Vec2 {
	path := []geom.Vec2{c.onScreen(through[0])}
	for i := 1; i < len(through); i++ {
		path = c.appendArc(path, through[i-1], through[i])
	}
	return path
}

// appendArc halves an arc until each piece looks straight or is out of sight, so that it is smooth at any zoom.
func (c *projection) appendArc(path []geom.Vec2, from, to geom.Vec3) []geom.Vec2 {
	const finest = 0.2
	chord := to.Sub(from)
	bulge := chord.Dot(chord) / 4 * c.camera.Scale.X // at least the arc's distance from its chord, in pixels
	end := c.onScreen(to)
	_, _, inSight := geom.ClipSegment(path[len(path)-1], end, geom.Edges(c.camera.Size, bulge+scene.Overdraw)...)
	if bulge < 2*finest || !inSight {
		return append(path, end)
	}
	middle := from.Add(to).Unit()
	return c.appendArc(c.appendArc(path, from, middle), middle, to)
}

// Spot returns the upper end of point i's wall.
func (c *projection) Spot(i int) geom.Vec2 { return c.upperEnd(c.wall(i)) }

// upperEnd returns the upper end of a wall's part in the viewport. Without one it is far away.
func (c *projection) upperEnd(wall []geom.Vec2) geom.Vec2 {
	if wall == nil {
		return geom.XY(geom.FarAway, geom.FarAway)
	}
	end := wall[0]
	if lastOf(wall).Y < end.Y {
		end = lastOf(wall)
	}
	return c.nearestOn(wall, end)
}

// FillSpots puts them all out of sight, as no point is drawn as a mark.
func (c *projection) FillSpots(spots []cloud.Spot) {
	for i := range spots {
		spots[i] = cloud.Spot{X: geom.FarAway, Y: geom.FarAway}
	}
}

func (c *projection) SameSpots(earlier scene.Projection) bool {
	other, ok := earlier.(*projection)
	return ok && other.Len() == c.Len()
}

// Boundary is absent, as weights are a place here.
func (c *projection) Boundary([]float64, float64) scene.Boundary { return geom.Line{} }

func (c *projection) Origin() geom.Vec2 { return c.camera.ToScreen(0, 0) }

func (c *projection) Offset(w []float64) geom.Vec2 { return c.onScreen(c.inWindow(w)).Sub(c.Origin()) }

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
func (old path) update(v *scene.Viewport) path {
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
