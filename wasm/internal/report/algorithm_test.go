package report_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit/pagetest"
)

// openAlgorithm shows an example or a table with the Algorithm drawer open.
func openAlgorithm(t *testing.T, source string, values settings.Values) *pagetest.Page {
	p := pagetest.Open(t, source, values, 0)
	p.App.Display.Drawer = display.AlgorithmDrawer
	p.Show()
	return p
}

// operate carries out commands that are written as "name:arg=value", where the arg and the value may be left out.
func operate(p *pagetest.Page, commands ...string) {
	for _, command := range commands {
		element, value, _ := strings.Cut(command, "=")
		name, arg, _ := strings.Cut(element, ":")
		p.Do(control.Command{Name: name, Arg: arg, Value: value})
		p.Show()
	}
}

func fieldValue(p *pagetest.Page, id string) string {
	for _, patch := range p.Patches {
		if patch.ID == id && patch.Property == sheet.Value {
			return patch.Value
		}
	}
	return ""
}

func TestTheAlgorithmsName(t *testing.T) {
	for commands, want := range map[string]string{
		"example:noisy":                                 "Pocket",
		"example:xor":                                   "PLA",
		"example:xor set:limit=7":                       "PLA, changed",
		"example:lihang":                                "Li Hang",
		"example:lihang set:eta=2 example:and":          "PLA, changed",
		"order=random":                                  "PLA, changed",
		"order=choose":                                  "PLA, I choose",
		"start=typed":                                   "PLA",
		"course=mit":                                    "MIT",
		"course=ntu example:and clear":                  "NTU",
		"course=ntu example:worse":                      "PLA",
		"course=ntu pocket":                             "NTU, Pocket",
		"course=ntu set:eta=0.5":                        "NTU, changed",
		"course=ntu set:zero=positive":                  "NTU, changed",
		"course=ntu set:zero=positive course-again":     "NTU",
		"course=ntu course=caltech undo":                "NTU",
		"course=threshold course=ntu":                   "NTU",
		"course=threshold set:eta=0.2 start-weight:0=1": "Outputs 0 and 1, fixed threshold",
		"course=threshold set:fixedBias=false":          "Outputs 0 and 1, changed",
		"course=threshold example:xor":                  "Outputs 0 and 1, fixed threshold",
		"course=bipolar set:fixedBias=true":             "Outputs ±1, fixed bias",
		"update=error":                                  "Outputs 0 and 1",
		"course=ntu update=bipolar":                     "Outputs ±1, changed",
		"preset=caltech10":                              "Caltech",
	} {
		p := openAlgorithm(t, "and", nil)
		operate(p, strings.Fields(commands)...)
		if name := p.Text("algorithm-name"); name != want {
			t.Errorf("%s: %q, want %q", commands, name, want)
		}
	}
}

func TestTheDrawerNamesWhatIsChangedAndUnused(t *testing.T) {
	p := openAlgorithm(t, "and", settings.Values{"order": "random", "eta": 2.0, "x0": 0.0, "pocket": true})
	changed, unused := p.Text("changed"), p.Having("disabled", "true")
	if fieldValue(p, "set-course") != "caltech" || changed != "Changed: “Learning rate η”, “Constant x0”." {
		t.Errorf("%s: %s", fieldValue(p, "set-course"), changed)
	}
	if !slices.Equal(unused, []string{"set-average", "set-passes"}) {
		t.Errorf("%v are disabled", unused)
	}
}

func TestSavedWorkKeepsItsCourse(t *testing.T) {
	p := openAlgorithm(t, "and", nil)
	operate(p, "course=mit", "order=random")
	doc, err := save.Read(save.Private(p.App.Doc), nil)
	if err != nil || doc.Course().Name != "mit" || !slices.Equal(doc.Departures(), []string{"order"}) {
		t.Errorf("%s with %v changed: %v", doc.Course().Name, doc.Departures(), err)
	}
}

func TestOutputsNeedATieToReadAsAClass(t *testing.T) {
	p := openAlgorithm(t, "and", nil)
	if p.App.Set(settings.Values{"update": "error"}) == nil {
		t.Error("a script may leave a tie without an output")
	}
	operate(p, "update=error", "set:zero=mistake")
	if p.App.Doc.Settings.Zero != engine.ZeroPositive || !slices.Contains(p.Having("disabled", "true"), "zero-mistake") {
		t.Errorf("zero is %s, and %v are disabled", p.App.Doc.Settings.Zero, p.Having("disabled", "true"))
	}
	operate(p, "set:zero=negative", "update=bipolar")
	if p.App.Doc.Settings.Zero != engine.ZeroNegative {
		t.Errorf("the user's tie rule became %s", p.App.Doc.Settings.Zero)
	}
}

