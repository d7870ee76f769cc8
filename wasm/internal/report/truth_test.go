package report_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/settings"
)

// openAt shows a step of an example or a table, with the Data drawer and the proof open.
func openAt(t *testing.T, source string, values settings.Values, step int) *page {
	p := newPage(t, "en")
	if strings.Contains(source, ",") {
		p.Open("", source, nil)
		p.show()
	} else {
		edit.OpenExample(p.App, source)
	}
	p.App.Display.Tab = display.ProofTab
	p.App.Display.Drawer = display.DataDrawer
	p.App.Set(values)
	p.App.Player.Seek(step)
	p.show()
	return p
}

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
		{"far", nil, "verdict-reason", "far from the origin", true},
		{"2,2,1\n2.01,2,-1\n1,3.5,1\n3,0.5,-1", settings.Values{"limit": 5.0}, "verdict-reason", "gap is thin", true},
		{"random", nil, "proof-3-title", "rising", true},
		{"random", settings.Values{"start": []float64{0, 2, 1}}, "proof-3-title", "rising", false},
		{"origin", settings.Values{"start": []float64{5, 1, 1}}, "card-sum", "counts in", true},
		{"origin", settings.Values{"start": []float64{0, 1, 1}}, "card-sum", "counts in", false},
		{ties, settings.Values{"x0": 0.0, "zero": "negative"}, "card-end", "lie on the line", true},
		{ties, settings.Values{"zero": "negative"}, "card-end", "lie on the line", false},
		{"noisy", nil, "card-end", "pocket’s line makes", true},
		{"noisy", settings.Values{"pocket": false}, "card-end", "pocket’s line makes", false},
		{"xor", settings.Values{"pocket": true, "limit": 1.0}, "legend", "pocket (no line)", true},
		{"noisy", nil, "legend", "(no line)", false},
	} {
		p := openAt(t, c.source, c.values, engine.MaxLimit)
		if strings.Contains(p.text(c.id), c.text) != c.said {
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
	if !stale(control.Command{Name: "set", Arg: "zero", Value: "negative"}) || !stale(control.Command{Name: "example", Arg: "and"}) {
		t.Error("a result passes for other settings or points")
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
		{tie, nil, 3, "card-found", "Point 3 is ○, but its score w·x was 0,", true},
		{tie, nil, engine.MaxLimit, "card-end", "Halted after 4", true},
		{tie, nil, 1, "card-remark", "program", false},
		{tie, float, 1, "card-remark", "program", false},
		{tie, float, 2, "card-remark", "After correction 2, point 3 scores 0 by hand but 1.388e−17 in a program", true},
		{tie, float, 2, "card-remark", "Use exact arithmetic", true},
		{triangle, float, engine.MaxLimit, "card-remark", "program", false},
		{"and", tenths, 7, "card-remark", "program", false},
		{"and", tenths, 8, "card-remark", "After correction 8, point 3 scores 0 by hand but −2.776e−17", true},
		{"and", tenths, 9, "card-remark", "Round as a program does", true},
		{"and", tenths, 10, "card-remark", "program", false},
		{"and", tenths, 11, "card-remark", "After correction 8", true},
		{"and", origin, engine.MaxLimit, "card-end", "no boundary through the origin", true},
		{"and", origin, engine.MaxLimit, "legend", "no line through the origin", true},
		{"origin", nil, engine.MaxLimit, "card-end", "bias", false},
		{"clouds", nil, engine.MaxLimit, "card-end", "With its bias", true},
		{"far", settings.Values{"start": "least-squares"}, 0, "caption", "slow", false},
		{onALine, nil, engine.MaxLimit, "card-end", "Halted", false},
		{onALine, float, engine.MaxLimit, "card-end", "only through rounding", true},
		{triangle, nil, 0, "verdict-reason", "R²/ρ² = 11.7, so at most 11 corrections", true},
		{"0.5,0.5,1", nil, 1, "verdict-reason", "R²/ρ² = 1, so at most 1 correction.", true},
		{"thin", nil, 142, "card-remark", "3.9° to 3.9°", false},
		{"far", settings.Values{"start": []float64{-140000, 6000, 8000}}, 0, "verdict-reason", "huge", false},
		{"and", settings.Values{"start": []float64{1e5, 0, 0}}, 0, "verdict-reason", "starting weights are large", true},
		{"xor", nil, engine.MaxLimit, "card-end", "Raise", false},
		{"xor", nil, engine.MaxLimit, "card-end", "in a pocket", true},
		{"and", settings.Values{"limit": 3.0}, 3, "card-end", "Raise it to 30", true},
		{"noisy", settings.Values{"limit": 2.0}, 2, "card-end", "Raise it to 20", true},
		{uneven, nil, 1000, "card-sum", "rounded", false},
		{"א,ב,y\n1,2,1\n2,1,-1", nil, 1, "card-rule", "\u2068א\u2069", true},
	} {
		p := openAt(t, c.source, c.values, c.t)
		if strings.Contains(p.text(c.id), c.text) != c.said {
			t.Errorf("%q with %v: %s reads %q", c.source, c.values, c.id, p.text(c.id))
		}
	}
}

func TestEveryPartStaysAtTheStepBeforeUntilTheSwingEnds(t *testing.T) {
	p := openAt(t, "lihang", nil, 2)
	p.App.Display.Tab = display.PointsTab
	p.App.Display.Set(display.Dual, true)
	p.App.Display.PointAt(2)
	parts := func() map[string]string {
		values := map[string]string{}
		for _, patch := range p.reporter.Patches() {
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

func TestRoundingNoiseIsNeverShownAsAScore(t *testing.T) {
	p := openAt(t, "0.4,0,1\n-0.2,0.2,-1\n0.1,0.3,1", settings.Values{"arithmetic": "float"}, engine.MaxLimit)
	p.App.Display.Tab = display.PointsTab
	edit.Ask(p.App, "0.1, 0.3")
	p.App.Display.PointAt(2)
	p.show()
	for id, want := range map[string]string{"tooltip": "only rounding", "answer": "only rounding", "margin-2": "≈ 0"} {
		if !strings.Contains(p.text(id), want) || strings.Contains(p.text(id), "e−") {
			t.Errorf("%s reads %q", id, p.text(id))
		}
	}
}

func TestTheCardFollowsTheAnimation(t *testing.T) {
	p := openAt(t, "and", nil, 17)
	p.App.Player.Step()
	var lit []string
	for p.App.Player.Moving() {
		p.show()
		if p.text("card-end") != "" || p.text("card-left") != "" {
			t.Fatalf("at phase %v the card has %q and %q", p.App.Player.Phase, p.text("card-end"), p.text("card-left"))
		}
		lit = append(lit, p.having("aria-current", "step")...)
		p.App.Player.Tick(0.05)
	}
	p.show()
	lit = slices.Compact(append(lit, p.having("aria-current", "step")...))
	if !slices.Equal(lit, []string{"line-find", "line-correct", "line-repeat"}) || !strings.Contains(p.text("card-end"), "Halted") {
		t.Errorf("lit %v, and ended with %q", lit, p.text("card-end"))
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
		p := openAt(t, "and", settings.Values{"start": c.start}, 0)
		p.Do(control.Command{Name: "rule-forms"})
		p.show()
		if p.text("rule-forms") != c.want {
			t.Errorf("%v: %q", c.start, p.text("rule-forms"))
		}
	}
}

func TestTheLabsSmallErrorsKeepTheirDigits(t *testing.T) {
	p := newPage(t, "en")
	edit.Generate(p.App, dataset.Recipe{N: 5000, Seed: 3})
	p.App.Set(settings.Values{"order": "random"})
	p.App.Display.Tab = display.LabTab
	p.App.Lab.Measure = experiment.TrainError
	p.App.RunLab(p.App.Doc, 5, true, nil)
	p.show()
	if strings.Contains(p.text("lab-table"), "0.000±") || !strings.HasSuffix(p.text("trial"), "here0: 5 runs") {
		t.Errorf("the table reads %q, and the bars %q", p.text("lab-table"), p.text("trial"))
	}
}

func TestTheTableEndsAtTheFurthestStepSeen(t *testing.T) {
	p := openAt(t, "and", nil, 0)
	p.App.Display.Tab = display.StepsTab
	for _, c := range []struct{ seek, rows int }{{0, 0}, {3, 3}, {5, 5}, {2, 5}, {0, 0}, {1, 1}} {
		p.App.Player.Seek(c.seek)
		p.show()
		rows := strings.Count(p.content["steps-table"], `data-do="seek"`)
		if rows != c.rows {
			t.Errorf("at step %d the table has %d rows, want %d", c.seek, rows, c.rows)
		}
	}
}

func TestTheTableTurnsItsPagesUntilThePlayheadMoves(t *testing.T) {
	p := openAt(t, "xor", settings.Values{"limit": 1000.0}, 250)
	p.App.Display.Tab = display.StepsTab
	for _, c := range []struct {
		command control.Command
		want    string
	}{
		{control.Command{Name: "steps-page", Arg: "1"}, "Rows 201–250 of 250"},
		{control.Command{Name: "steps-page", Arg: "-1"}, "Rows 101–200 of 250"},
		{control.Command{Name: "seek", Arg: "7"}, "Rows 1–100 of 250"},
	} {
		p.Do(c.command)
		p.show()
		if p.text("steps-range") != c.want {
			t.Errorf("after %+v: %q", c.command, p.text("steps-range"))
		}
	}
}

func TestTheDualFormAndTheMargin(t *testing.T) {
	p := openAt(t, "lihang", nil, engine.MaxLimit)
	p.Do(control.Command{Name: "margin"})
	p.show()
	if !strings.Contains(p.text("margin"), "geometric margin is 0.707, its distance to point 3") {
		t.Errorf("the margin reads %q", p.text("margin"))
	}
	p = openAt(t, "lihang", settings.Values{"eta": 0.5, "start": []float64{1, 0, 0}}, 2)
	p.App.Display.Tab = display.PointsTab
	p.App.Display.Set(display.Dual, true)
	p.show()
	const want = "w = start + η Σ α y x= (1, 0, 0) + 0.5 · [1 · (1, 3, 3) − 1 · (1, 1, 1)]= (1, 1, 1)"
	if p.text("dual-sum") != want {
		t.Errorf("the dual form reads %q", p.text("dual-sum"))
	}
}
