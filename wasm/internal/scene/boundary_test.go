package scene

import (
	"math"
	"testing"
)

// A round is a curved boundary, with ○ inside.
type round struct {
	centre Vec
	radius float64
}

func (r round) Distance(p Vec) float64 { return r.radius - p.Sub(r.centre).Len() }
func (r round) Cells(Vec) int          { return 100 }
func (r round) Paths(Vec) [][]Vec      { return [][]Vec{arc(r.centre, r.radius, 0, 2*math.Pi)} }

func (r round) Direction(from Vec) Vec {
	return from.Sub(r.centre).Unit().Times(math.Copysign(1, r.Distance(from)))
}

func blankPainter() *painter {
	stage := &Stage{Scale: 1, Width: func(Text) float64 { return 30 }}
	return newPainter(&Viewport{stage: stage, size: screen, placed: &placement{}})
}

func TestACurveIsTintedDashedAndNamed(t *testing.T) {
	p, curve := blankPainter(), round{centre: Vec{400, 300}, radius: 100}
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
	share := inked / (2 * math.Pi * curve.radius)
	if math.Abs(share-targetPen.dash/(targetPen.dash+targetPen.gap)) > 0.01 {
		t.Errorf("the dashes cover %v of the curve", share)
	}
	p.placeLabels()
	gap := math.Abs(curve.Distance(p.labels[0].At))
	if gap < 8 || gap > 25 {
		t.Errorf("the name is %v from the curve", gap)
	}
}

func TestTheAreaBetweenTwoBoundaries(t *testing.T) {
	centre := Vec{400, 300}
	for _, c := range []struct {
		low, high Boundary
		want      float64
	}{
		{low: Line{Normal: Vec{1, 0}, Offset: -100}, high: Line{Normal: Vec{1, 0}, Offset: -150}, want: 50 * screen.Y},
		{low: round{centre, 200}, high: round{centre, 100}, want: math.Pi * (200*200 - 100*100)},
	} {
		area := 0.0
		for _, polygon := range between(c.low, c.high, screen) {
			for i, p := range polygon {
				area += p.Perp().Dot(polygon[(i+1)%len(polygon)]) / 2
			}
		}
		if math.Abs(area/c.want-1) > 0.005 {
			t.Errorf("between %v and %v: %v, want %v", c.low, c.high, area, c.want)
		}
	}
}
