package angle

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/view/parts"
)

func TestWLiesWithinTheDrawnLimitsUntilTheBound(t *testing.T) {
	views := []scene.View{View{}}
	random := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(30) {
		a := app.New(views)
		edit.Generate(a, dataset.Recipe{N: 12, Gap: 0.1, Seed: seed})
		if seed%2 == 1 {
			a.Set(settings.Values{"eta": 0.5, "start": []float64{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}})
		}
		a.SetViews(View{}.Name())
		a.Player.Seek(engine.MaxLimit)
		for a.Busy() {
			a.Work(time.Second)
		}
		stage := &scene.Stage{Views: views, Size: geom.XY(800, 600), Ratio: 1, Scale: 1}
		for step := 1; step <= a.Player.Run.Len(); step++ {
			v := stage.Viewports(a.State().At(step, random.Float64()))[0]
			r, _ := limitsOf(v)
			tip := v.Projection.Offset(v.W).Times(limitedArrows{parts.ScreenArrows{Viewport: v}}.Factor(v.Player.Now.Before, v.Player.Now.W))
			if tip.Len() > r.radius+1e-6 || -tip.Y < r.floor-1e-6 {
				t.Fatalf("seed %d, step %d: w ends at %v in %+v", seed, step, tip, r)
			}
		}
		most := math.Floor(a.Player.Proof.Bound())
		for imagined, open := range map[float64]bool{most: true, most + 1: false} {
			a.Display.Imagine(imagined, a.Player.Now)
			r, _ := limitsOf(stage.Viewports(a.State())[0])
			if (r.floor <= r.radius) != open {
				t.Errorf("seed %d: at t = %v of %v the limits are %+v", seed, imagined, most, r)
			}
		}
	}
}
