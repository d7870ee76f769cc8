package card_test

import (
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestOnlyAHaltReadsAsSuccess(t *testing.T) {
	for _, c := range []struct {
		example string
		values  settings.Values
		want    string
	}{
		{"and", nil, "Halted"},
		{"xor", nil, "limit"},
		{"and", settings.Values{"limit": 3.0}, "limit"},
		{"noisy", settings.Values{"order": "random", "patience": 2.0}, "Patience"},
	} {
		p := pagetest.New(t, "en")
		edit.OpenExample(p.App, c.example)
		p.App.Set(c.values)
		p.App.Player.Seek(engine.MaxLimit)
		p.Show()
		if text := p.Text("card-end"); !strings.Contains(text, c.want) || strings.Contains(text, "Halted") != (c.want == "Halted") {
			t.Errorf("%+v: %q", c, text)
		}
	}
}

func TestAScreenReaderHearsStepsButNoFlood(t *testing.T) {
	p := pagetest.New(t, "en")
	p.App.Player.Step()
	p.Show()
	if !strings.Contains(p.Text("announcer"), "Correction 2") {
		t.Errorf("after Step: %q", p.Text("announcer"))
	}
	p.App.Player.TogglePlay()
	p.Show()
	playing := p.Text("announcer")
	for range 3 {
		p.App.Player.Tick(2)
		p.Show()
		if p.Text("announcer") != playing {
			t.Errorf("at t = %d: %q", p.App.Player.Now.T, p.Text("announcer"))
		}
	}
}

func TestTheCardFollowsTheAnimation(t *testing.T) {
	p := pagetest.Open(t, "and", nil, 17)
	p.App.Player.Step()
	var lit []string
	for p.App.Player.Moving() {
		p.Show()
		if strings.Contains(p.Text("card-end"), "Halted") || p.Text("card-left") != "" {
			t.Fatalf("at phase %v the card has %q and %q", p.App.Player.Phase, p.Text("card-end"), p.Text("card-left"))
		}
		lit = append(lit, p.Having("aria-current", "step")...)
		p.App.Player.Tick(0.05)
	}
	p.Show()
	lit = slices.Compact(append(lit, p.Having("aria-current", "step")...))
	if !slices.Equal(lit, []string{"line-find", "line-correct", "line-repeat"}) || !strings.Contains(p.Text("card-end"), "Halted") {
		t.Errorf("lit %v, and ended with %q", lit, p.Text("card-end"))
	}
}

func TestTheRulesOtherForms(t *testing.T) {
	for _, c := range []struct {
		start []float64
		want  string
	}{
		{[]float64{-3, 1, 2}, "As a line: x2 = −0.5 · x1 + 1.5As a score: say ○ if x1 + 2 · x2 is above the threshold 3."},
		{[]float64{1, -4, 0}, "As a line: x1 = 0.25As a score: say ○ if −4 · x1 + 0 · x2 is above the threshold −1."},
	} {
		p := pagetest.Open(t, "and", settings.Values{"start": c.start}, 0)
		p.Do(control.Command{Name: "widen"})
		p.Do(control.Command{Name: "rule-forms"})
		p.Show()
		if p.Text("rule-forms") != c.want {
			t.Errorf("%v: %q", c.start, p.Text("rule-forms"))
		}
	}
}

// Li Hang's points are (3, 3) ○, (4, 3) ○ and (1, 1) ×. With the bias first, w goes from 0 through
// (1, 3, 3), (0, 2, 2), (−1, 1, 1), (−2, 0, 0), (−1, 3, 3) and (−2, 2, 2) to (−3, 1, 1).
func TestTheCardSaysWhyAPointWasAMistake(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 0)
	for _, c := range []struct {
		t          int
		found      string
		stillWrong bool
	}{
		{2, "Point 3 is ×, but scored 7.", true},
		{3, "Point 3 is ×, but scored 4.", true},
		{4, "Point 3 is ×, but scored 1.", false},
		{5, "Point 1 is ○, but scored −2.", false},
	} {
		p.App.Player.Seek(c.t)
		p.Show()
		if p.Text("card-found") != c.found || strings.Contains(p.Text("card-end"), "still wrong") != c.stillWrong {
			t.Errorf("correction %d reads %q and %q", c.t, p.Text("card-found"), p.Text("card-end"))
		}
	}
}

