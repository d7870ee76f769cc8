package scene

import (
	"math"
	"strconv"

	"plaviz/wasm/internal/app"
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
	weightName := func(t int) Text { return Text{Symbol: "w", Sub: strconv.Itoa(t)} }
	scale := k.arrowScale(anchor, before, after)
	if m.T == 0 {
		tip := anchor.Add(after.Times(scale))
		k.arrow(anchor, tip, 2.5, Strong, 1)
		k.wishOnArrow(weightName(0), Strong, anchor, tip)
		return
	}
	// The first beat also eases from the scale of the step before.
	easing := beat(k.Phase, 0, singledOut)
	if !app.IsZero(m.Before) {
		scale = math.Pow(k.arrowScale(anchor, k.offset(m.Earlier), before), 1-easing) * math.Pow(scale, easing)
	}
	oldTip, newTip := anchor.Add(before.Times(scale)), anchor.Add(after.Times(scale))
	step := newTip.Sub(oldTip)

	// The second beat: y·x grows along the ray of its point, and slides to the tip of w.
	grown, slid := beat(k.Phase, singledOut/2, singledOut+0.06), beat(k.Phase, singledOut+0.06, laidOn)
	if anchor == k.origin() {
		k.dashed(&k.frame.Back, 1.2, Correction, 0.8*easing*(1-k.swing), 3, 4, anchor, k.spot(m.Row))
	}
	tail := anchor.Toward(oldTip, slid)
	oldInk := Strong
	if k.swing > 0 {
		oldInk = Muted
	}
	k.arrow(anchor, oldTip, 2, oldInk, 1)
	k.arrow(tail, tail.Add(step.Times(grown)), 2.5, Correction, 1)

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

func (k *sketch) wishOnArrow(text Text, ink Ink, from, to Vec) {
	if to.Sub(from).Len() > 6 {
		k.wishBeside(text, ink, from, to)
	}
}
