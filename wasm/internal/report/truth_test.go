package report_test

import (
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/settings"
)

// Each sentence must appear in the state that it is true of, and not in a neighbouring one.
func TestSentencesFollowTheirPremises(t *testing.T) {
	const ties = "1,0,-1\n-1,0,-1\n0,1,1"
	for _, c := range []struct {
		source   string // an example or a table
		values   settings.Values
		id, text string
		said     bool
	}{
		{"random", nil, "caption", "dashed line labelled", true},
		{"random", settings.Values{"x0": 0.0}, "caption", "dashed line labelled", false},
		{"origin", nil, "caption", "no bias", true},
		{"origin", settings.Values{"x0": 1.0}, "caption", "no bias", false},
		{"worse", settings.Values{"eta": 0.5}, "caption", "correction 2", true},
		{"worse", settings.Values{"order": "random"}, "caption", "correction 2", false},
		{"worse", settings.Values{"limit": 2.0}, "card-remark", "grew", true},
		{"worse", settings.Values{"limit": 1.0}, "card-remark", "grew", false},
		{"far", nil, "verdict-text", "far from the origin", true},
		{"2,2,1\n2.01,2,-1\n1,3.5,1\n3,0.5,-1", settings.Values{"limit": 5.0}, "verdict-text", "gap is thin", true},
		{"random", nil, "proof-3-title", "rising", true},
		{"random", settings.Values{"start": []float64{0, 2, 1}}, "proof-3-title", "rising", false},
		{"origin", settings.Values{"start": []float64{5, 1, 1}}, "card-sum", "counts in", true},
		{"origin", settings.Values{"start": []float64{0, 1, 1}}, "card-sum", "counts in", false},
		{ties, settings.Values{"x0": 0.0, "zero": "negative"}, "card-end", "lie on the line", true},
		{ties, settings.Values{"zero": "negative"}, "card-end", "lie on the line", false},
		{"noisy", nil, "card-end", "pocket holds", true},
		{"noisy", settings.Values{"pocket": false}, "card-end", "pocket holds", false},
		{"xor", settings.Values{"pocket": true, "limit": 1.0}, "legend", "pocket (no line)", true},
		{"noisy", nil, "legend", "no line", false},
	} {
		p := newPage(t, "en")
		if p.App.OpenExample(c.source); strings.Contains(c.source, ",") {
			p.Open("", c.source, nil)
			p.show()
		}
		p.App.Display.Tab = app.ProofTab
		p.App.Set(c.values)
		p.App.Player.Seek(engine.MaxLimit)
		if p.show(); strings.Contains(p.text(c.id), c.text) != c.said {
			t.Errorf("%q with %v: %s reads %q", c.source, c.values, c.id, p.text(c.id))
		}
	}
}

func TestALabResultSaysWhenItIsForSomethingElse(t *testing.T) {
	p := newPage(t, "en")
	stale := func(command control.Command) bool {
		p.Do(command)
		p.show()
		for _, patch := range p.reporter.Patches() {
			if patch.ID == "lab-stale" && patch.Property == "hidden" {
				return patch.Value == ""
			}
		}
		t.Fatalf("no result after %+v", command)
		return false
	}
	p.Do(control.Command{Name: "tab", Arg: "lab"})
	p.Do(control.Command{Name: "preset", Value: "caltech10"})
	p.Do(control.Command{Name: "runs", Value: "1,001"})
	if stale(control.Command{Name: "lab"}) || p.App.Lab.Result.Runs != 1001 || stale(control.Command{Name: "trial", Arg: "7"}) {
		t.Error("a result is stale for its own set-up, or for one of its runs")
	}
	if !stale(control.Command{Name: "set", Arg: "zero", Value: "negative"}) || !stale(control.Command{Name: "example", Value: "and"}) {
		t.Error("a result passes for other settings or points")
	}
}
