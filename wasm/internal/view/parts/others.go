package parts

import (
	"math"

	"plaviz/wasm/internal/scene"
)

// These are the shares of a path's length at which its label may stand. A lasting name keeps
// out of the way, and an answer to the pointer stands where the user is looking.
var (
	NearEnds   = []float64{0.07, 0.93, 0.14, 0.86, 0.22, 0.78, 0.3, 0.7, 0.5}
	NearMiddle = []float64{0.4, 0.6, 0.3, 0.7, 0.5, 0.22, 0.78, 0.14, 0.86}
)

// The boundaries of other weights than w and w_f are true only in a view that holds all weights.

// trailLength is how many earlier steps the trail shows.
const trailLength = 12

// showsPrevious reports whether the weights before this correction are drawn.
func showsPrevious(v *scene.Viewport) bool {
	return v.Shows.Line && v.Shows.Previous && v.Player.Now != nil && v.Player.Now.T > 0
}

// EachEarlier calls draw for the weights of the trail, which fades with age, and for those before this correction.
func EachEarlier(v *scene.Viewport, draw func(w []float64, pen scene.Pen)) {
	t := v.Player.Now.T
	if v.Shows.Line && v.Shows.Trail && t > 0 {
		for step, w := range v.Player.Run.Walk(t-v.Player.AffordableSteps(trailLength), t-1) {
			if step < t-1 || !showsPrevious(v) {
				age := (float64(t-1-step) + v.Swing) / (trailLength + 1)
				draw(w, scene.Solid(scene.Muted, 1.2).Faded(0.45*(1-age)*(1-age)))
			}
		}
	}
	if showsPrevious(v) {
		draw(v.Player.Now.Before, previousPen)
	}
}

func DrawEarlier(p *scene.Painter, v *scene.Viewport) {
	EachEarlier(v, func(w []float64, pen scene.Pen) { DrawBoundary(p, v.Boundary(w), pen) })
}

// ShowsPocket reports whether the pocket's weights are drawn.
func ShowsPocket(v *scene.Viewport) bool {
	return v.Shows.Line && v.Shows.Results && v.Player.Now != nil && v.Player.Now.PocketW != nil
}

// DrawPocketAndAverage draws the boundaries of those weights, where the run has them.
func DrawPocketAndAverage(p *scene.Painter, v *scene.Viewport) {
	if ShowsPocket(v) {
		w, pen, name := PocketOnScreen(v)
		DrawNamed(p, v.Boundary(w), pen, name, NearEnds)
	}
	if ShowsAverage(v) {
		DrawNamed(p, v.Boundary(v.Player.Now.Average.W), AveragePen, v.Say("plot.average"), NearEnds)
	}
}

// PocketOnScreen returns the weights that the pocket holds in this frame, and how to draw and name them.
func PocketOnScreen(v *scene.Viewport) (w []float64, pen scene.Pen, name scene.Text) {
	w = v.Player.Now.PocketW
	pen = scene.Solid(scene.Pocket, 3).Faded(0.9).Dashed(16, 4)
	name = v.Say("plot.pocket")
	replaced := v.Player.Now.T > 0 && v.Player.Now.Pocket.T == v.Player.Now.T
	switch {
	case replaced && v.Swing < 1:
		before, _ := v.Player.Run.Pocket(v.Player.Now.T - 1)
		w = v.Player.Run.Weights(before.T)
	case replaced:
		pen.Width = 9 // it shows on both sides of w's line
		name = v.Say("plot.newPocket")
	}
	return w, pen, name
}

// ShowsAverage reports whether the averaged weights are drawn.
func ShowsAverage(v *scene.Viewport) bool {
	return v.Shows.Line && v.Shows.Results && v.Player.Now != nil && v.Player.Now.Average != nil
}

// AveragePen has dashes of its own, so that it differs from the pocket's by more than colour.
var AveragePen = scene.Solid(scene.Average, 3).Faded(0.9).Dashed(5, 3)

// The ghost is the classifier that correcting the mistake under the pointer would give.

var GhostPen = scene.Solid(scene.Correction, 2.5).Faded(0.7).Dashed(5, 5)

// Ghost returns w + η·y·x for the mistake under the pointer, or nil if none is to be shown.
func Ghost(v *scene.Viewport) []float64 {
	if !v.ClickCorrects() || v.W == nil || v.Player.Phase < 1 || v.Display.Pointing.Point < 0 || !v.IsMistake(v.Display.Pointing.Point) {
		return nil
	}
	support := v.Player.Support
	w := v.Doc.Settings.Correction(support.Pack(v.Player.Problem.YX(v.Display.Pointing.Point)))
	for j, before := range support.Pack(v.W) {
		w[j] += before
		if math.Abs(w[j]) < 1e-14*math.Abs(before) {
			w[j] = 0 // what rounding leaves of a cancelled weight would draw a line that is not there
		}
	}
	return support.Unpack(w)
}

// DrawGhost draws its boundary, which is true only in a view that holds all weights.
func DrawGhost(p *scene.Painter, v *scene.Viewport) {
	w := Ghost(v)
	if w == nil {
		return
	}
	boundary := v.Boundary(w)
	if HasBoundary(boundary) {
		DrawNamed(p, boundary, GhostPen, v.Say("plot.ghost"), NearMiddle)
	} else {
		SayGhostHasNoLine(p, v)
	}
}

// SayGhostHasNoLine prefers a place below the point, as the tooltip stands above it.
func SayGhostHasNoLine(p *scene.Painter, v *scene.Viewport) {
	p.LabelRing(v.Say("plot.ghostNoLine"), scene.Correction, v.Projection.Spot(v.Display.Pointing.Point), EvidenceRadius(v))
}
