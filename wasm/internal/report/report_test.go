package report_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/report"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestTheUsersNamesStayText(t *testing.T) {
	p := pagetest.New(t, "en")
	testkit.Load(&p.App.Files, pagetest.Hostile, pagetest.HostileFile, nil)
	p.Show()
	testkit.Give(p.App, pagetest.Hostile, pagetest.HostileFile, opening.ForTest)
	p.Show()
	p.App.Player.Seek(engine.MaxLimit)
	p.Do(control.Command{Name: "tab", Arg: "points"})
	p.Do(control.Command{Name: "drawer", Arg: "data"})
	p.App.StartChoosing()
	edit.TypeValue(p.App, 0, 0, pagetest.Hostile)
	p.Show()
	for id, want := range map[string]string{
		"data-name": pagetest.Hostile, "test-name": pagetest.Hostile, "notice-text": pagetest.Hostile, "summary": "<img p>", "legend": "<img n>",
		"card-sum": "<img a>", "card-rule": "=cmd", "table": "<img a>", "choose-positive": "<img p>", "choose-table": "<img a>",
	} {
		if !strings.Contains(p.Text(id), want) {
			t.Errorf("%s reads %q, without %q", id, p.Text(id), want)
		}
	}
}

// eachStep shows the first steps and the last of every example, under several settings and after an edit.
func eachStep(t *testing.T, check func(p *pagetest.Page, where string)) {
	p := pagetest.New(t, "en")
	p.App.Display.Tab = display.ProofTab
	for _, id := range dataset.ExampleIDs() {
		for _, values := range []settings.Values{
			{}, {"eta": 0.3, "order": "random", "zero": "negative"}, {"start": []float64{2, -3, 1}, "eta": 2.0}, {"start": "least-squares", "x0": 0.5}, nil,
		} {
			doc, _ := document.Example(id, settings.Default())
			p.App.Restore(doc)
			p.App.Set(values)
			if values == nil {
				p.App.Player.Seek(2)
				p.Show()
				edit.Remove(p.App, edit.InPlot, 0)
			}
			for _, step := range []int{0, 1, 2, 8, engine.MaxLimit} {
				p.App.Player.Seek(step)
				p.Show()
				check(p, id+" "+settings.Text(p.App.Doc.Settings, "start")+" at "+strconv.Itoa(p.App.Player.Now.T))
			}
		}
	}
}

func TestTheFiguresShownAreTrue(t *testing.T) {
	eachStep(t, func(p *pagetest.Page, where string) {
		if len(p.App.Player.Now.W) <= 5 { // of more weights, the card shows only some
			checkArithmetic(t, p, where)
		}
		if p.App.Player.Proof == nil {
			return
		}
		for _, id := range []string{"proof-1-value", "proof-2-value", "proof-3-value"} {
			text := p.Text(id)
			if engine.IsZero(p.App.Player.Now.W) && id == "proof-3-value" {
				continue
			}
			values := pagetest.Numbers(text)
			if len(values) < 2 {
				t.Fatalf("%s: %s reads %q", where, id, text)
			}
			for i := 1; i < len(values); i++ {
				if strings.Contains(text, "≥") && values[i-1] < values[i] || strings.Contains(text, "≤") && values[i-1] > values[i] {
					t.Errorf("%s: %s", where, text)
				}
			}
		}
		bound := pagetest.Numbers(p.Text("verdict-reason"))
		if p.App.Player.End() == engine.Halted && bound[0] < float64(p.App.Player.Now.T) {
			t.Errorf("%s: %s", where, p.Text("verdict-reason"))
		}
	})
}

var cellPattern = regexp.MustCompile(`<td>([^<]+)</td>`)

func checkArithmetic(t *testing.T, p *pagetest.Page, where string) {
	var cells []float64
	for _, cell := range cellPattern.FindAllStringSubmatch(p.Content["card-sum"], -1) {
		cells = append(cells, pagetest.Numbers(cell[1])...)
	}
	slack := 1e-9
	if strings.Contains(p.Text("card-sum"), p.Stage.Words.Plain("card.rounded")) {
		slack = 0.005 * max(engine.Norm(cells), 1)
	}
	width := len(p.App.Player.Now.W)
	for j, w := range p.App.Player.Now.W {
		shown := cells[len(cells)-width+j]
		if math.Abs(shown-w) > slack || p.App.Player.Now.T > 0 && math.Abs(cells[j]+cells[width+j]-shown) > 1e-9 {
			t.Errorf("%s: the card has %v for w = %v", where, cells, p.App.Player.Now.W)
		}
	}
}

