package angle_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
)

// checkAngleView holds the first steps of a run, and the frames between them, to the true geometry.
func checkAngleView(t *testing.T, st *scene.Stage, a *app.App) {
	t.Helper()
	a.SetViews("angle")
	testkit.Seek(a, 6)
	up := a.Player.Axis.Unit
	for step := range a.Player.Now.T + 1 {
		for _, phase := range []float64{0.3, 0.75, 1} {
			s := a.State().At(step, phase)
			f, w := viewtest.Draw(st, s), s.Player.Now.Between(viewtest.Swing(phase))
			if !testkit.Drawable(f.Frame) {
				t.Fatalf("t = %d: not drawable", step)
			}
			viewtest.CheckClassifier(t, st, s, f, w)
			origin := viewtest.Camera(st, s).ToScreen(0, 0)
			for i := range a.Doc.Points.Len() {
				at, visible := st.Spot(i)
				margin, height := engine.Dot(up, a.Player.Problem.YX(i)), (origin.Y-at.Y)*float64(a.Doc.Points.Y(i))
				if !visible || math.Abs(margin) > 1e-5*a.Player.Verdict.R && margin*height <= 0 {
					t.Fatalf("t = %d: point %d has margin %v to the fixed direction, and is at %v", step, i, margin, at)
				}
			}
			if engine.IsZero(w) {
				continue
			}
			side, theta := f.Line(), engine.Angle(up, w)
			if drawn := math.Abs(math.Atan2(side.Normal.X, -side.Normal.Y)); math.Abs(drawn-theta) > 1e-7 || math.Abs(side.Distance(origin)) > 1e-9 {
				t.Fatalf("t = %d, phase %v: θ = %v is drawn as %v, by the line %v", step, phase, theta, drawn, side)
			}
			if tips := viewtest.Arrows(f, scene.Strong); phase == 1 && len(tips) == 1 && tips[0].Offset().Unit().Sub(side.Normal).Len() > 1e-7 {
				t.Fatalf("t = %d: w is drawn as %v, and its line as %v", step, tips, side)
			}
		}
	}
}

func TestTheAngleViewIsTrueInAnyDimension(t *testing.T) {
	st, random := testkit.Stage(t, "en"), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		dim := []int{1, 2, 2, 3, 7, 40}[random.IntN(6)]
		value := []func() float64{random.NormFloat64, func() float64 { return float64(random.IntN(5) - 2) }}[random.IntN(2)]
		vector := func() []float64 {
			v := make([]float64, dim+1)
			for j := range v {
				v[j] = value()
			}
			return v
		}
		f, noisy := vector(), random.IntN(3) == 0
		rows := make([][]float64, 1+random.IntN(20))
		for i := range rows {
			rows[i] = vector()
			rows[i][dim] = math.Copysign(1, engine.Dot(f[:dim], rows[i]))
			if noisy {
				rows[i][dim] = float64(2*random.IntN(2) - 1)
			}
		}
		checkAngleView(t, st, testkit.Rows(t, settings.Values{
			"x0": []float64{1, 0, -3}[random.IntN(3)], "eta": []float64{1, 0.5}[random.IntN(2)], "limit": 10.0, "standardize": random.IntN(3) == 0,
			"start": []any{"zero", "zero", "least-squares", vector()}[random.IntN(4)], "zero": []string{"mistake", "negative", "positive"}[random.IntN(3)],
		}, rows...))
	}
}

func TestTheAngleViewIsTrueWhereFewFeaturesAreUsed(t *testing.T) {
	const dim = 400
	st, random := testkit.Stage(t, "en"), rand.New(rand.NewPCG(3, 4))
	sparse := func() []float64 {
		v := make([]float64, dim+1)
		for range 3 {
			v[30*random.IntN(12)+7] = float64(random.IntN(5) - 2)
		}
		return v
	}
	for range 40 {
		rows := make([][]float64, 1+random.IntN(20))
		for i := range rows {
			rows[i] = sparse()
			rows[i][dim] = float64(2*random.IntN(2) - 1)
		}
		start := []any{"zero", "least-squares", sparse()}[random.IntN(3)]
		a := testkit.Rows(t, settings.Values{"x0": float64(random.IntN(2)), "limit": 10.0, "start": start}, rows...)
		if packed := a.Player.Support.Pack(a.Player.Start); len(packed) > dim/4 {
			t.Fatalf("%d weights are in use", len(packed))
		}
		checkAngleView(t, st, a)
	}
}

func TestTheAngleViewOfAParallelW(t *testing.T) {
	for _, factor := range []float64{3, -3} {
		a := testkit.Example("random")
		wf := a.Player.WF()
		a.Set(settings.Values{"start": []float64{factor * wf[0], factor * wf[1], factor * wf[2]}})
		checkAngleView(t, testkit.Stage(t, "en"), a)
	}
}

func TestTheFixedDirection(t *testing.T) {
	for id, kind := range map[string]player.AxisKind{"and": player.AlongWF, "origin": player.AlongWF, "noisy": player.AlongLeastSquares, "xor": player.AlongFeature} {
		a := testkit.Example(id)
		checkAngleView(t, testkit.Stage(t, "en"), a)
		if a.Player.Axis.Kind != kind {
			t.Errorf("%s: kind %v", id, a.Player.Axis.Kind)
		}
	}
}
