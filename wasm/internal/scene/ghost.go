package scene

import (
	"math"

	"plaviz/wasm/internal/display"
)

// The ghost is the classifier that correcting the mistake under the pointer would give.

var ghostPen = solid(Correction, 2.5).faded(0.7).dashed(5, 5)

// ClickCorrects reports whether a click on a point asks for it to be corrected. Flip and Erase keep their meaning.
func (v *Viewport) ClickCorrects() bool {
	edits := v.Editable() && v.Display.May(display.Placing) && (v.Display.Tool == display.Flip || v.Display.Tool == display.Erase)
	return v.Doc.Picking && !v.Display.Locked() && !edits
}

// ghost returns w + η·y·x for the mistake under the pointer, or nil if none is to be shown.
func (v *Viewport) ghost() []float64 {
	if !v.ClickCorrects() || v.w == nil || v.Player.Phase < 1 || v.Display.Pointing.Point < 0 || !v.isMistake(v.Display.Pointing.Point) {
		return nil
	}
	w := make([]float64, len(v.w))
	for j, yx := range v.Player.Problem.YX(v.Display.Pointing.Point) {
		w[j] = v.w[j] + v.Doc.Settings.Eta*yx
		if math.Abs(w[j]) < 1e-14*math.Abs(v.w[j]) {
			w[j] = 0 // what rounding leaves of a cancelled weight would draw a line that is not there
		}
	}
	return w
}

// drawGhost draws its boundary, which is true only in a view that holds all weights.
func (p *painter) drawGhost() {
	w := p.ghost()
	if w == nil {
		return
	}
	boundary := p.boundary(w)
	if exists(boundary) {
		p.drawNamed(boundary, ghostPen, p.say("plot.ghost"), nearMiddle)
	} else {
		p.sayGhostHasNoLine()
	}
}

// sayGhostHasNoLine prefers a place below the point, as the tooltip stands above it.
func (p *painter) sayGhostHasNoLine() {
	p.labelRing(p.say("plot.ghostNoLine"), Correction, p.projection.spot(p.Display.Pointing.Point), p.evidenceRadius())
}