func TestTheLegendAdmitsWhenAnEditBendsStandardizedAngles(t *testing.T) {
	p := pagetest.New(t, "en")
	bent := func() bool {
		p.Show()
		return strings.Contains(p.Text("menu-notes"), "angles are not true")
	}
	edit.OpenExample(p.App, "credit")
	before := bent()
	edit.Add(p.App, edit.InPlot, []float64{400, 30}, 1)
	edited := bent()
	p.App.Fit()
	if before || !edited || bent() {
		t.Errorf("said before: %t, after the edit: %t, after Fit: %t", before, edited, bent())
	}
}

// BenchmarkPatches describes the page for one step after another, as a playing run has it do.
func BenchmarkPatches(b *testing.B) {
	for _, tab := range []display.Tab{display.StepsTab, display.ProofTab} {
		b.Run(string(tab), func(b *testing.B) {
			stage := testkit.Stage(b, "en")
			c := control.New(stage, &testkit.Browser{})
			reporter := report.Reporter{App: c.App, Lesson: c.Lesson, Practice: c.Practice, Lecture: c.Lecture, Stage: stage, Words: stage.Words}
			edit.OpenExample(c.App, "thin")
			c.App.Display.Tab = tab
			testkit.Settle(c.App)
			for step := 0; b.Loop(); step++ {
				c.App.Player.Seek(step % 100)
				c.App.Player.Playing = true
				reporter.Patches()
			}
		})
	}
}

// The page describes nothing anew while a tick stays within a beat, so nothing may depend on less.
func TestWithinABeatOnlyThePlotChanges(t *testing.T) {
	for _, tab := range display.Tabs {
		p := pagetest.New(t, "en")
		p.App.Display.OpenTab(tab)
		p.Do(control.Command{Name: "play"})
		p.Show()
		quiet := 0
		for range 100 {
			before := p.Patches
			withinBeat := p.Tick(0.07)
			p.Show()
			if withinBeat {
				quiet++
			}
			if withinBeat && !slices.Equal(before, p.Patches) {
				t.Fatalf("%s: the page has changed at phase %v of step %d", tab, p.App.Player.Phase, p.App.Player.Now.T)
			}
		}
		if quiet < 50 || p.App.Player.Now.T < 3 {
			t.Errorf("%s: %d quiet ticks up to step %d", tab, quiet, p.App.Player.Now.T)
		}
	}
}

func TestThePanelsTellTheStepOnScreen(t *testing.T) {
	p := pagetest.New(t, "en")
	edit.OpenExample(p.App, "lihang")
	p.App.Player.Seek(7)
	p.Do(control.Command{Name: "present"})
	// Li Hang's run ends at w = (−3, 1, 1), and R² is 1 + 4² + 3².
	for _, c := range []struct{ panel, id, want string }{
		{"proof", "board-2-caption", "‖w‖² = 11 ≤ t R² = 182"},
		{"table", "board-table", "(−3, 1, 1)"},
		{"mistakes", "board-4-caption", "mistakes: 0"},
		{"mistakes", "board-end", "Halted after 7"},
	} {
		p.Do(control.Command{Name: "panel", Arg: c.panel})
		p.Show()
		if !strings.Contains(p.Text(c.id), c.want) {
			t.Errorf("%s reads %q", c.id, p.Text(c.id))
		}
	}
	edit.OpenExample(p.App, "xor")
	p.Do(control.Command{Name: "panel", Arg: "proof"})
	p.Show()
	if !strings.Contains(p.Text("board-end"), "No line separates") {
		t.Errorf("without a proof: %q", p.Text("board-end"))
	}
}

func TestAButtonIsGreyWhileItsCommandIsNotAllowed(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 0)
	for step, want := range map[int][2]bool{0: {true, false}, 3: {false, false}, 7: {false, true}} {
		p.App.Player.Seek(step)
		p.Show()
		grey := p.Having("aria-disabled", "true")
		if got := [2]bool{slices.Contains(grey, "back"), slices.Contains(grey, "step")}; got != want {
			t.Errorf("at step %d, Back and Step are grey: %v", step, got)
		}
	}
}
