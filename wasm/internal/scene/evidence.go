package scene

import (
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
)

// The evidence is what the verdict rests on: the points that no line can separate, or the one that sets R or ρ.

func (p *painter) evidenceRadius() float64 { return p.pointRadius() + 9*p.scale }

// drawSpotlight shows the cause of the proof's figure that the user points at.
func (p *painter) drawSpotlight() {
	// Once a point has crossed a held target, R and ρ belong to another w_f than the one on screen.
	if p.Player.WF() == nil || !p.Shows.Results || p.Display.Staging.HeldTarget != nil && !p.Player.Verdict.IsTarget {
		return
	}
	switch p.Display.Spotlight() {
	case display.OnR:
		if !p.curved() { // R is then a length in the lifted space
			p.stroke(p.front, solid(Target, 2), p.projection.origin(), p.projection.spot(p.Player.Verdict.Farthest))
		}
		p.ringEvidence(p.Player.Verdict.Farthest, p.say("plot.setsR"))
	case display.OnRho:
		low := p.projection.boundary(p.Player.WF(), -p.Player.Verdict.Rho)
		high := p.projection.boundary(p.Player.WF(), p.Player.Verdict.Rho)
		if p.curved() {
			p.drawBoundary(low, solid(Target, 1.5))
			p.drawBoundary(high, solid(Target, 1.5))
		} else {
			p.fill(p.back, Target, 0.22, between(low.(geom.Line), high.(geom.Line), p.size))
		}
		p.ringEvidence(p.Player.Verdict.Nearest, p.say("plot.setsRho"))
	}
}

func (p *painter) ringEvidence(i int, name Text) {
	at := p.projection.spot(i)
	p.circle(solid(Target, 3), at, p.evidenceRadius())
	p.labelRing(name, Target, at, p.evidenceRadius())
}

// ringWitness rings the points that no line separates.
func (p *painter) ringWitness() {
	if !p.Shows.Witness {
		return
	}
	for _, i := range p.Player.Verdict.Witness {
		p.circle(solid(Strong, 2.5).faded(0.85), p.projection.spot(i), p.evidenceRadius()+2*p.scale)
	}
}

// drawWitnessHulls shows why: the two classes' hulls meet or, through the origin, that of y·x holds the origin.
func (p *painter) drawWitnessHulls() {
	if !p.Shows.Witness || p.curved() {
		return
	}
	var byClass [2][]geom.Vec2
	var tips []geom.Vec2 // of y·x
	origin := p.projection.origin()
	for _, i := range p.Player.Verdict.Witness {
		at, y := p.projection.spot(i), p.Doc.Points.Y(i)
		byClass[classIndex(y)] = append(byClass[classIndex(y)], at)
		tips = append(tips, origin.Toward(at, float64(y)))
	}
	if p.Doc.Settings.X0 != 0 {
		p.drawHull(byClass[0], Positive)
		p.drawHull(byClass[1], Negative)
		return
	}
	for _, tip := range tips {
		p.arrow(solid(Strong, 1.5).faded(0.6), origin, tip)
	}
	p.drawHull(tips, Strong)
}

// drawHull joins at most three places.
func (p *painter) drawHull(corners []geom.Vec2, ink Ink) {
	if len(corners) > 2 {
		p.fill(p.back, ink, 0.06, corners)
		corners = append(corners, corners[0])
	}
	p.stroke(p.back, solid(ink, 7).faded(0.35), corners...) // wide, to show under an arrow along it
}