// In Li Hang's run the start has 3 mistakes, corrections 1 to 3 leave 1, the fourth 2, the next two 1, and the seventh none.
func TestThePocketChangesWhenTheAnimationEnds(t *testing.T) {
	for _, c := range []struct {
		t             int
		during, after string
	}{
		{1, "The pocket has 3 mistakes.", "A new best: 1 mistake."},
		{4, "The pocket has 1 mistake.", "The pocket has 1 mistake."},
		{7, "The pocket has 1 mistake.", "A new best: 0 mistakes."},
	} {
		p := pagetest.Open(t, "lihang", settings.Values{"pocket": true}, c.t-1)
		p.App.Player.Step()
		p.Show()
		during := p.Text("card-pocket")
		p.Tick(10)
		p.Show()
		if during != c.during || p.Text("card-pocket") != c.after {
			t.Errorf("correction %d: first %q, then %q", c.t, during, p.Text("card-pocket"))
		}
	}
}

func TestARunThatRepeatsSaysSoFromThenOn(t *testing.T) {
	const proof = "Pass 2 begins with the same weights as pass 1, so this goes on for ever."
	for _, c := range []struct {
		values settings.Values
		t      int
		want   bool
	}{
		{nil, 3, false},
		{nil, 4, true},
		{nil, engine.MaxLimit, true},
		{settings.Values{"order": "random"}, engine.MaxLimit, false},
		{settings.Values{"arithmetic": "float"}, engine.MaxLimit, false},
	} {
		p := pagetest.Open(t, "xor", c.values, c.t)
		p.Show()
		if text := p.Text("card-end"); strings.Contains(text, proof) != c.want || strings.Contains(text, "Run longer") {
			t.Errorf("%+v: %q", c, text)
		}
	}
}

func TestSwappedSidesArePointedOut(t *testing.T) {
	for start, want := range map[[3]float64]bool{{-10, 1, 1.5}: true, {-100, 9, 9}: false} {
		p := pagetest.Open(t, "6,6,-1\n20,20,1", settings.Values{"start": start[:]}, 1)
		p.Show()
		if text := p.Text("card-end"); strings.Contains(text, "swapped") != want {
			t.Errorf("from %v: %q", start, text)
		}
	}
}

func TestTheCardUsesTheWordsOfAWorksheet(t *testing.T) {
	p := pagetest.Open(t, "and", settings.Values{
		"update": "error", "zero": "positive", "eta": 0.2, "fixedBias": true, "bias": "threshold", "start": []float64{-0.4, 0.7, 0.1},
	}, 1)
	p.Show()
	for id, want := range map[string]string{
		"card-found":         "Point 3 had the sum 0.7, so its output was 1. Its target is 0.",
		"card-update":        "Δw = η (target − output) x",
		"card-sum":           "x1x2thresholdbefore0.700.100.40+ Δw−0.200.000.00after0.500.100.40",
		"card-rule":          "Output 1 if  x1  x2\u00a0≥\u00a0",
		"tool-negative-name": "Add 0",
	} {
		if got := p.Text(id); got != want {
			t.Errorf("%s reads %q, want %q", id, got, want)
		}
	}
	if text := p.Text("card-end"); strings.Contains(text, "will halt") || p.App.Player.Proof != nil {
		t.Errorf("a halt is promised: %q", text)
	}
	p.Do(control.Command{Name: "rule", Arg: "0", Value: "0.6"})
	p.Show()
	if w := p.App.Player.Now.W; !slices.Equal(w, []float64{-0.6, 0.5, 0.1}) {
		t.Errorf("typing the threshold 0.6 gives %v", w)
	}
}
