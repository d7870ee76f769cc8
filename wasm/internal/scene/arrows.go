package scene

import (
	"math"
	"strconv"

	"plaviz/wasm/internal/app"
)

var (
	weightPen     = solid(Strong, 2.5)
	correctionPen = solid(Correction, 2.5)
)

// anchor returns where the arrows start: the origin if it is well in view, else the centre.
func (v *Viewport) anchor() Vec {
	origin := v.projection.origin()
	if inside(origin, v.size, -0.06*v.shortSide()) {
		return origin
	}
	return v.size.Times(0.5)
}

// arrowScale returns the one factor at which the arrows of all the given weights fit.
// It is 1, the scale of the points, where that is neither too long nor too short.
func (v *Viewport) arrowScale(weights ...[]float64) float64 {
	longest := 0.0
	for _, w := range weights {
		longest = max(longest, v.projection.offset(w).Len())
	}
	if longest < 1e-200 {
		return 1
	}
	scale := max(0.22*v.shortSide(), min(longest, 0.4*v.shortSide())) / longest
	for _, w := range weights {
		scale = min(scale, v.largestScale(w))
	}
	return scale
}

// largestScale returns the factor at which the arrow of w nearly touches the viewport's edge.
func (v *Viewport) largestScale(w []float64) float64 {
	anchor, arrow := v.anchor(), v.projection.offset(w)
	if arrow == (Vec{}) {
		return math.Inf(1)
	}
	return exit(anchor, arrow, v.size, -6).Sub(anchor).Len() / arrow.Len()
}

// showsArrows reports whether w is drawn as an arrow.
func (v *Viewport) showsArrows() bool { return v.Shows.Line && v.Shows.Arrows && v.w != nil }

// showsSum reports whether this step's correction is drawn too.
func (v *Viewport) showsSum() bool {
	return v.showsArrows() && v.Now.T > 0 && !v.Shows.NextMistake
}

func (p *painter) weightName(t int) Text {
	if p.Probe != nil { // there the lesson uses w₀ for the bias
		return Text{Symbol: "w"}
	}
	return Text{Symbol: "w", Sub: strconv.Itoa(t)}
}

// drawArrows shows w, and the correction as a sum of vectors whose two terms have the opacity alpha.
func (p *painter) drawArrows(alpha float64) {
	switch {
	case p.showsSum() && alpha > 0:
		p.drawSum(alpha)
	case p.showsArrows():
		tip := p.anchor().Add(p.projection.offset(p.Now.W).Times(p.arrowScale(p.Now.Before, p.Now.W)))
		p.arrow(weightPen, p.anchor(), tip)
		p.labelArrow(p.weightName(p.Now.T), Strong, p.anchor(), tip)
	}
}

func (p *painter) drawSum(alpha float64) {
	m, anchor := p.Now, p.anchor()
	// The first beat eases from the scale of the step before.
	found := ease(p.Phase, 0, app.FoundPhase)
	scale := p.arrowScale(m.Before, m.W)
	if !app.IsZero(m.Before) {
		scale = math.Pow(p.arrowScale(m.Earlier, m.Before), 1-found) * math.Pow(scale, found)
	}
	oldTip := anchor.Add(p.projection.offset(m.Before).Times(scale))
	newTip := anchor.Add(p.projection.offset(m.W).Times(scale))

	// In the second, y·x grows along the ray of its point, and slides to the tip of w.
	grown := ease(p.Phase, app.FoundPhase/2, app.FoundPhase+0.06)
	slid := ease(p.Phase, app.FoundPhase+0.06, app.AddedPhase)
	if anchor == p.projection.origin() {
		ray := solid(Correction, 1.2).faded(0.8*found*(1-p.swing)).dashed(3, 4)
		p.stroke(p.back, ray, anchor, p.projection.spot(m.Row))
	}
	oldPen := solid(Strong, 2).faded(alpha)
	if p.swing > 0 {
		oldPen.ink = Muted
	}
	tail := anchor.Toward(oldTip, slid)
	p.arrow(oldPen, anchor, oldTip)
	p.arrow(correctionPen.faded(alpha), tail, tail.Add(newTip.Sub(oldTip).Times(grown)))

	// In the third, w's tip travels along y·x.
	if p.swing > 0 {
		p.arrow(weightPen, anchor, oldTip.Toward(newTip, p.swing))
	}
	if p.swing == 1 {
		p.labelArrow(p.weightName(m.T), Strong, anchor, newTip)
	}
	p.labelArrow(p.weightName(m.T-1), oldPen.ink, anchor, oldTip)
	if slid == 1 {
		p.labelArrow(p.correctionName(), Correction, oldTip, newTip)
	}
}

func (p *painter) correctionName() Text {
	if p.Settings.Eta != 1 {
		return Text{Symbol: "η y x"}
	}
	return Text{Symbol: "y x"}
}

// drawAngle draws an arc about the origin, with its label unless that is empty.
func (p *painter) drawAngle(name Text, radius, from, to float64) {
	origin := p.projection.origin()
	p.stroke(p.front, solid(Strong, 1.5).faded(0.8), arc(origin, radius, from, to)...)
	past := math.Copysign(0.5, to-from)
	var places []Vec
	for _, out := range []float64{22, 45, 70, 100} {
		for _, angle := range []float64{(from + to) / 2, to + past, from - past} {
			places = append(places, polar(origin, radius+out*p.scale, angle))
		}
	}
	p.label(name, Strong, places...)
}
