package scene

import (
	"math"
	"testing"

	"plaviz/wasm/internal/contour"
	"plaviz/wasm/internal/geom"
)

func blankPainter() *painter {
	stage := &Stage{Scale: 1, Width: func(Text) float64 { return 30 }}
	return newPainter(&Viewport{stage: stage, size: screen, placed: &placement{}})
}

func TestACurveIsTintedDashedAndNamed(t *testing.T) {
	const radius = 100
	field := contour.NewField(screen.X, screen.Y, 1, func(dst []float64, at geom.Vec2) []float64 {
		return append(dst, math.Hypot(at.X-400, at.Y-300))
	})
	p, curve := blankPainter(), traceCurve(field, []float64{radius, -1})
	p.drawWithSides(curve, 1)
	if p.pane.Ground.Side != curve || len(p.pane.Back) != 1 {
		t.Fatalf("ground %+v, with %d strokes", p.pane.Ground, len(p.pane.Back))
	}
	p.drawNamed(curve, targetPen, Text{Words: "name"}, nearEnds)
	inked := 0.0
	for _, dash := range p.pane.Back[1:] {
		for i, at := range dash.Path {
			inked += at.Sub(dash.Path[max(0, i-1)]).Len()
			if math.Abs(curve.Distance(at)) > 0.1 {
				t.Fatalf("a dash passes %v", at)
			}
		}
	}
	share := inked / (2 * math.Pi * radius)
	if math.Abs(share-targetPen.dash/(targetPen.dash+targetPen.gap)) > 0.01 {
		t.Errorf("the dashes cover %v of the curve", share)
	}
	p.placeLabels()
	gap := math.Abs(curve.Distance(p.labels[0].At))
	if gap < 8 || gap > 25 {
		t.Errorf("the name is %v from the curve", gap)
	}
}

func TestTheAreaBetweenTwoLines(t *testing.T) {
	polygon := between(geom.Line{Normal: geom.XY(1, 0), Offset: -100}, geom.Line{Normal: geom.XY(1, 0), Offset: -150}, screen)
	area := 0.0
	for i, p := range polygon {
		area += p.Perp().Dot(polygon[(i+1)%len(polygon)]) / 2
	}
	if math.Abs(area-50*screen.Y) > 1e-6 {
		t.Errorf("the area is %v", area)
	}
}
