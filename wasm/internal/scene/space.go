package scene

import (
	"cmp"
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/words"
)

// space is the view in three dimensions: of three features with their separating plane,
// or of two on the shelf x0, where the boundary is a plane through the origin.
type space struct{}

func (space) Name() string { return document.SpaceView }

// seenFeatures returns how many features the learner sees.
func seenFeatures(doc document.Document) int { return doc.Width() - 1 }

// Suits needs x0 for a shelf.
func (space) Suits(doc document.Document) bool {
	dim := seenFeatures(doc)
	return dim == 3 || dim < 3 && doc.Settings.X0 != 0
}

func (space) Opens(doc document.Document) bool { return doc.Points.Dim() > 2 && seenFeatures(doc) == 3 }

func (view space) formFor(doc document.Document) View {
	if seenFeatures(doc) == 1 {
		return flatSpace{}
	}
	return view
}

// Fit chooses, of a few angles from which X runs to the right, the one at which a plane
// between the two classes' means is neither a line nor in front of half the points.
func (space) Fit(problem *engine.Problem) document.Window {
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
		class := classIndex(points.Y(i))
		sums[class] = sums[class].Add(l.place(points.X(i)))
		counts[class]++
	}
	return sums[0].Times(counts[1]).Sub(sums[1].Times(counts[0]))
}

func (space) project(v *Viewport, earlier projection) projection {
	if v.Player.Problem == nil {
		return nil
	}
	return newSpaceProjection(v, earlier)
}

func (space) turns(v *Viewport) bool { return seenFeatures(v.Doc) > 1 }

func (space) titleKey(v *Viewport) string {
	switch seenFeatures(v.Doc) {
	case 1:
		return "title.flatSpace"
	case 2:
		return "title.shelf"
	}
	return "title.space"
}

func (space) draw(flat *painter) {
	p := newSpacePainter(flat)
	p.drawBox()
	p.drawSheets()
	p.drawSurface()
	if p.Shows.Line && p.w != nil {
		p.drawOtherPlanes()
		p.drawPlaneEdges()
	}
	p.drawPointsInDepth()
	p.drawNumbers()
	p.ringWitness()
	p.drawEvidence()
	p.drawVectors()
	p.drawPointing()
	p.drawAsked(p.scene.locate)
}

func (space) hit(v *Viewport, at geom.Vec2, reach float64) Hit {
	return Hit{Point: v.pointAt(at, reach)}
}

// planeKeys name a plane where the other views name a line.
var planeKeys = map[string]string{
	"legend.line":         "legend.plane",
	"legend.yourLine":     "legend.yourPlane",
	"legend.previous":     "legend.previousPlane",
	"legend.witness":      "legend.witnessPlane",
	"legend.pocketNoLine": "legend.pocketNoPlane",
}

func (space) legend(v *Viewport) []LegendItem {
	items, scene := v.fullLegend(), v.projection.(*spaceProjection)
	if scene.hasShelf() {
		if v.Shows.Line && v.hasLine() {
			items = append(items, note("legend.shelf"))
		}
	} else if !v.Doc.Transformed() { // a lifted plane goes by the same name as its curve, and has no arrows
		for i, item := range items {
			items[i].Key = cmp.Or(planeKeys[item.Key], item.Key)
		}
		items = append(items, v.arrowNotes(scene.arrowBase() != scene.zero())...)
	}
	if v.Crowded() && v.Shows.Line && v.Player.Now != nil && v.Player.Now.Mistakes > mostSampled {
		items = append(items, note("legend.someMistakes"))
	}
	return append(items, scene.scalesNote(v)...)
}

func (l *layout) scalesNote(v *Viewport) []LegendItem {
	switch {
	case l.apart && !v.Doc.Transformed():
		return []LegendItem{note("legend.apart")}
	case l.cramped:
		return []LegendItem{note("legend.oneScale")}
	case v.Doc.Settings.Standardize && l.hasShelf():
		return []LegendItem{note("legend.originAtMean")}
	}
	return nil
}

func (space) describe(v *Viewport) LegendItem {
	scene := v.projection.(*spaceProjection)
	x0 := words.Short(v.Doc.Settings.X0)
	switch {
	case !scene.plane(v.Player.Now.W, 0).Exists():
		return v.describeNoBoundary()
	case !scene.hasShelf():
		return v.describeMistakes("describe.space")
	case v.showsTheta():
		return v.describeMistakes("describe.shelfTheta", x0, words.Degrees(v.Player.Now.Theta))
	}
	return v.describeMistakes("describe.shelf", x0)
}

// AlongPlane returns the window in which the space view looks along the plane
// of this step's weights, and whether that view and such a plane are on screen.
func (st *Stage) AlongPlane(s app.State) (window document.Window, possible bool) {
	for _, v := range st.Viewports(s) {
		scene, inSpace := v.projection.(*spaceProjection)
		if !inSpace || !v.Turns() || !v.Shows.Line || v.Player.Now == nil {
			continue
		}
		plane := scene.plane(v.Player.Now.W, 0)
		window = v.camera.window
		yaw := window.Yaw
		if math.Abs(plane.Normal.Dot(geom.NewCamera3(yaw, window.Pitch).Toward)) < 1e-9 {
			yaw += math.Pi // it looks along the plane already, and goes round to the other end
		}
		return window.TurnedTo(geom.EdgeOn(plane.Normal, yaw, window.Pitch)), scene.box().Cut(plane) != nil
	}
	return document.Window{}, false
}

// CanLookAlong reports whether [Stage.AlongPlane] has a window.
func (st *Stage) CanLookAlong(s app.State) bool {
	_, possible := st.AlongPlane(s)
	return possible
}
