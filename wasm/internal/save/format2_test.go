package save

import (
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

func TestALinkOfFormat2AlwaysOpens(t *testing.T) {
	doc, err := ReadFragment(sample(t, "format2.link"), nil)
	if err != nil {
		t.Fatal(err)
	}
	chosen := settings.Default()
	chosen.Picks = []int{0, 1}
	checkFrame(t, doc, document.Document{
		Data:     dataset.Data{Points: rows([]float64{0.4, 0, 1}, []float64{-0.2, 0.2, -1}, []float64{0.1, 0.3, 1})},
		Source:   document.Source{Edited: true},
		Settings: chosen,
		Picking:  true,
		Chosen:   []string{"picks"},
		Step:     4,
		Views:    []string{"plane"},
		Windows:  document.Windows{"plane": unitWindow},
		Switched: map[string]bool{"numbers": false},
	}, 1, []float64{0, 0.9, -0.1})
}

// format2Document is the work in format2.plaviz.
func format2Document(t *testing.T) document.Document {
	chosen, err := settings.With(settings.Default(), settings.Values{"eta": 0.5, "order": "random"}, 2)
	if err != nil {
		t.Fatal(err)
	}
	return document.Document{
		Data: dataset.Data{
			Points:   rows([]float64{1, 2, 1}, []float64{-1, 0.5, -1}),
			Features: []string{"a", "b"},
			Positive: "yes",
			Negative: "no",
			Target:   &dataset.Target{Rule: []float64{1, 2, 3}, Min: [2]float64{-1, -2}, Max: [2]float64{3, 4}},
		},
		Reading: &table.Reading{
			Choice:    table.Choice{Label: 1, Positive: "yes", Negative: "no", Features: []int{0, 2}, SkipBad: true},
			Columns:   3,
			Names:     []string{"a", "class", "b"},
			Classes:   []string{"yes", "no"},
			Sparse:    true,
			ZeroBased: true,
			Notes:     []table.Note{{Code: "other-classes", Args: []any{1}}},
		},
		Source: document.Source{
			Example: "random",
			File:    "a.csv",
			Recipe:  dataset.Recipe{N: 2, Gap: 0.1, Noise: 0.2, ThroughOrigin: true, Seed: 3},
			Edited:  true,
			Shared:  true,
		},
		Test:     rows([]float64{3, 4, 1}),
		TestFile: "b.csv",
		Settings: chosen,
		Carried:  []float64{1, -1, 2},
		ByHand:   true,
		Picking:  true,
		Chosen:   []string{"eta", "order"},
		Step:     1,
		Views:    []string{"angle", "plane"},
		Windows:  document.Windows{"plane": {X: 1, Y: 2, HalfX: 3, HalfY: 4, Stretch: 5}, "angle": unitWindow},
		Switched: map[string]bool{"trail": true, "target": false},
	}
}

func TestAFileOfFormat2AlwaysOpens(t *testing.T) {
	doc, err := Read(sample(t, "format2.plaviz"), nil)
	if err != nil {
		t.Fatal(err)
	}
	checkFrame(t, doc, format2Document(t), 1, []float64{0.5, -0.5, 1.75})
}

// By hand the third point scores 0.06 − 0.06 = 0 after two corrections, and in float64 a little more.
func TestEachFormatReplaysItsOwnRun(t *testing.T) {
	const text = "plaviz 1\n" + `{"d":2,"n":3,"t":99,"view":"plane"}` + "\n+ 0.4 0\n- -0.2 0.2\n+ 0.1 0.3\nend"
	old, _ := Read(text, nil)
	savedAgain, _ := Read(written(old), nil)
	fresh, _ := Read(strings.Replace(text, "plaviz 1", "plaviz 2", 1), nil)
	var steps []int
	for _, doc := range []document.Document{old, savedAgain, fresh} {
		a := app.New(view.All)
		a.Open(doc)
		testkit.Settle(a)
		steps = append(steps, a.Player.Now.T)
	}
	if !slices.Equal(steps, []int{2, 2, 4}) || savedAgain.Settings.Arithmetic != engine.Float {
		t.Errorf("the runs halt after %v, the second in %q", steps, savedAgain.Settings.Arithmetic)
	}
}
