package save

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

// The samples in testdata stand for links and files that people hold. They are never rewritten.
func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

func rows(values ...[]float64) engine.Points {
	points, _ := engine.FromRows(values)
	return points
}

var unitWindow = document.Window{HalfX: 1.15, HalfY: 1.15, Stretch: 1}

func checkFrame(t *testing.T, got, want document.Document, row int, w []float64) {
	t.Helper()
	if got.Test.Len() == 0 {
		got.Test = engine.Points{}
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v\nreading %+v", got, want, got.Reading)
	}
	a := app.New(view.All)
	a.Open(got)
	testkit.Settle(a)
	if a.Player.Now.T != want.Step || a.Player.Now.Row != row || !slices.Equal(a.Player.Now.W, w) {
		t.Errorf("step %d corrects %d and gives %v", a.Player.Now.T, a.Player.Now.Row, a.Player.Now.W)
	}
}

func TestALinkOfFormat1AlwaysOpens(t *testing.T) {
	doc, err := ReadFragment(sample(t, "format1.link"), nil)
	if err != nil {
		t.Fatal(err)
	}
	checkFrame(t, doc, document.Document{
		Data: dataset.Data{
			Points: rows([][]float64{
				{0.14, -0.49, -1}, {0.47, 0.7, 1}, {-0.74, -0.23, -1}, {-0.14, 0.78, -1}, {-0.28, -0.16, -1},
				{0.54, 0.53, 1}, {-0.1, -0.55, -1}, {-0.34, -0.69, -1}, {0.25, -0.75, 1},
			}...),
			Target: &dataset.Target{Rule: []float64{-0.10969551948492973, 0.8595877255085211, 0.5109882015811005}, Min: [2]float64{-1, -1}, Max: [2]float64{1, 1}},
		},
		Source: document.Source{Example: "random", Recipe: dataset.Recipe{N: 8, Gap: 0.1, Noise: 0.125, Seed: 42}, Edited: true},
		Settings: engine.Settings{
			Order: engine.Random, Zero: engine.ZeroNegative, Repeat: true, Eta: 0.25, X0: 0.5, Start: engine.Start{Weights: []float64{0.5, -1, 2}},
			Limit: 300, Patience: 40, Pocket: true, Standardize: true, Seed: 7, Update: engine.ByLabel, Bias: engine.BiasFirst,
		},
		Carried: []float64{0.07634877498865664, -1.8016478137808256, 3.8321065100965854},
		Step:    3, Views: []string{"angle"}, Windows: document.Windows{"plane": {X: 0.1, Y: -0.2, HalfX: 1.5, HalfY: 1.25, Stretch: 1}, "angle": unitWindow},
	}, 8, []float64{-0.1245873468953308, -0.17575086483963306, 1.340155415736672})
}

func TestAFileOfFormat1AlwaysOpens(t *testing.T) {
	text := sample(t, "format1.plaviz")
	for _, text := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n\r\n"} {
		doc, err := Read(text, nil)
		if err != nil || !Is(text) {
			t.Fatalf("recognised %v: %v", Is(text), err)
		}
		checkFrame(t, doc, document.Document{
			Data: dataset.Data{
				Points:   rows([][]float64{{5.1, 3.5, 0.2, 1}, {0, 0, 1e-7, -1}, {4.9, -3, 0.30000000000000004, -1}, {6, 2.5, -1, 1}}...),
				Features: []string{"length", "宽度", "depth"}, Positive: "rose", Negative: "iris",
			},
			Reading: &table.Reading{
				Choice:  table.Choice{Label: 4, Positive: "rose", Negative: "iris", Features: []int{1, 2, 3}, SkipBad: true},
				Columns: 5, Names: []string{"id", "length", "宽度", "depth", "class"}, Classes: []string{"rose", "iris", "lily"},
				Notes: []table.Note{
					{Code: "above", Args: []any{1, 1, "Measured in May"}}, {Code: "row-numbers", Args: []any{1, "id"}}, {Code: "other-classes", Args: []any{1}},
				},
			},
			Source: document.Source{File: "iris.csv", Edited: true},
			Test:   rows([]float64{5, 3, 0, 1}, []float64{0, 0, 0, -1}), TestFile: "test.csv",
			Settings: engine.Settings{
				Order: engine.Shuffled, Zero: engine.ZeroPositive, Repeat: true, Eta: 2, X0: -1, Start: engine.Start{Weights: []float64{1, 0, -2, 0.5}},
				Limit: 50, Patience: 3, Pocket: true, Seed: 1<<53 - 1, Update: engine.ByLabel, Bias: engine.BiasFirst,
			},
			Carried: []float64{3, -9.8, 4, -0.10000000000000009},
			Step:    1, Views: []string{"angle"}, Windows: document.Windows{"plane": unitWindow, "angle": unitWindow},
		}, 3, []float64{1, 2.1999999999999993, 9, -2.1})
	}
}
