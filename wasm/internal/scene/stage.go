package scene

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/same"
	"plaviz/wasm/internal/words"
)

// A Stage is a screen to draw states on. It keeps what does not move from one frame to the next.
type Stage struct {
	Size  Vec
	Ratio float64 // device pixels to a CSS pixel
	Scale float64 // of lines, marks and labels; 1 is normal
	Words *words.Catalog
	// Width measures a label.
	Width func(Text) float64
	// Caption, if not "", stands in a corner of an exported picture.
	Caption string

	placed placement
	cloud  Cloud
}

// placement is where the points are on screen.
type placement struct {
	key        placementKey
	projection *projection // nil in the plane
	spots      []spot
	visible    int
	area       float64 // that the visible spots spread over
	inCloud    bool    // the cloud shows these spots
}

type placementKey struct {
	points engine.Points
	camera Camera
	ratio  float64
	view   string
}

// spot is a Vec at half the memory.
type spot struct{ x, y float32 }

func (p spot) vec() Vec { return Vec{float64(p.x), float64(p.y)} }

// beat returns how far, eased from 0 to 1, the phase is from begin to end.
func beat(phase, begin, end float64) float64 {
	s := max(0, min((phase-begin)/(end-begin), 1))
	return s * s * (3 - 2*s)
}

// A sketch is one frame in the making.
type sketch struct {
	*Stage
	app.State
	frame  Frame
	camera Camera
	swing  float64   // the share s of the correction that the line has made
	w      []float64 // the weights at that share; nil while there is no run
	wishes []wish
	pinned []Label
	taken  []box // by labels
}

// Camera returns the camera of the state's view.
func (st *Stage) Camera(s app.State) Camera { return NewCamera(s.Windows[s.Views[0]], st.Size) }

// Follow moves the points to where s has them, so that input between two frames hits the right one.
func (st *Stage) Follow(s app.State) { st.begin(s) }

// begin starts a sketch, and reports whether there is anything to draw yet.
func (st *Stage) begin(s app.State) (k *sketch, ready bool) {
	k = &sketch{Stage: st, State: s, camera: st.Camera(s)}
	k.frame = Frame{Size: st.Size, Ratio: st.Ratio, Ground: Ground{WrongDepth: math.Inf(1)}}
	if !s.Windows[s.Views[0]].Valid() || s.HasView("angle") && (s.Axis == nil || s.Now == nil) {
		st.placed = placement{}
		return k, false
	}
	if s.Now != nil {
		k.swing = beat(s.Phase, app.AddedPhase, 1)
		k.w = s.Now.Between(k.swing)
	}
	k.place()
	return k, true
}

// Draw returns the picture of a state.
func (st *Stage) Draw(s app.State) Frame {
	k, ready := st.begin(s)
	if !ready {
		return k.frame
	}
	if s.HasView(app.PlaneView) {
		k.drawGrid()
	} else {
		k.drawCone()
	}
	k.drawBoundaries()
	k.drawPoints()
	if s.Shows.Line {
		k.drawEvidence()
		k.drawArrows()
	}
	k.drawPointing()
	k.drawCaption()
	k.placeLabels()
	return k.frame
}

