package report_test

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/lesson"
)

func TestEveryControlNamesACommand(t *testing.T) {
	p := newPage(t, "en")
	commands := p.commands()
	if len(commands) < 60 {
		t.Fatalf("found only %d controls", len(commands))
	}
	for _, c := range commands {
		if p.Lesson.Go(0); !p.Do(c.Command) {
			t.Errorf("%+v does nothing", c.Command)
		}
	}
}

func TestTheUsersNamesStayText(t *testing.T) {
	p := newPage(t, "en")
	p.Open(hostile, hostileFile, nil)
	p.show()
	p.OpenTest(hostile, hostileFile, false)
	p.show()
	p.Seek(engine.MaxLimit)
	p.Do(control.Command{Name: "tab", Arg: "points"})
	p.StartChoosing()
	p.TypeValue(0, 0, hostile)
	p.show()
	for id, want := range map[string]string{
		"example": hostile, "test-name": hostile, "notice-text": hostile, "summary": "<img p>", "legend": "<img n>",
		"card-sum": "<img a>", "card-rule": "=cmd", "table": "<img a>", "choose-positive": "<img p>", "choose-features": "<img a>",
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
	for _, id := range dataset.ExampleIDs() {
		for _, values := range []app.Values{
			{}, {"eta": 0.3, "order": "random", "zero": "negative"}, {"start": []float64{2, -3, 1}, "eta": 2.0}, {"start": "least-squares", "x0": 0.5}, nil,
		} {
			doc, _ := app.ExampleDocument(id, engine.DefaultSettings())
			p.Restore(doc)
			if p.Set(values); values == nil {
				p.Seek(2)
				p.show()
				p.Remove(0)
			}
			for _, step := range []int{0, 1, 2, 3, 5, 8, 13, engine.MaxLimit} {
				p.Seek(step)
				p.show()
				check(p, id+" "+app.SettingText(p.Settings, "start")+" at "+strconv.Itoa(p.Now.T))
			}
		}
	}
}

func TestTheFiguresShownAreTrue(t *testing.T) {
	eachStep(t, func(p *page, where string) {
		checkArithmetic(t, p, where)
		if p.Proof == nil {
			return
		}
		for _, id := range []string{"proof-1-value", "proof-2-value", "proof-3-value"} {
			text := p.text(id)
			if app.IsZero(p.Now.W) && id == "proof-3-value" {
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
		if bound := numbers(p.text("verdict-text")); p.End() == engine.Halted && bound[0] < float64(p.Now.T) {
			t.Errorf("%s: %s", where, p.text("verdict-text"))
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
		slack = 0.002 * max(engine.Norm(cells), 1)
	}
	for j, w := range p.Now.W {
		shown := cells[len(cells)-3+j]
		if math.Abs(shown-w) > slack || p.Now.T > 0 && math.Abs(cells[j]+cells[3+j]-shown) > slack {
			t.Errorf("%s: the card has %v for w = %v", where, cells, p.Now.W)
		}
	}
}

func TestOnlyAHaltReadsAsSuccess(t *testing.T) {
	for _, c := range []struct {
		example string
		values  app.Values
		want    string
	}{
		{"and", nil, "Halted"},
		{"xor", nil, "limit"},
		{"and", app.Values{"limit": 3.0}, "limit"},
		{"noisy", app.Values{"order": "random", "patience": 2.0}, "Patience"},
	} {
		p := newPage(t, "en")
		p.OpenExample(c.example)
		p.Set(c.values)
		p.Seek(engine.MaxLimit)
		p.show()
		if text := p.text("card-end"); !strings.Contains(text, c.want) || strings.Contains(text, "Halted") != (c.want == "Halted") {
			t.Errorf("%+v: %q", c, text)
		}
	}
}

func TestNothingGivesAPredictionAway(t *testing.T) {
	p := newPage(t, "en")
	questions := 0
	for p.Lesson.Go(1); p.Lesson.Stop > 0; p.Lesson.Next() {
		p.show()
		if _, options, _ := p.Lesson.Task(); options == 0 {
			continue
		}
		questions++
		for _, id := range []string{"card-status", "card-sum", "card-rule", "card-remark", "card-end", "lesson-feedback"} {
			if p.text(id) != "" {
				t.Errorf("stop %d: %s reads %q", p.Lesson.Stop, id, p.text(id))
			}
		}
		if text := p.text("position"); !strings.HasSuffix(text, "?") || numbers(p.text("announcer")) != nil {
			t.Errorf("stop %d: position %q, announced %q", p.Lesson.Stop, text, p.text("announcer"))
		}
		p.Lesson.Choose(0)
		if p.show(); p.text("lesson-feedback") == "" {
			t.Errorf("stop %d of %d: no feedback", p.Lesson.Stop, lesson.Stops)
		}
	}
	if questions != 6 {
		t.Errorf("%d questions", questions)
	}
}

func TestAScreenReaderHearsStepsButNoFlood(t *testing.T) {
	p := newPage(t, "en")
	p.Step()
	if p.show(); !strings.Contains(p.text("announcer"), "Correction 1") {
		t.Errorf("after Step: %q", p.text("announcer"))
	}
	p.TogglePlay()
	p.show()
	playing := p.text("announcer")
	for range 3 {
		p.Tick(2)
		if p.show(); p.text("announcer") != playing {
			t.Errorf("at t = %d: %q", p.Now.T, p.text("announcer"))
		}
	}
}

func TestTheLegendAdmitsWhenAnEditBendsStandardizedAngles(t *testing.T) {
	p := newPage(t, "en")
	bent := func() bool {
		p.show()
		return strings.Contains(p.text("legend"), "angles are not true")
	}
	p.OpenExample("credit")
	before := bent()
	p.Add([]float64{400, 30}, 1)
	edited := bent()
	if p.Fit(); before || !edited || bent() {
		t.Errorf("said before: %t, after the edit: %t, after Fit: %t", before, edited, bent())
	}
}
