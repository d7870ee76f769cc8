package parts

import (
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// The evidence is what the verdict rests on: the points that no line can separate, or the one that sets R or ρ.

// EvidenceRadius returns the radius of a ring around such a point.
func EvidenceRadius(v *scene.Viewport) float64 { return v.PointRadius() + 9*v.Stage.Scale }

// DrawSpotlight shows the cause of the proof's figure that the user points at.
func DrawSpotlight(p *scene.Painter, v *scene.Viewport) {
	// Once a point has crossed a held target, R and ρ belong to another w_f than the one on screen.
	if Spotlit(v) < 0 || v.Display.Staging.HeldTarget != nil && !v.Player.Verdict.IsTarget {
		return
	}
	switch v.Display.Spotlight() {
	case display.OnR:
		if !v.Curved() { // R is then a length in the lifted space
			p.Stroke(p.Front, scene.Solid(scene.Target, 2), v.Projection.Origin(), v.Projection.Spot(v.Player.Verdict.Farthest))
		}
	case display.OnRho:
		low := v.Projection.Boundary(v.Player.WF(), -v.Player.Verdict.Rho)
		high := v.Projection.Boundary(v.Player.WF(), v.Player.Verdict.Rho)
		if v.Curved() {
			DrawBoundary(p, low, scene.Solid(scene.Target, 1.5))
			DrawBoundary(p, high, scene.Solid(scene.Target, 1.5))
		} else {
			p.Fill(p.Back, scene.Target, 0.22, geom.ClipPolygon(geom.Corners(p.Size), low.(geom.Line), high.(geom.Line).Flipped()))
		}
	}
	RingSpotlit(p, v)
}

// RingSpotlit rings and names the point that sets R or ρ.
func RingSpotlit(p *scene.Painter, v *scene.Viewport) {
	at := v.Projection.Spot(Spotlit(v))
	p.Circle(scene.Solid(scene.Target, 3), at, EvidenceRadius(v))
	p.LabelRing(SpotlitName(v), scene.Target, at, EvidenceRadius(v))
}

// RingWitness rings the points that no line separates.
func RingWitness(p *scene.Painter, v *scene.Viewport) {
	if !v.Shows.Witness {
		return
	}
	for _, i := range v.Player.Verdict.Witness {
		p.Circle(scene.Solid(scene.Strong, 2.5).Faded(0.85), v.Projection.Spot(i), EvidenceRadius(v)+2*p.Scale)
	}
}

// drawWitnessHulls shows why no line separates the witnesses:
// the two classes' hulls meet or, through the origin, that of y·x holds the origin.
func drawWitnessHulls(p *scene.Painter, v *scene.Viewport) {
	if !v.Shows.Witness || v.Curved() {
		return
	}
	var byClass [2][]geom.Vec2
	var tips []geom.Vec2 // where each y·x ends
	origin := v.Projection.Origin()
	for _, i := range v.Player.Verdict.Witness {
		at, y := v.Projection.Spot(i), v.Doc.Points.Y(i)
		byClass[ClassIndex(y)] = append(byClass[ClassIndex(y)], at)
		tips = append(tips, origin.Toward(at, float64(y)))
	}
	if v.Doc.Settings.X0 != 0 {
		drawHull(p, byClass[0], scene.Positive)
		drawHull(p, byClass[1], scene.Negative)
		return
	}
	for _, tip := range tips {
		p.Arrow(scene.Solid(scene.Strong, 1.5).Faded(0.6), origin, tip)
	}
	drawHull(p, tips, scene.Strong)
}

// drawHull joins at most three places.
func drawHull(p *scene.Painter, corners []geom.Vec2, ink scene.Ink) {
	if len(corners) > 2 {
		p.Fill(p.Back, ink, 0.06, corners)
		corners = append(corners, corners[0])
	}
	p.Stroke(p.Back, scene.Solid(ink, 7).Faded(0.35), corners...) // wide, to show under an arrow along it
}

// Spotlit returns the point that sets R or ρ while the user points at that figure of the proof, or else -1.
func Spotlit(v *scene.Viewport) int {
	switch {
	case v.Player.WF() == nil || !v.Shows.Results || v.Display.Hides(document.Target):
	case v.Display.Spotlight() == display.OnR:
		return v.Player.Verdict.Farthest
	case v.Display.Spotlight() == display.OnRho:
		return v.Player.Verdict.Nearest
	}
	return -1
}

// SpotlitName returns the label of the point that [Spotlit] returns.
func SpotlitName(v *scene.Viewport) scene.Text {
	if v.Display.Spotlight() == display.OnR {
		return v.Say("plot.setsR")
	}
	return v.Say("plot.setsRho")
}

// DrawEvidence draws all the evidence, in a flat view that holds all weights.
func DrawEvidence(p *scene.Painter, v *scene.Viewport) {
	RingWitness(p, v)
	drawWitnessHulls(p, v)
	DrawSpotlight(p, v)
}