// place works out the spots, unless they are where they were.
func (k *sketch) place() {
	p := &k.placed
	key := placementKey{k.Points, k.camera, k.Ratio, k.Views[0]}
	old := p.projection
	p.projection = nil
	if k.HasView("angle") {
		p.projection = project(k.State, k.w, old)
	}
	if p.projection == old && key.points.Same(p.key.points) && key.camera == p.key.camera && key.ratio == p.key.ratio && key.view == p.key.view {
		return
	}
	p.key, p.visible, p.inCloud = key, 0, false
	p.spots = slices.Grow(p.spots[:0], k.Points.Len())[:k.Points.Len()]
	centre, scale, size := Vec{k.camera.window.X, k.camera.window.Y}, k.camera.scale, k.Size
	low, high := k.Size, Vec{}
	for i := range p.spots {
		var x, y float64
		if p.projection != nil {
			x, y = p.projection.point(i)
		} else {
			point := k.Points.X(i)
			x, y = point[0], point[1]
		}
		// ToScreen would copy the camera for each point, which costs more than all the rest.
		at := Vec{size.X/2 + (x-centre.X)*scale.X, size.Y/2 - (y-centre.Y)*scale.Y}
		if inside(at, size, 0) {
			if p.visible++; p.visible <= mostMarks {
				low, high = Vec{min(low.X, at.X), min(low.Y, at.Y)}, Vec{max(high.X, at.X), max(high.Y, at.Y)}
			}
		}
		p.spots[i] = spot{float32(at.X), float32(at.Y)}
	}
	const margin = 60 // a few points in a row keep their full size
	p.area = (max(0, high.X-low.X) + margin) * (max(0, high.Y-low.Y) + margin)
}

// spot returns where point i is, exactly even far off screen.
func (k *sketch) spot(i int) Vec {
	if k.placed.projection != nil {
		return k.camera.ToScreen(k.placed.projection.point(i))
	}
	return k.camera.ToScreen(k.Points.X(i)[0], k.Points.X(i)[1])
}

// line returns the boundary of the weights w as this view shows it.
func (k *sketch) line(w []float64) Line { return k.level(w, 0) }

// level returns where w·x has the given value.
func (k *sketch) level(w []float64, value float64) Line {
	var rule []float64
	if p := k.placed.projection; p != nil {
		x, y := p.vector(w)
		rule = []float64{0, x * p.radius * p.radius, y * p.radius * p.radius}
	} else {
		rule = k.Problem.Space().Rule(w)
	}
	rule[0] -= value
	return k.camera.line(rule)
}

// offset returns a vector of the learner's space as an offset on screen. The plane leaves out its bias.
func (k *sketch) offset(v []float64) Vec {
	if p := k.placed.projection; p != nil {
		return k.camera.offset(p.vector(v))
	}
	if deviation := k.Problem.Space().Deviation; deviation != nil {
		return k.camera.offset(v[1]*deviation[0], v[2]*deviation[1])
	}
	return k.camera.offset(v[1], v[2])
}

// origin returns where the learner's origin is: the mean, if features are standardized.
func (k *sketch) origin() Vec {
	if mean := k.Problem.Space().Mean; mean != nil && k.HasView(app.PlaneView) {
		return k.camera.ToScreen(mean[0], mean[1])
	}
	return k.camera.ToScreen(0, 0)
}

// Nearest returns the point closest to p, or -1 if none is within reach.
func (st *Stage) Nearest(p Vec, reach float64) int {
	nearest, least := -1, reach*reach
	for i, s := range st.placed.spots {
		if d := s.vec().Sub(p); d.Dot(d) <= least {
			nearest, least = i, d.Dot(d)
		}
	}
	return nearest
}

// Spot returns where point i is, and whether that is on screen.
func (st *Stage) Spot(i int) (at Vec, visible bool) {
	if i < 0 || i >= len(st.placed.spots) {
		return at, false
	}
	at = st.placed.spots[i].vec()
	return at, inside(at, st.Size, 0)
}

// mostMarks is how many points are drawn as ○ and × before they become a cloud.
const mostMarks = 2000

// Crowded reports whether the screen holds too many points to pick one up.
func (st *Stage) Crowded() bool { return st.placed.visible > mostMarks }

// SamePicture reports whether two states draw the same on one stage.
func SamePicture(a, b app.State) bool {
	// The plot ignores these, and a large cloud is slow to draw.
	a.Panels = b.Panels
	a.Place = b.Place
	return same.Value(&a, &b)
}

// ForExport returns a stage of the same size with twice the pixels, which shares nothing with this one.
func (st *Stage) ForExport() *Stage {
	return &Stage{Size: st.Size, Ratio: 2, Scale: st.Scale, Words: st.Words, Width: st.Width}
}