func TestTheStartIsTypedAsTheCourseWritesIt(t *testing.T) {
	p := openAlgorithm(t, "and", nil)
	operate(p, "course=threshold", "start-weight:1=1.2", "start-weight:2=0.6", "start-weight:0=1", "step")
	start := func() []float64 { return p.App.Doc.Settings.Start.Weights }
	if !slices.Equal(start(), []float64{-1, 1.2, 0.6}) || fieldValue(p, "start-0") != "1" || p.Text("start-fields") != "w1w2threshold" {
		t.Fatalf("%v, under %s", start(), p.Text("start-fields"))
	}
	operate(p, "set:bias=first")
	if p.App.Player.Now.T != 1 || fieldValue(p, "start-0") != "-1" || p.Text("start-fields") != "bias w0w1w2" {
		t.Errorf("t = %d, with %s under %s", p.App.Player.Now.T, fieldValue(p, "start-0"), p.Text("start-fields"))
	}
	operate(p, "start-weight:1=one", "start-weight:1=1e200", "start-weight:3=1", "example:xor")
	if !slices.Equal(start(), []float64{-1, 1.2, 0.6}) {
		t.Errorf("bad values and another gate left %v", start())
	}

	p = openAlgorithm(t, "1,2,3,4,5,6,1\n6,5,4,3,2,1,-1", settings.Values{"bias": "threshold", "x0": 2.0})
	operate(p, "start=typed", "start-weights=1 2 3 4 5 6 7", "start-weights=1 2")
	if !slices.Equal(start(), []float64{-3.5, 1, 2, 3, 4, 5, 6}) || fieldValue(p, "set-weights") != "1, 2, 3, 4, 5, 6, 7" {
		t.Errorf("%v shows as %s", start(), fieldValue(p, "set-weights"))
	}
	if p.Text("weights-label") != "w1 to w6, then the threshold" || !strings.Contains(p.Text("notice-text"), "needs 7 numbers") {
		t.Errorf("%s: %s", p.Text("weights-label"), p.Text("notice-text"))
	}
}

func TestTextbookExercisesComeOutThroughTheControls(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/data/textbook.json")
	if err != nil {
		t.Skip("../shared/data/textbook.json is absent")
	}
	var exercises []struct {
		Name   string
		Points [][3]float64
		Rows   []int
		Set    struct {
			Eta                      float64
			Zero, Update, Arithmetic string
			Start                    []float64
			FixedBias                bool
		}
		State struct {
			T int
			W []float64
		}
	}
	if err := json.Unmarshal(text, &exercises); err != nil || len(exercises) == 0 {
		t.Fatal("no exercises: ", err)
	}
	for _, e := range exercises {
		table := ""
		for _, point := range e.Points {
			table += fmt.Sprintf("%v,%v,%v\n", point[0], point[1], point[2])
		}
		p, set := openAlgorithm(t, table, nil), e.Set
		switch {
		case set.FixedBias:
			operate(p, "course=threshold", fmt.Sprint("start-weight:0=", -set.Start[0]))
			operate(p, fmt.Sprint("start-weight:1=", set.Start[1]), fmt.Sprint("start-weight:2=", set.Start[2]))
		case set.Update == "bipolar":
			operate(p, "course=bipolar")
		default:
			operate(p, "course=binary")
		}
		if set.Arithmetic != "" {
			operate(p, "set:arithmetic="+set.Arithmetic)
		}
		operate(p, "set:zero="+set.Zero, fmt.Sprint("set:eta=", set.Eta), "end")
		now := p.App.Player.Now
		if now.T != e.State.T || !slices.Equal(now.W, e.State.W) || p.App.Player.End() != engine.Halted {
			t.Errorf("%s: %v after %d corrections, want %v after %d", e.Name, now.W, now.T, e.State.W, e.State.T)
		}
		var rows []int
		for step := 1; step <= now.T; step++ {
			rows = append(rows, p.App.Player.Run.Row(step)+1)
		}
		if !slices.Equal(rows, e.Rows) {
			t.Errorf("%s corrects the points %v, want %v", e.Name, rows, e.Rows)
		}
	}
}

func TestAWorksheetKeepsItsThresholdAndItsWords(t *testing.T) {
	p := pagetest.Open(t, "and", nil, 0)
	for _, command := range []control.Command{
		{Name: "course", Value: "threshold"},
		{Name: "start-weight", Arg: "0", Value: "1"},
		{Name: "start-weight", Arg: "1", Value: "0.6"},
		{Name: "start", Value: "zero"},
		{Name: "text"},
	} {
		p.Do(command)
		p.Show()
	}
	if start := p.App.Doc.Settings.Start.Weights; !slices.Equal(start, []float64{-1, 0, 0}) {
		t.Errorf("Zero gives the start %v", start)
	}
	if len(p.Having(sheet.Value, "(0, 0)  0\n(0, 1)  0\n(1, 0)  0\n(1, 1)  1\n")) != 1 || !strings.Contains(p.Text("typing-about"), "1 or 0") {
		t.Errorf("Type… does not use 0 and 1: %s", p.Text("typing-about"))
	}
	p.App.Set(settings.Values{"fixedBias": false})
	p.Show()
	if !strings.Contains(p.Text("card-sum"), "the threshold moves the opposite way") {
		t.Errorf("the sum reads %s", p.Text("card-sum"))
	}
}
