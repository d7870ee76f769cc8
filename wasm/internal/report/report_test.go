package report_test

import (
	"math"
	"regexp"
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
)

func TestTheUsersNamesStayText(t *testing.T) {
	p := newPage(t, "en")
	p.Open(hostile, hostileFile, nil)
	p.show()
	testkit.Give(p.App, hostile, hostileFile, opening.ForTest)
	p.show()
	p.App.Player.Seek(engine.MaxLimit)
	p.Do(control.Command{Name: "tab", Arg: "points"})
	p.Do(control.Command{Name: "drawer", Arg: "data"})
	p.App.StartChoosing()
	edit.TypeValue(p.App, 0, 0, hostile)
	p.show()
	for id, want := range map[string]string{
		"data-name": hostile, "test-name": hostile, "notice-text": hostile, "summary": "<img p>", "legend": "<img n>",
		"card-sum": "<img a>", "card-rule": "=cmd", "table": "<img a>", "choose-positive": "<img p>", "choose-table": "<img a>",
	} {
		if !strings.Contains(p.text(id), want) {
			t.Errorf("%s reads %q, without %q", id, p.text(id), want)
		}
	}
}

var (
	numberPattern = regexp.MustCompile(`−?\d[\d,]*(\.\d+)?(e−?\d+)?`)
	cellPattern   = regexp.MustCompile(`<td>([^<]+)</td>`)
)

func numbers(text string) (values []float64) {
	for _, word := range numberPattern.FindAllString(text, -1) {
		v, _ := strconv.ParseFloat(strings.NewReplacer("−", "-", ",", "").Replace(word), 64)
		values = append(values, v)
	}
	return values
}

// eachStep shows the first steps and the last of every example, under several settings and after an edit.
func eachStep(t *testing.T, check func(p *page, where string)) {
	p := newPage(t, "en")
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
				p.show()
				edit.Remove(p.App, edit.InPlot, 0)
			}
			for _, step := range []int{0, 1, 2, 3, 5, 8, 13, engine.MaxLimit} {
				p.App.Player.Seek(step)
				p.show()
				check(p, id+" "+settings.Text(p.App.Doc.Settings, "start")+" at "+strconv.Itoa(p.App.Player.Now.T))
			}
		}
	}
}

func TestTheFiguresShownAreTrue(t *testing.T) {
	eachStep(t, func(p *page, where string) {
		if len(p.App.Player.Now.W) <= 5 { // of more weights, the card shows only some
			checkArithmetic(t, p, where)
		}
		if p.App.Player.Proof == nil {
			return
		}
		for _, id := range []string{"proof-1-value", "proof-2-value", "proof-3-value"} {
			text := p.text(id)
			if document.IsZero(p.App.Player.Now.W) && id == "proof-3-value" {
				continue
			}
			values := numbers(text)
			if len(values) < 2 {
				t.Fatalf("%s: %s reads %q", where, id, text)
			}
			for i := 1; i < len(values); i++ {
				if strings.Contains(text, "≥") && values[i-1] < values[i] || strings.Contains(text, "≤") && values[i-1] > values[i] {
					t.Errorf("%s: %s", where, text)
				}
			}
		}
		bound := numbers(p.text("verdict-reason"))
		if p.App.Player.End() == engine.Halted && bound[0] < float64(p.App.Player.Now.T) {
			t.Errorf("%s: %s", where, p.text("verdict-reason"))
		}
	})
}

func checkArithmetic(t *testing.T, p *page, where string) {
	var cells []float64
	for _, cell := range cellPattern.FindAllStringSubmatch(p.content["card-sum"], -1) {
		cells = append(cells, numbers(cell[1])...)
	}
	slack := 1e-9
	if strings.Contains(p.text("card-sum"), p.stage.Words.Plain("card.rounded")) {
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
		p := newPage(t, "en")
		edit.OpenExample(p.App, c.example)
		p.App.Set(c.values)
		p.App.Player.Seek(engine.MaxLimit)
		p.show()
		if text := p.text("card-end"); !strings.Contains(text, c.want) || strings.Contains(text, "Halted") != (c.want == "Halted") {
			t.Errorf("%+v: %q", c, text)
		}
	}
}

func TestAScreenReaderHearsStepsButNoFlood(t *testing.T) {
	p := newPage(t, "en")
	p.App.Player.Step()
	p.show()
	if !strings.Contains(p.text("announcer"), "Correction 2") {
		t.Errorf("after Step: %q", p.text("announcer"))
	}
	p.App.Player.TogglePlay()
	p.show()
	playing := p.text("announcer")
	for range 3 {
		p.App.Player.Tick(2)
		p.show()
		if p.text("announcer") != playing {
			t.Errorf("at t = %d: %q", p.App.Player.Now.T, p.text("announcer"))
		}
	}
}

func TestTheLegendAdmitsWhenAnEditBendsStandardizedAngles(t *testing.T) {
	p := newPage(t, "en")
	bent := func() bool {
		p.show()
		return strings.Contains(p.text("legend"), "angles are not true")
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
			reporter := report.Reporter{App: c.App, Lesson: c.Lesson, Stage: stage, Words: stage.Words}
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
