package scene

import "plaviz/wasm/internal/display"

// The boundaries of other weights than w and w_f are true only in a view that holds all weights.

// trailLength is how many earlier steps the trail shows.
const trailLength = 12

// showsPrevious reports whether the weights before this correction are drawn.
func (v *Viewport) showsPrevious() bool {
	return v.Shows.Line && v.Shows.Previous && v.Player.Now != nil && v.Player.Now.T > 0
}

// eachEarlier calls draw for the weights of the trail, which fades with age, and for those before this correction.
func (p *painter) eachEarlier(draw func(w []float64, pen pen)) {
	t := p.Player.Now.T
	if p.Shows.Line && p.Shows.Trail && t > 0 {
		for step, w := range p.Player.Run.Walk(max(0, t-trailLength), t-1) {
			if step < t-1 || !p.showsPrevious() {
				age := (float64(t-1-step) + p.swing) / (trailLength + 1)
				draw(w, solid(Muted, 1.2).faded(0.45*(1-age)*(1-age)))
			}
		}
	}
	if p.showsPrevious() {
		draw(p.Player.Now.Before, previousPen)
	}
}

func (p *painter) drawEarlier() {
	p.eachEarlier(func(w []float64, pen pen) { p.drawBoundary(p.boundary(w), pen) })
}

// drawBest draws the boundary with the fewest mistakes.
func (p *painter) drawBest() {
	if p.Display.Has(display.BestLine) && p.Player.Best != nil && p.Player.Best.W != nil {
		p.drawNamed(p.boundary(p.Player.Best.W), targetPen.dashed(2, 4), p.say("plot.best"), nearEnds)
	}
}

// showsPocket reports whether the pocket's weights are drawn.
func (v *Viewport) showsPocket() bool {
	return v.Shows.Line && v.Shows.Results && v.Player.Now != nil && v.Player.Now.PocketW != nil
}

func (p *painter) drawPocket() {
	if p.showsPocket() {
		w, pen, name := p.pocketOnScreen()
		p.drawNamed(p.boundary(w), pen, name, nearEnds)
	}
}

// pocketOnScreen returns the weights that the pocket holds in this frame, and how to draw and name them.
func (p *painter) pocketOnScreen() (w []float64, pen pen, name Text) {
	w = p.Player.Now.PocketW
	pen = solid(Pocket, 3).faded(0.9).dashed(16, 4)
	name = p.say("plot.pocket")
	replaced := p.Player.Now.T > 0 && p.Player.Now.Pocket.T == p.Player.Now.T
	switch {
	case replaced && p.swing < 1:
		before, _ := p.Player.Run.Pocket(p.Player.Now.T - 1)
		w = p.Player.Run.Weights(before.T)
	case replaced:
		pen.width = 9 // it shows on both sides of w's line
		name = p.say("plot.newPocket")
	}
	return w, pen, name
}

// showsAverage reports whether the averaged weights are drawn.
func (v *Viewport) showsAverage() bool {
	return v.Shows.Line && v.Shows.Results && v.Player.Now != nil && v.Player.Now.Average != nil
}

// averagePen has dashes of its own, so that it differs from the pocket's by more than colour.
var averagePen = solid(Average, 3).faded(0.9).dashed(5, 3)

func (p *painter) drawAverage() {
	if p.showsAverage() {
		p.drawNamed(p.boundary(p.Player.Now.Average.W), averagePen, p.say("plot.average"), nearEnds)
	}
}
