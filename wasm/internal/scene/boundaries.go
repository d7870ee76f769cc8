package scene

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
)

const lineWidth = 2.5

// drawBoundaries tints the two sides and draws every line.
func (k *sketch) drawBoundaries() {
	if !k.Shows.Line {
		return
	}
	if k.w == nil {
		k.drawCarried()
		return
	}
	if wf := k.WF(); wf != nil && k.Shows.Target {
		name := Text{Symbol: "w", Sub: "f"}
		if k.HasView("angle") {
			name = Text{} // its arrow bears the name
		}
		k.drawOther(wf, 2, Target, 8, 6, name)
	}
	if k.HasView(app.PlaneView) {
		k.drawPlaneOnly()
	}
	line := k.line(k.w)
	// From w = 0 the line is there at once, so it fades in.
	appear := 1.0
	if k.Now.T > 0 && app.IsZero(k.Now.Before) {
		appear = k.swing
	}
	k.drawSides(line, appear)
	if !k.drawLine(line, appear) && k.Points.Len() > 0 && (k.Phase == 1 || k.swing == 0) {
		k.explainNoLine()
	}
}

// drawCarried keeps the line of an edit on screen while the new run is set up.
func (k *sketch) drawCarried() {
	if k.Carried == nil {
		return
	}
	rule := k.Carried
	if !k.Settings.Standardize {
		rule = engine.Space{X0: k.Settings.X0}.Rule(rule)
	}
	line := k.camera.line(rule)
	k.drawSides(line, 1)
	k.drawLine(line, 1)
}

// drawPlaneOnly draws the lines of other weights. The angle view's plane does not
// hold those weights, and would show points on the wrong side of them.
func (k *sketch) drawPlaneOnly() {
	if k.Now.T > 0 {
		if from, to, visible := k.line(k.Now.Before).within(k.Size); visible {
			k.stroke(&k.frame.Back, 1.5, Muted, 0.45, from, to)
		}
	}
	if k.ShowBest && k.Best != nil && k.Best.W != nil {
		k.drawOther(k.Best.W, 2, Target, 2, 4, Text{Words: k.Words.Plain("plot.best")})
	}
	if k.Now.PocketW == nil || !k.Shows.Results {
		return
	}
	pocket, width, name := k.Now.PocketW, 3.0, k.Words.Plain("plot.pocket")
	if k.Now.T > 0 && k.Now.Pocket.T == k.Now.T {
		if k.swing < 1 {
			before, _ := k.Run.Pocket(k.Now.T - 1)
			pocket = k.Run.Weights(before.T)
		} else {
			width, name = 9, k.Words.Plain("plot.newPocket") // it shows on both sides of w_t's line
		}
	}
	k.drawOther(pocket, width, Pocket, 16, 4, Text{Words: name})
}

func (k *sketch) drawOther(w []float64, width float64, ink Ink, dash, gap float64, name Text) {
	line := k.line(w)
	if from, to, visible := line.within(k.Size); visible {
		k.dashed(&k.frame.Back, width, ink, 0.9, dash, gap, from, to)
		k.wishAlong(name, ink, from, to)
	} else if line.Normal != (Vec{}) && math.Abs(line.Offset) < farAway/2 { // farther, it is only rounding
		k.pointOffScreen(line, ink, name)
	}
}

func (k *sketch) drawSides(line Line, appear float64) {
	ground := &k.frame.Ground
	ground.Side, ground.Tint = line, appear
	if line != (Line{}) {
		return
	}
	// w·x = 0 everywhere, and the zero rule decides.
	switch k.Settings.Zero {
	case engine.ZeroPositive:
		ground.Side.Offset, ground.Tint = farAway, 1
	case engine.ZeroNegative:
		ground.Side.Offset, ground.Tint = -farAway, 1
	default:
		ground.Tint = 0
	}
}

// drawLine draws w_t's line or a marker for it, and reports whether there is a line.
func (k *sketch) drawLine(line Line, alpha float64) bool {
	if from, to, visible := line.within(k.Size); visible {
		beyond := to.Sub(from).Unit().Times(overdraw)
		k.stroke(&k.frame.Back, lineWidth, Strong, alpha, from.Sub(beyond), to.Add(beyond))
	} else if line.Normal != (Vec{}) {
		k.pointOffScreen(line, Strong, Text{Words: k.Words.Plain("plot.offScreen")})
	}
	return line.Normal != Vec{}
}

// pointOffScreen puts a », unlike any vector, at the edge, toward a line outside the view.
func (k *sketch) pointOffScreen(line Line, ink Ink, name Text) {
	centre := k.Size.Times(0.5)
	toward := line.Normal.Times(-math.Copysign(1, line.Distance(centre)))
	_, tip, _ := clipSegment(centre, centre.Add(toward.Times(k.Size.Len())), k.Size, -22*k.Scale)
	back, wing := toward.Times(-8*k.Scale), toward.Perp().Times(9*k.Scale)
	for _, point := range []Vec{tip, tip.Add(back)} {
		k.stroke(&k.frame.Front, 2.5, ink, 1, point.Add(back).Add(wing), point, point.Add(back).Sub(wing))
	}
	k.wishAround(name, ink, tip.Add(back), 14*k.Scale)
}

func (k *sketch) explainNoLine() {
	key := "plot.noLine"
	if app.IsZero(k.w) {
		key = "plot.zero"
	}
	if side := k.frame.Ground.Side.Offset; side > 0 {
		key += "Positive"
	} else if side < 0 {
		key += "Negative"
	}
	text := Text{Words: k.Words.Plain(key), Size: 13.5}
	var places []Vec
	for _, y := range []float64{16, 36, k.Size.Y/k.Scale - 34, 56} {
		places = append(places, Vec{k.Size.X / 2, y * k.Scale})
	}
	k.wishAt(text, Strong, places)
}
