package scene

import (
	"math"
	"strconv"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// anchor returns where the arrows start: the origin if it is well in view, else the centre.
func (k *sketch) anchor() Vec {
	if origin := k.origin(); inside(origin, k.Size, -0.06*min(k.Size.X, k.Size.Y)) {
		return origin
	}
	return k.Size.Times(0.5)
}

// ArrowsAtOrigin reports whether the arrows of a state, whose problem is set up, start at the origin.
func (st *Stage) ArrowsAtOrigin(s app.State) bool {
	k := sketch{Stage: st, State: s, camera: st.Camera(s)}
	return k.anchor() == k.origin()
}

// arrowScale returns the one factor at which all the given arrows fit. It is 1,
// the scale of the points, where that is neither too long nor too short.
func (k *sketch) arrowScale(anchor Vec, arrows ...Vec) float64 {
	side := min(k.Size.X, k.Size.Y)
	longest := 0.0
	for _, arrow := range arrows {
		longest = max(longest, arrow.Len())
	}
	if longest < 1e-200 {
		return 1
	}
	scale := max(0.22*side, min(longest, 0.4*side)) / longest
	for _, arrow := range arrows {
		if length := arrow.Len(); length > 0 {
			_, edge, _ := clipSegment(anchor, anchor.Add(arrow.Unit().Times(k.Size.Len())), k.Size, -6)
			scale = min(scale, edge.Sub(anchor).Len()/length)
		}
	}
	return scale
}

// drawArrows shows w, and the correction as a sum of vectors.
func (k *sketch) drawArrows() {
	if k.w == nil {
		return
	}
	m, anchor := k.Now, k.anchor()
	before, after := k.offset(m.Before), k.offset(m.W)
	weightName := func(t int) Text {
		if k.Probe != nil { // there the lesson uses w₀ for the bias
			return Text{Symbol: "w"}
		}
		return Text{Symbol: "w", Sub: strconv.Itoa(t)}
	}
	asking := k.Shows.NextMistake
	if asking {
		k.drawWrongAngle(after)
	}
	scale := k.arrowScale(anchor, before, after)
	// Once the angle view's plane has turned with w, the old w and y·x have left it.
	turned := k.HasView("angle") && k.swing == 1
	if m.T == 0 || asking || turned {
		tip := anchor.Add(after.Times(scale))
		k.arrow(anchor, tip, 2.5, Strong, 1)
		k.wishOnArrow(weightName(m.T), Strong, anchor, tip)
		return
	}
	// The first beat also eases from the scale of the step before.
	easing := beat(k.Phase, 0, app.FoundPhase)
	if !app.IsZero(m.Before) {
		scale = math.Pow(k.arrowScale(anchor, k.offset(m.Earlier), before), 1-easing) * math.Pow(scale, easing)
	}
	oldTip, newTip := anchor.Add(before.Times(scale)), anchor.Add(after.Times(scale))
	step := newTip.Sub(oldTip)

	// The second beat: y·x grows along the ray of its point, and slides to the tip of w.
	grown, slid := beat(k.Phase, app.FoundPhase/2, app.FoundPhase+0.06), beat(k.Phase, app.FoundPhase+0.06, app.AddedPhase)
	if anchor == k.origin() {
		k.dashed(&k.frame.Back, 1.2, Correction, 0.8*easing*(1-k.swing), 3, 4, anchor, k.spot(m.Row))
	}
	tail := anchor.Toward(oldTip, slid)
	oldInk := Strong
	if k.swing > 0 {
		oldInk = Muted
	}
	fading := 1.0
	if k.HasView("angle") {
		fading = 1 - k.swing*k.swing
	}
	k.arrow(anchor, oldTip, 2, oldInk, fading)
	k.arrow(tail, tail.Add(step.Times(grown)), 2.5, Correction, fading)

	// The third: w's tip travels along y·x.
	if k.swing > 0 {
		k.arrow(anchor, oldTip.Toward(newTip, k.swing), 2.5, Strong, 1)
	}
	stepName := Text{Symbol: "y x"}
	if k.Settings.Eta != 1 {
		stepName.Symbol = "η y x"
	}
	if k.swing == 1 {
		k.wishOnArrow(weightName(m.T), Strong, anchor, newTip)
	}
	k.wishOnArrow(weightName(m.T-1), oldInk, anchor, oldTip)
	if slid == 1 {
		k.wishOnArrow(stepName, Correction, oldTip, newTip)
	}
}

// drawWrongAngle shows the next mistake's x and its angle to w, which is exact through the origin.
func (k *sketch) drawWrongAngle(w Vec) {
	row := k.Run.Row(k.Now.T + 1)
	if row < 0 || !k.HasView(app.PlaneView) {
		return
	}
	origin, x := k.origin(), k.spot(row).Sub(k.origin())
	tip := origin.Add(x).Sub(x.Unit().Times(k.pointRadius()))
	k.arrow(origin, tip, 2.5, Correction, 1)
	k.wishOnArrow(Text{Symbol: "x"}, Correction, origin, tip)
	from, turn := math.Atan2(w.X, -w.Y), math.Atan2(w.Perp().Dot(x), w.Dot(x))
	k.drawAngle(Text{Words: words.Degrees(math.Abs(turn))}, 34*k.Scale, from, from+turn)
}

// drawAngle draws an arc about the origin, with its label unless that is empty.
func (k *sketch) drawAngle(label Text, radius, from, to float64) {
	k.stroke(&k.frame.Front, 1.5, Strong, 0.8, fan(k.origin(), radius, from, to)...)
	past := math.Copysign(0.5, to-from)
	var places []Vec
	for _, out := range []float64{22, 45, 70, 100} {
		for _, angle := range []float64{(from + to) / 2, to + past, from - past} {
			places = append(places, fan(k.origin(), radius+out*k.Scale, angle, angle)[0])
		}
	}
	k.wishAt(label, Strong, places)
}

func (k *sketch) wishOnArrow(text Text, ink Ink, from, to Vec) {
	if to.Sub(from).Len() > 6 {
		k.wishBeside(text, ink, from, to)
	}
}
