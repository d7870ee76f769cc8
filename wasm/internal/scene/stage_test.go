package scene_test

import (
	"reflect"
	"slices"
	"testing"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

func TestTwoViewsAreEachDrawnAsAloneInHalfTheRoom(t *testing.T) {
	a := testkit.Example("thin")
	testkit.Seek(a, 4)
	a.SetWindow("angle", document.Window{X: 0.2, HalfX: 2, HalfY: 2, Stretch: 1})
	a.SetViews(document.PlaneView, "angle")
	both := testkit.Stage(t, "en").Draw(a.State())
	if len(both.Panes) != 2 {
		t.Fatalf("%d panes", len(both.Panes))
	}
	for i, name := range []string{document.PlaneView, "angle"} {
		half := testkit.Stage(t, "en")
		half.Size.X /= 2
		a.SetViews(name)
		alone, pane := draw(half, a.State()), both.Panes[i]
		alone.Corner.X = float64(i) * half.Size.X
		pane.Front = pane.Front[:len(pane.Front)-1-i] // the title's backing, and the divider
		if !reflect.DeepEqual(pane, alone.Pane) {
			t.Errorf("%s differs beside another view", name)
		}
		isTitle := func(l scene.Label) bool { return l.Words == half.Words.Plain("view."+name) }
		title := slices.IndexFunc(both.Labels, isTitle)
		if title < 0 || both.Labels[title].At.Sub(alone.Corner).Len() > 60 || slices.ContainsFunc(alone.frame.Labels, isTitle) {
			t.Errorf("%s should bear its title only beside another view: %v", name, both.Labels)
		}
	}
}

func TestPlacesAndSpotsAreFoundInEitherView(t *testing.T) {
	st, a := testkit.Stage(t, "en"), testkit.Example("random")
	a.SetViews("angle")
	_, visible := st.PlaceOnScreen(a.State(), []float64{0, 0})
	if visible || st.Editable(a.State()) {
		t.Error("the angle view has places")
	}
	a.SetViews("angle", document.PlaneView)
	at, visible := st.PlaceOnScreen(a.State(), []float64{0, 0})
	if at != (geom.Vec2{X: 600, Y: 300}) || !visible || !st.Editable(a.State()) {
		t.Errorf("the plane's origin is at %v", at)
	}
	for _, x := range []float64{10, 790} {
		st.PointAt(a.State(), geom.Vec2{X: x})
		spot, visible := st.Spot(0)
		if !visible || (spot.X < 400) != (x < 400) {
			t.Errorf("with the pointer at %v, the point is at %v", x, spot)
		}
	}
	a.Display.Staging.Veil = display.VeilFuture
	if st.Editable(a.State()) {
		t.Error("points can be placed during a prediction")
	}
}

func TestTheLegendListsWhatIsDrawn(t *testing.T) {
	const line, target, mistake = "legend.line", "legend.target", "legend.mistake"
	for name, c := range map[string]struct {
		example string
		step    int
		change  func(*app.App)
		want    []string
	}{
		"first screen": {example: "random", step: 1, want: []string{line, target, mistake}},
		"w = 0":        {example: "random", want: []string{target, mistake}},
		"a sum":        {example: "random", step: 2, want: []string{line, target, mistake, "legend.previous", "legend.bias", "legend.scaled"}},
		"halted":       {example: "origin", step: 999, want: []string{line, target, "legend.previous", "legend.scaled"}},
		"far":          {example: "far", step: 1, want: []string{line, target, mistake, "legend.moved"}},
		"standardized": {example: "credit", step: 1, want: []string{line, target, mistake, "legend.mean", "legend.standardized"}},
		"pocket":       {example: "noisy", step: 1, want: []string{line, mistake, "plot.pocket"}},
		"by hand": {
			example: "and",
			change:  func(a *app.App) { edit.MoveLine(a, []float64{1, 1, 1}) },
			want:    []string{"legend.yourLine", "legend.widest", mistake},
		},
		"switched off": {
			example: "random",
			step:    2,
			change: func(a *app.App) {
				for _, layer := range display.Switches {
					a.SwitchLayer(layer.Name, false)
				}
			},
			want: []string{line, mistake},
		},
		"witness": {example: "xor", change: func(a *app.App) { a.Display.Set(display.Why, true) }, want: []string{mistake, "legend.witness"}},
		"veiled":  {example: "random", step: 2, change: func(a *app.App) { a.Display.Staging.Veil = display.VeilLine }},
		"two views": {
			example: "random",
			step:    1,
			change:  func(a *app.App) { a.SetViews(document.PlaneView, "angle") },
			want:    []string{line, target, mistake, "legend.cone", "legend.angle"},
		},
		"scaled apart": {
			example: "and",
			change: func(a *app.App) {
				a.Set(settings.Values{"start": []float64{0, 1, 1}})
				a.SetWindow(document.PlaneView, document.Window{HalfX: 20, HalfY: 2, Stretch: 10})
			},
			want: []string{line, "legend.widest", mistake, "legend.apart"},
		},
	} {
		a := testkit.Example(c.example)
		testkit.Seek(a, c.step)
		if c.change != nil {
			c.change(a)
			testkit.Settle(a)
		}
		var keys []string
		for _, item := range testkit.Stage(t, "en").Legend(a.State()) {
			keys = append(keys, item.Key)
		}
		if !slices.Equal(keys, c.want) {
			t.Errorf("%s: %v, want %v", name, keys, c.want)
		}
	}
}
