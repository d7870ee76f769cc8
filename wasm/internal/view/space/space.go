// Package space draws in three dimensions: three features with their separating plane, or two
// features on a shelf at the height x0, where the boundary is a plane through the origin.
//
// Start with [View.Draw]. A layout puts the learner's space into a box, a projection shows that
// box through a camera, and a picture draws one frame of it. One feature needs no depth: see flat.go.
package space

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
	"plaviz/wasm/internal/words"
)

// View is the space view.
type View struct{}

func (View) Name() string { return document.SpaceView }

// seenFeatures returns how many features the learner sees.
func seenFeatures(doc document.Document) int { return doc.Width() - 1 }

// Suits needs x0 for a shelf.
func (View) Suits(doc document.Document) bool {
	dim := seenFeatures(doc)
	return dim == 3 || dim < 3 && doc.Settings.X0 != 0
}

func (View) Opens(doc document.Document) bool { return doc.Points.Dim() > 2 && seenFeatures(doc) == 3 }

func (view View) FormFor(doc document.Document) scene.View {
	if seenFeatures(doc) == 1 {
		return flatSpace{}
	}
	return view
}

// Fit chooses, of a few angles from which X runs to the right, the one at which a plane
// between the two classes' means is neither a line nor in front of half the points.
func (View) Fit(problem *engine.Problem) document.Window {
	window := document.Window{Y: -0.03, HalfX: 1.08, HalfY: 0.98, Stretch: 1, Pitch: 0.42}
	bestFacing := 0.45 // the cosine between the plane's normal and the way to the viewer
	switch problem.Features().Dim() {
	case 1:
		return document.Window{HalfX: 1, HalfY: 0.8, Stretch: 1}
	case 2:
		window.HalfY = 0.9
		bestFacing = 0.35 // the arrows, which are about that normal, are then seen from the side
	}
	switch {
	case problem.Space().Transform == nil:
	case problem.Features().Dim() == 2: // what the transform has done shows from above
		window.HalfX = 1
		return window.TurnedTo(0.25, 0.95)
	default: // from low down, the surface is seen to rise
		window = document.Window{Y: -0.03, HalfX: 0.95, HalfY: 0.88, Stretch: 1, Pitch: 0.26}
		bestFacing = 0.2
	}
	normal := betweenMeans(problem).Unit()
	least := math.Inf(1)
	for _, yaw := range []float64{0.5, -0.5, 0.3, -0.3, 0.7, -0.7, 1, -1, 1.2, -1.2} {
		miss := math.Abs(math.Abs(normal.Dot(geom.NewCamera3(yaw, window.Pitch).Toward)) - bestFacing)
		if miss < least {
			least = miss
			window.Yaw = yaw
		}
	}
	return window
}

// betweenMeans returns the offset in the box from the mean of × to that of ○, in a sample of the points.
func betweenMeans(problem *engine.Problem) geom.Vec3 {
	const sample = 2000
	points := problem.Features()
	l := newLayout(points, problem.Space())
	var sums [2]geom.Vec3
	var counts [2]float64
	for i := 0; i < points.Len(); i += 1 + points.Len()/sample {
		class := parts.ClassIndex(points.Y(i))
		sums[class] = sums[class].Add(l.place(points.X(i)))
		counts[class]++
	}
	return sums[0].Times(counts[1]).Sub(sums[1].Times(counts[0]))
}

func (View) Project(v *scene.Viewport, earlier scene.Projection) scene.Projection {
	if v.Player.Problem == nil {
		return nil
	}
	return newProjection(v, earlier)
}

func (View) Turns(v *scene.Viewport) bool { return seenFeatures(v.Doc) > 1 }

func (View) TitleKey(v *scene.Viewport) string {
	switch seenFeatures(v.Doc) {
	case 1:
		return "title.flatSpace"
	case 2:
		return "title.shelf"
	}
	return "title.space"
}

func (View) Draw(p *scene.Painter, v *scene.Viewport) {
	b := newPicture(v)
	b.drawBox(p, v)
	b.drawSheets(p, v)
	b.drawSurface(p, v)
	if v.ShowsClassifier() {
		b.drawOtherPlanes(p, v)
		b.drawPlaneEdges(p, v)
	}
	b.drawPointsInDepth(p, v)
	p.DrawNumbers()
	parts.RingWitness(p, v)
	b.drawEvidence(p, v)
	b.drawVectors(p, v)
	parts.DrawPointing(p, v)
	parts.DrawAsked(p, v, b.projection.Locate)
}

// planeKeys name a plane where the other views name a line.
var planeKeys = map[string]string{
	"legend.line":         "legend.plane",
	"legend.yourLine":     "legend.yourPlane",
	"legend.previous":     "legend.previousPlane",
	"legend.witness":      "legend.witnessPlane",
	"legend.pocketNoLine": "legend.pocketNoPlane",
}

func (View) Legend(v *scene.Viewport) []scene.LegendItem {
	items, proj := parts.FullLegend(v), v.Projection.(*projection)
	if proj.hasShelf() {
		if v.Shows.Line && parts.HasLine(v) {
			items = append(items, scene.LegendItem{Swatch: "shelf", Key: "legend.shelf"})
		}
	} else if !v.Doc.Transformed() { // a lifted plane goes by the same name as its curve, and has no arrows
		parts.Reword(items, planeKeys)
		items = append(items, parts.ArrowNotes(v, proj.arrowBase() != proj.zero())...)
	}
	if v.Crowded() && v.Shows.Mistakes && v.Player.Now != nil && v.Player.Now.Mistakes > mostSampled {
		items = append(items, scene.Note("legend.someMistakes"))
	}
	return append(items, proj.scalesNote(v)...)
}

func (l *layout) scalesNote(v *scene.Viewport) []scene.LegendItem {
	switch {
	case l.apart && !v.Doc.Transformed():
		return []scene.LegendItem{scene.Note("legend.apart")}
	case l.cramped:
		return []scene.LegendItem{scene.Note("legend.oneScale")}
	case v.Doc.Settings.Standardize && l.hasShelf():
		return []scene.LegendItem{scene.Note("legend.originAtMean")}
	}
	return nil
}

func (View) Describe(v *scene.Viewport) scene.LegendItem {
	proj := v.Projection.(*projection)
	x0 := words.Short(v.Doc.Settings.X0)
	switch {
	case !proj.plane(v.Player.Now.W, 0).Exists():
		return parts.NoBoundarySentence(v)
	case !proj.hasShelf():
		return parts.Sentence(v, "describe.space")
	case parts.ShowsTheta(v):
		return parts.Sentence(v, "describe.shelfTheta", x0, words.Degrees(v.Player.Now.Theta))
	}
	return parts.Sentence(v, "describe.shelf", x0)
}

// AlongPlane returns the window in which the space view looks along the plane
// of this step's weights, and whether that view and such a plane are on screen.
func AlongPlane(st *scene.Stage, s app.State) (window document.Window, possible bool) {
	for _, v := range st.Viewports(s) {
		proj, inSpace := v.Projection.(*projection)
		if !inSpace || !v.Turns() || !v.Shows.Line || v.Player.Now == nil {
			continue
		}
		plane := proj.plane(v.Player.Now.W, 0)
		window = v.Window
		yaw := window.Yaw
		if math.Abs(plane.Normal.Dot(geom.NewCamera3(yaw, window.Pitch).Toward)) < 1e-9 {
			yaw += math.Pi // it looks along the plane already, and goes round to the other end
		}
		return window.TurnedTo(geom.EdgeOn(plane.Normal, yaw, window.Pitch)), proj.box().Cut(plane) != nil
	}
	return document.Window{}, false
}
