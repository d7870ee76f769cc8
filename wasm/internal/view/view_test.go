package view_test

import (
	"slices"
	"testing"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/viewtest"
)

func TestEachNumberOfFeaturesOpensInItsView(t *testing.T) {
	for dim, want := range map[int]string{1: "plane", 2: "plane", 3: "space", 4: "angle"} {
		a := testkit.Rows(t, nil, viewtest.SeededRows(1, 5, dim, 0, 1)...)
		if !slices.Equal(a.Doc.Views, []string{want}) || a.Suits(document.SpaceView) != (dim < 4) {
			t.Errorf("%d features open in %v", dim, a.Doc.Views)
		}
	}
}

func TestEachViewSaysItsFacts(t *testing.T) {
	onLine := [][]float64{{1, -1}, {3, 1}, {4, -1}}
	inPlane := [][]float64{{1, 0, -1}, {3, 1, 1}}
	for _, c := range []struct {
		rows  [][]float64
		start []float64
		view  string
		want  string
	}{
		{onLine, []float64{-4, 2}, "plane", "A number line shows 3 points and ○ above the threshold 2, with 1 mistake."},
		{onLine, []float64{5, -2}, "plane", "A number line shows 3 points and ○ below the threshold 2.5, with 2 mistakes."},
		{onLine, []float64{1, 0}, "space", "The Space view shows 3 points and no boundary, with 2 mistakes."},
		{inPlane, []float64{-2, 1, -1}, "plane", "The plane shows 2 points and a line whose ○ side is at the lower right, with 1 mistake."},
		{[][]float64{{1, 0, 0, 1}}, []float64{0, 1, 0, 0}, "space", "Space shows 1 point in three dimensions and PLA’s plane, with 0 mistakes."},
	} {
		st, a := testkit.Stage(t, "en"), testkit.Rows(t, settings.Values{"start": c.start}, c.rows...)
		a.SetViews(c.view)
		sentence := st.Describe(a.State())[0]
		got := st.Words.Plain(sentence.Key, sentence.Args...)
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestExtremeValuesStayDrawable(t *testing.T) {
	st := testkit.Stage(t, "en")
	sizes := []float64{5e-324, 1e-160, 1, 1e100}
	for _, x := range sizes {
		for _, y := range sizes {
			for _, values := range []settings.Values{{}, {"standardize": true}, {"eta": 1e-100, "x0": 0.0}, {"x0": 1e100}, {"start": []float64{1e100, 1e-300, 0}}} {
				values["limit"], values["pocket"] = 5.0, true
				a := testkit.Rows(t, values, []float64{x, y, 1}, []float64{-x, 0, -1}, []float64{0, -y, 1})
				a.Display.Pinned = display.OnRho
				a.Display.Set(display.BestLine, true)
				a.Display.Select(0)
				testkit.Seek(a, 2)
				for _, view := range []string{document.PlaneView, "angle"} {
					a.SetViews(view)
					for _, zoom := range []float64{1, 1e11, 1e-30} {
						a.SetWindow(a.Doc.Views[0], st.Active(a.State()).Moved(geom.Vec2{}, geom.Vec2{}, zoom))
						if !testkit.Drawable(st.Draw(a.State())) || a.Player.Now != nil && !testkit.Drawable(st.Draw(a.State().At(a.Player.Now.T, 0.1))) {
							t.Errorf("(%v, %v), %v, view %s, zoom %v", x, y, values, view, zoom)
						}
					}
				}
			}
		}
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
		"witness": {example: "xor", change: func(a *app.App) { a.Display.OpenTab(display.ProofTab) }, want: []string{mistake, "legend.witness"}},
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
