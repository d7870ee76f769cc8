package save

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/view"
)

// fullDocument has something in every field. Set here those that the sample of format 2 lacks.
func fullDocument(t *testing.T) document.Document {
	doc := format2Document(t)
	doc.Reading.Options = table.Options{Encoding: "big5", Header: table.No, Sideways: table.Yes, Mark: ','}
	doc.CourseName = "mit"
	return doc
}

// emptyFields lists the exported fields within v that hold nothing. The settings have a table of their own,
// and a reading never has a sheet or a count of rows among its options.
func emptyFields(path string, v reflect.Value) []string {
	if v.IsZero() {
		return []string{path}
	}
	v = reflect.Indirect(v)
	if v.Kind() != reflect.Struct || path == "Document.Settings" || path == "Document.Reading.Options" {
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
	// No one document can have these beside a rule in the plane. TestRecipesAndTargetsComeBack covers them.
	elsewhere := []string{
		"Document.Data.Target.Shape", "Document.Data.Target.Separation", "Document.Source.Recipe.Shape", "Document.Source.Recipe.Features",
		"Document.Losses", // told once, and never stored
	}
	for _, field := range emptyFields("Document", reflect.ValueOf(doc)) {
		if !slices.Contains(elsewhere, field) {
			t.Errorf("give %s a value in fullDocument, and a place in the header", field)
		}
	}
	got, err := Read(Private(doc), nil)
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
		a := app.New(view.All)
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
	for _, old := range []document.Document{fromLink, fromFile} {
		text := Private(old)
		got, err := Read(text, nil)
		// An empty setting and its named default are the same setting.
		sameSettings := len(settings.Changed(got.Settings, old.Settings)) == 0
		got.Settings = old.Settings
		if err != nil || !strings.HasPrefix(text, "plaviz 3\n") || !sameSettings || !reflect.DeepEqual(got, old) {
			t.Errorf("%v\ngot  %+v\nwant %+v", err, got, old)
		}
	}
}
