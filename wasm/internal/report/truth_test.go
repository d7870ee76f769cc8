package report_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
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
		{"far", nil, "verdict-reason", "far from the origin", true},
		{"2,2,1\n2.01,2,-1\n1,3.5,1\n3,0.5,-1", settings.Values{"limit": 5.0}, "verdict-reason", "gap is thin", true},
		{"random", nil, "proof-3-title", "rising", true},
		{"random", settings.Values{"start": []float64{0, 2, 1}}, "proof-3-title", "rising", false},
		{"origin", settings.Values{"start": []float64{5, 1, 1}}, "card-sum", "counts in", true},
		{"origin", settings.Values{"start": []float64{0, 1, 1}}, "card-sum", "counts in", false},
		{ties, settings.Values{"x0": 0.0, "zero": "negative"}, "card-end", "lie on the line", true},
		{ties, settings.Values{"zero": "negative"}, "card-end", "lie on the line", false},
		{"noisy", nil, "card-end", "Use a pocket", false},
		{"noisy", settings.Values{"pocket": false}, "card-end", "Use a pocket", true},
		{"xor", settings.Values{"pocket": true, "limit": 1.0}, "legend", "pocket (no line)", true},
		{"noisy", nil, "legend", "(no line)", false},
	} {
		p := pagetest.Open(t, c.source, c.values, engine.MaxLimit)
		if strings.Contains(p.Text(c.id), c.text) != c.said {
			t.Errorf("%q with %v: %s reads %q", c.source, c.values, c.id, p.Text(c.id))
		}
	}
}

func TestStatementsAreThoseOfARunByHand(t *testing.T) {
	const (
		tie      = "0.4,0,1\n-0.2,0.2,-1\n0.1,0.3,1"
		onALine  = "0.3,-0.1,1\n-0.3,0.1,-1\n-0.9,0.3,1"
		triangle = "1,1,1\n2,0,-1\n0,-1,-1"
		uneven   = "200,0.2,-1\n800,0.2,-1\n200,0.8,1\n800,0.8,1"
	)
	float := settings.Values{"arithmetic": "float"}
	tenths := settings.Values{"eta": 0.1, "zero": "positive"}
	origin := settings.Values{"x0": 0.0}
	for _, c := range []struct {
		source   string
		values   settings.Values
		t        int
		id, text string
		said     bool
	}{
		{tie, nil, 3, "card-found", "Point 3 is ○, but scored 0,", true},
		{tie, nil, engine.MaxLimit, "card-end", "Halted after 4", true},
		{tie, nil, 1, "card-end", "program", false},
		{tie, float, 1, "card-end", "program", false},
		{tie, float, 2, "card-end", "After correction 2, point 3 scores 0 by hand but 1.388e−17 in a program", true},
		{tie, float, 2, "card-end", "Use exact arithmetic", true},
		{triangle, float, engine.MaxLimit, "card-end", "program", false},
		{"and", tenths, 7, "card-end", "program", false},
		{"and", tenths, 8, "card-end", "After correction 8, point 3 scores 0 by hand but −2.776e−17", true},
		{"and", tenths, 9, "card-end", "Round as a program does", true},
		{"and", tenths, 10, "card-end", "program", false},
		{"and", tenths, 11, "card-end", "Rounding changes this run", true},
		{"and", origin, engine.MaxLimit, "card-end", "No boundary through the origin", true},
		{"and", origin, engine.MaxLimit, "legend", "no line through the origin", true},
		{"origin", nil, engine.MaxLimit, "card-end", "bias", false},
		{"clouds", nil, engine.MaxLimit, "card-end", "With its bias", true},
		{"far", settings.Values{"start": "least-squares"}, 0, "caption", "slow", false},
		{onALine, nil, engine.MaxLimit, "card-end", "Halted", false},
		{onALine, float, engine.MaxLimit, "card-end", "only through rounding", true},
		{triangle, nil, 0, "verdict-reason", "R²/ρ² = 11.7, so at most 11 corrections", true},
		{"0.5,0.5,1", nil, 1, "verdict-reason", "R²/ρ² = 1, so at most 1 correction.", true},
		{"worse", nil, 1, "card-end", "grew", false},
		{"worse", nil, 2, "card-end", "grew", true},
		{"thin", nil, 142, "card-end", "3.9° to 3.9°", false},
		{"far", settings.Values{"start": []float64{-140000, 6000, 8000}}, 0, "verdict-reason", "huge", false},
		{"and", settings.Values{"start": []float64{1e5, 0, 0}}, 0, "verdict-reason", "starting weights are large", true},
		{"xor", nil, engine.MaxLimit, "card-end", "Run longer", false},
		{"xor", nil, engine.MaxLimit, "card-end", "Use a pocket", true},
		{"and", settings.Values{"limit": 3.0}, 3, "card-end", "Run longer", true},
		{"noisy", settings.Values{"limit": 2.0}, 2, "card-end", "Run longer", true},
		{uneven, nil, 1000, "card-sum", "rounded", false},
		{"א,ב,y\n1,2,1\n2,1,-1", nil, 1, "card-rule", "\u2068א\u2069", true},
	} {
		p := pagetest.Open(t, c.source, c.values, c.t)
		if strings.Contains(p.Text(c.id), c.text) != c.said {
			t.Errorf("%q with %v: %s reads %q", c.source, c.values, c.id, p.Text(c.id))
		}
	}
}

func TestEveryPartStaysAtTheStepBeforeUntilTheSwingEnds(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 2)
	p.App.Display.Tab = display.PointsTab
	p.App.Display.Set(display.Dual, true)
	p.App.Display.PointAt(2)
	parts := func() map[string]string {
		p.Paint()
		values := map[string]string{}
		for _, patch := range p.Patches {
			if slices.Contains([]string{"scrubber", "position", "rule-0", "margin-2", "alpha-2", "dual-sum", "tooltip"}, patch.ID) {
				values[patch.ID] += patch.Value
			}
		}
		return values
	}
	before := parts()
	p.App.Player.Step()
	p.App.Tick(0.9)
	if during := parts(); p.App.Player.Beat() != player.Swinging || !maps.Equal(during, before) {
		t.Errorf("in mid-swing %v, but before it %v", during, before)
	}
	p.App.Tick(9)
	for id, value := range parts() {
		if value == before[id] {
			t.Errorf("%s still has %q", id, value)
		}
	}
}
