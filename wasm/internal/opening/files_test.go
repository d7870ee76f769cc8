package opening_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
)

const flowers = "a,b,c,class\n1,2,3,rose\n4,5,6,iris\n7,8,9,lily\n2,1,3,rose\n"

func opened(text string) *app.App {
	a := testkit.Example("random")
	testkit.Load(&a.Files, "file.csv", text, nil)
	testkit.Settle(a)
	return a
}

func TestARefusalLeavesTheWorkAsItWas(t *testing.T) {
	for code, act := range map[string]func(*app.App){
		"empty":           func(a *app.App) { testkit.Load(&a.Files, "", "", nil) },
		"web-page":        func(a *app.App) { testkit.Load(&a.Files, "", "<!doctype html><html>", nil) },
		"bad-value":       func(a *app.App) { testkit.Load(&a.Files, "", "1,2,1\n3,x,-1\n4,5,1\n5,6,-1", nil) },
		"test-dimension":  func(a *app.App) { testkit.Give(a, "", flowers, opening.ForTest) },
		"eta":             func(a *app.App) { a.Set(settings.Values{"order": "first", "eta": 0.0}) },
		"unknown-setting": func(a *app.App) { a.Set(settings.Values{"speed": 1.0}) },
		"value":           func(a *app.App) { edit.Add(a, edit.InPlot, []float64{math.Inf(1), 0}, 1) },
		"shape":           func(a *app.App) { edit.Move(a, 0, []float64{1}) },
		"not-a-number":    func(a *app.App) { edit.TypeValue(a, 0, 0, "1,5") },
		"typed-point":     func(a *app.App) { edit.TypePoint(a, "1 2 3", 1) },
		"recipe-gap":      func(a *app.App) { edit.Generate(a, dataset.Recipe{N: 5, Gap: 9}) },
	} {
		a := testkit.Example("random")
		testkit.Seek(a, 3)
		before := a.State()
		act(a)
		testkit.Settle(a)
		if got := refusal.Code(a.Notices.Shown.Err); got != code {
			t.Errorf("%s: refused with %q", code, got)
		}
		if a.Player.Now != before.Player.Now || !a.Doc.Points.Same(before.Doc.Points) || a.Doc.Settings.Order != engine.Cycle || a.History.CanUndo() {
			t.Errorf("%s: the work changed", code)
		}
	}
}

func TestATestSetNeedsAValueForEachFormula(t *testing.T) {
	a := opened("1,2,1\n4,5,-1\n2,7,1")
	a.Set(settings.Values{"transform": []string{"1/x1", "x2"}})
	testkit.Settle(a)
	testkit.Give(a, "test.csv", "3,2,1\n0,5,-1", opening.ForTest)
	testkit.Settle(a)
	said := testkit.Stage(t, "en").Words.Error(a.Notices.Shown.Err)
	if !strings.HasPrefix(said, "At point 2 of the test set") || a.Doc.Test.Len() != 0 {
		t.Errorf("%d test points, and the message %q", a.Doc.Test.Len(), said)
	}
}

func TestTheOfferToSkipRows(t *testing.T) {
	a := opened("1,2,1\n3,,-1\n4,5,1\n5,6,-1")
	if a.Notices.Shown.Offers[0].Key != "offer.skip" {
		t.Fatalf("notice %+v", a.Notices.Shown)
	}
	a.Notices.Shown.Offers[0].Accept()
	testkit.Settle(a)
	if a.Doc.Points.Len() != 3 || a.Doc.Reading.Notes == nil || a.Doc.Source.File != "file.csv" {
		t.Errorf("%d points, notes %v", a.Doc.Points.Len(), a.Doc.Reading.Notes)
	}
}

func TestTheOfferToChooseALabel(t *testing.T) {
	a := opened("0.1,0.5,0.25\n0.2,1.5,0.35\n0.3,0.5,0.45")
	if a.Notices.Shown.Offers[0].Key != "offer.table" {
		t.Fatalf("notice %+v", a.Notices.Shown)
	}
	a.Notices.Shown.Offers[0].Accept()
	a.Files.Chooser.Change(func(table *table.Table, c *table.Choice) error { *c = table.ChoiceFor(1); return nil })
	a.Files.FinishChoosing(false)
	testkit.Settle(a)
	if a.Doc.Points.Len() != 3 || a.Doc.Points.Y(1) != 1 || !slices.Equal(a.Doc.Points.X(1), []float64{0.2, 0.35}) {
		t.Errorf("notice %+v, %d points", a.Notices.Shown, a.Doc.Points.Len())
	}
}

func TestChoosingColumnsAgain(t *testing.T) {
	a := opened(flowers)
	a.StartChoosing()
	a.Files.Chooser.Change(func(_ *table.Table, c *table.Choice) error { c.Features = c.Features[:0]; return nil })
	a.Files.FinishChoosing(false)
	if refusal.Code(a.Files.Chooser.Err) != "pick-feature" {
		t.Fatalf("no features: %v", a.Files.Chooser.Err)
	}
	a.Files.Chooser.Change(func(_ *table.Table, c *table.Choice) error {
		c.Features, c.Positive, c.Negative = append(c.Features, 1, 2), "iris", "rose"
		return nil
	})
	if !slices.Equal(a.Doc.Reading.Choice.Features, []int{0, 1, 2}) {
		t.Fatal("the draft changed the choice in use")
	}
	a.Files.FinishChoosing(false)
	testkit.Settle(a)
	if a.Doc.Views[0] != document.PlaneView || a.Doc.Points.Len() != 3 || !slices.Equal(a.Doc.Features, []string{"b", "c"}) {
		t.Fatalf("view %v, %d points of %v", a.Doc.Views[0], a.Doc.Points.Len(), a.Doc.Features)
	}
	edit.Flip(a, edit.InPlot, 0)
	a.StartChoosing()
	if !a.Files.Chooser.LosesEdits {
		t.Error("no word that choosing again drops the edit")
	}
	edit.Clear(a)
	if a.CanChoose() {
		t.Error("the file outlived its points")
	}
	a.Undo()
	if !a.CanChoose() {
		t.Error("Undo lost the file")
	}
}

