package save_test

import (
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/view"
)

// FuzzRead takes its input as a link and as a file, which is also the text inside a link.
func FuzzRead(f *testing.F) {
	link := save.Sample(f, "format1.link")
	doc, _ := save.ReadFragment(link, nil)
	seeds := []string{
		link, save.Written(doc), save.Sample(f, "format1.plaviz"), save.Sample(f, "format2.link"), save.Sample(f, "format2.plaviz"),
		save.Written(testkit.Example("xor").Doc), save.Written(save.Cloud(0, 2, nil)),
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	stage := testkit.Stage(f, "en")
	f.Fuzz(func(t *testing.T, text string) {
		for _, read := range []func(string, engine.Progress) (document.Document, error){save.ReadFragment, save.Read} {
			doc, err := read(text, nil)
			if err != nil && !stage.Words.Has("error."+refusal.Code(err)) {
				t.Fatalf("no message for %v", err)
			}
			if err == nil && doc.Points.Dim() < 1000 {
				use(t, stage, doc)
			}
		}
	})
}

// use saves, opens, draws and reports what was accepted.
func use(t *testing.T, stage *scene.Stage, doc document.Document) {
	if again, err := save.Read(save.Written(doc), nil); err != nil || save.Written(again) != save.Written(doc) {
		t.Fatalf("it does not save again: %v", err)
	}
	c := control.New(stage, &testkit.Browser{})
	a := c.App
	a.Open(doc)
	reporter := report.Reporter{App: a, Lesson: c.Lesson, Practice: c.Practice, Lecture: c.Lecture, Stage: stage, Words: stage.Words}
	for i, tab := range display.Tabs {
		if !testkit.Drawable(stage.Draw(a.State())) {
			t.Fatalf("it cannot be drawn in view %s", a.Doc.Views[0])
		}
		a.Display.Tab = tab
		for range 8 {
			testkit.Slice(a)
		}
		reporter.Patches()
		a.SetViews(view.All[i%len(view.All)].Name())
	}
	opening.ReadTest(doc, "1,2,3,4,rose\n2,3,4,5,iris", nil)
}
