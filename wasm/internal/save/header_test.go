package save

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/settings"
)

// fullDocument has something in every field.
func fullDocument(t *testing.T) app.Document {
	chosen, err := settings.With(settings.Default(), settings.Values{"eta": 0.5, "order": "random"}, 2)
	if err != nil {
		t.Fatal(err)
	}
	return app.Document{
		Data: dataset.Data{
			Points:   rows([]float64{1, 2, 1}, []float64{-1, 0.5, -1}),
			Features: []string{"a", "b"},
			Positive: "yes",
			Negative: "no",
			Target:   &dataset.Target{Rule: []float64{1, 2, 3}, Min: [2]float64{-1, -2}, Max: [2]float64{3, 4}},
			Reading: &dataset.Reading{
				Choice:    dataset.Choice{Label: 1, Positive: "yes", Negative: "no", Features: []int{0, 2}, SkipBad: true},
				Columns:   3,
				Names:     []string{"a", "class", "b"},
				Classes:   []string{"yes", "no"},
				Sparse:    true,
				ZeroBased: true,
				Notes:     []dataset.Note{{Code: "other-classes", Args: []any{1}}},
			},
		},
		Source: app.Source{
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
		Windows:  app.Windows{"plane": {X: 1, Y: 2, HalfX: 3, HalfY: 4, Stretch: 5}, "angle": unitWindow},
		Switched: map[string]bool{"trail": true, "target": false},
	}
}

// emptyFields lists the exported fields within v that hold nothing. The settings have a table of their own.
func emptyFields(path string, v reflect.Value) []string {
	if v.IsZero() {
		return []string{path}
	}
	v = reflect.Indirect(v)
	if v.Kind() != reflect.Struct || path == "Document.Settings" {
		return nil
	}
	var empty []string
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if field.IsExported() {
			empty = append(empty, emptyFields(path+"."+field.Name, v.Field(i))...)
		}
	}
	return empty
}

func TestEveryFieldOfADocumentIsStored(t *testing.T) {
	doc := fullDocument(t)
	for _, field := range emptyFields("Document", reflect.ValueOf(doc)) {
		t.Errorf("give %s a value in fullDocument, and a place in the header", field)
	}
	got, err := Read(written(doc), nil)
	if err != nil || !reflect.DeepEqual(got, doc) {
		t.Errorf("%v\ngot  %+v\nwant %+v", err, got, doc)
	}
}

func TestUnknownViewsAreDropped(t *testing.T) {
	for views, want := range map[string]string{`["later","angle"]`: "angle", `["later"]`: "plane", `[]`: "plane"} {
		doc, err := Read(strings.Replace(written(fullDocument(t)), `["angle","plane"]`, views, 1), nil)
		if err != nil {
			t.Fatal(err)
		}
		a := app.New(scene.Views)
		a.Open(doc)
		if !slices.Equal(a.Doc.Views, []string{want}) {
			t.Errorf("%s opened as %v", views, a.Doc.Views)
		}
	}
	_, err := Read(strings.Replace(written(fullDocument(t)), `"views":[`, `"views":["third",`, 1), nil)
	if refusal.Code(err) != "saved-damaged" {
		t.Errorf("three views: %v", err)
	}
}

func TestFormat1IsSavedAgainWithoutLoss(t *testing.T) {
	fromLink, _ := ReadFragment(sample(t, "format1.link"), nil)
	fromFile, _ := Read(sample(t, "format1.plaviz"), nil)
	for _, old := range []app.Document{fromLink, fromFile} {
		text := written(old)
		got, err := Read(text, nil)
		// An empty setting and its named default are the same setting.
		sameSettings := len(settings.Changed(got.Settings, old.Settings)) == 0
		got.Settings = old.Settings
		if err != nil || !strings.HasPrefix(text, "plaviz 2\n") || !sameSettings || !reflect.DeepEqual(got, old) {
			t.Errorf("%v\ngot  %+v\nwant %+v", err, got, old)
		}
	}
}