func TestATestSetFollowsTheTrainingFile(t *testing.T) {
	a := opened("a,b,class\n1,0,cat\n-1,0,dog\n")
	a.Set(settings.Values{"standardize": true})
	testkit.Seek(a, engine.MaxLimit)
	steps := a.Player.Now.T
	testkit.Give(a, "test.csv", "class,b,a\ndog,0,-5\ndog,0,5\ncat,0,?\ncat,0,4\ncat,0,3\n", opening.ForTest)
	testkit.Settle(a)
	if a.Notices.Shown.Offers[0].Key != "offer.skip" {
		t.Fatalf("notice %+v", a.Notices.Shown)
	}
	a.Notices.Shown.Offers[0].Accept()
	testkit.Settle(a)
	if a.Player.Now.T != steps || a.Player.TestError(a.Player.Now.T) != 0.25 || a.Notices.Shown.Notes == nil {
		t.Errorf("test error %v at t = %d, notes %v", a.Player.TestError(a.Player.Now.T), a.Player.Now.T, a.Notices.Shown.Notes)
	}
	a.SetTest(engine.Points{}, nil)
	testkit.Settle(a)
	if !math.IsNaN(a.Player.TestError(a.Player.Now.T)) {
		t.Error("the test error outlived its set")
	}
}

func TestGeneratedDataIsTestedAgainstItsTarget(t *testing.T) {
	a := testkit.Example("credit")
	a.Set(settings.Values{"start": a.Player.WF()})
	testkit.Settle(a)
	if got := a.Player.TestError(0); got > 1e-9 {
		t.Errorf("P[f ≠ f] = %v", got)
	}
}

func TestANewerRequestCancelsAnOpening(t *testing.T) {
	a := testkit.Example("xor")
	var outcomes []error
	testkit.Load(&a.Files, "", flowers, func(err error) { outcomes = append(outcomes, err) })
	edit.Flip(a, edit.InPlot, 0)
	testkit.Settle(a)
	if len(outcomes) != 1 || !errors.Is(outcomes[0], engine.ErrCanceled) || a.Doc.Points.Dim() != 2 || a.Opening.Busy() {
		t.Errorf("outcomes %v, %d features", outcomes, a.Doc.Points.Dim())
	}
}

func TestAFileOffersToDropWhatAnExampleSet(t *testing.T) {
	for id, offered := range map[string]bool{"random": false, "and": false, "xor": true, "credit": true, "noisy": true, "origin": true} {
		a := testkit.Example(id)
		a.Set(settings.Values{"zero": "negative"})
		before := a.Doc.Settings
		testkit.Load(&a.Files, "file.csv", flowers, nil)
		testkit.Settle(a)
		if len(settings.Changed(a.Doc.Settings, before)) > 0 || (a.Notices.Shown.Key == "example.leftovers") != offered {
			t.Fatalf("%s: settings %+v, notice %+v", id, a.Doc.Settings, a.Notices.Shown)
		}
		if offered {
			a.Notices.Shown.Offers[0].Accept()
		}
		if changed := settings.Changed(a.Doc.Settings, settings.Default()); !slices.Equal(changed, []string{"zero"}) {
			t.Errorf("%s: %v differ from the defaults", id, changed)
		}
	}
}

func TestAPresetsSettingsAreNoLeftovers(t *testing.T) {
	a := testkit.Example("noisy")
	edit.UsePreset(a, "ntu18")
	testkit.Load(&a.Files, "file.csv", "1 2 1\n2 1 -1", nil)
	testkit.Settle(a)
	if a.Notices.Shown.Key != "" || !a.Doc.Settings.Pocket {
		t.Errorf("notice %+v, settings %+v", a.Notices.Shown, a.Doc.Settings)
	}
}

func TestWhatAFileSkippedIsToldThoughTheDrawerIsClosed(t *testing.T) {
	a := opened("Measured in May\na,b,class\n1,2,x\n2,1,y\n3,3,x\n0,1,y")
	if len(a.Notices.Shown.Notes) != 1 || a.Notices.Shown.Notes[0].Code != "above" {
		t.Errorf("notice %+v", a.Notices.Shown)
	}
}

func TestColumnsCanBeChosenOnlyFromTheFileOnScreen(t *testing.T) {
	a := testkit.Example("and")
	testkit.Give(a, "first.csv", "1,2,1\n3,4,-1\n", opening.ForPoints)
	testkit.Settle(a)
	first := a.Shown()
	a.Open(first)
	if !a.CanChoose() {
		t.Error("the same points have lost their file")
	}
	testkit.Give(a, "second.csv", "5,6,1\n7,8,-1\n", opening.ForPoints)
	testkit.Settle(a)
	a.Open(first)
	if a.CanChoose() {
		t.Error("the dialog would show the second file for the points of the first")
	}
}
