package parts_test

import (
	"math"
	"slices"
	"testing"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
)

func TestTheSecondLineIsDrawnWhereItsScoreIsZeroAndNamed(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	isNamed := func() bool {
		return slices.ContainsFunc(st.Legend(a.State()), func(item scene.LegendItem) bool { return item.Swatch == "second" })
	}
	w := []float64{0.1, 1, -2}
	a.Display.ShowSecondLine(display.SecondLine{W: w, LegendKey: "legend.yourLine"})
	dots := viewtest.BoldStrokes(viewtest.Draw(st, a.State()).Back, scene.Negative)
	if len(dots) < 10 || !isNamed() {
		t.Fatalf("%d dots, named: %v", len(dots), isNamed())
	}
	for _, dot := range dots {
		x1, x2 := viewtest.Camera(st, a.State()).ToData(dot[0])
		if math.Abs(w[0]+w[1]*x1+w[2]*x2) > 1e-9 {
			t.Fatalf("(%v, %v) is not on the line", x1, x2)
		}
	}
	a.Display.ShowSecondLine(display.SecondLine{W: []float64{1, 2}, LegendKey: "legend.yourLine"})
	if viewtest.Inked(viewtest.Draw(st, a.State()), scene.Negative) != nil || isNamed() {
		t.Error("weights of another width are drawn")
	}
}
