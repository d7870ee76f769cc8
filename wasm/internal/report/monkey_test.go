package report_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"plaviz/engine/dataset"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/gesture"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/save"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

var (
	typedTexts = []string{"", "0", "1", "2", "3", "-1", "0.5", "7", "1e99", "1e-99", "-1e100", "1e999", "NaN", "true", "false", "0.3, -0.2", "1 2 3", "2-3", "x1, 1/x2", "sqrt(x1+1), x1x2, x1^9", pagetest.Hostile}
	files      = []string{
		"", "<html>", "1 2 1\n2 1 -1\n3 3 1", "1 1\n2 -1\n3 1", "0 0 1\n0 0 -1", "1,2,1\n3,?,-1\n4,5,1\n0,1,-1", "0.1 0.2\n0.3 0.4\n0.5 0.6",
		"1e100 1e-100 1\n-1e100 0 -1", "1e-200 2e-200 1\n3e-200 0 -1", "+1 1:0.5 90:1\n-1 2:1\n+1 3:2", pagetest.HostileFile,
		"a,b,c,d,e,f,class\n1,2,3,4,5,6,x\n6,5,4,3,2,1,y\n1,1,2,2,3,3,z\n0,0,0,0,0,1,y",
	}
	keys = []string{
		"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageDown", "PageUp", "Home", "End", "Enter", "Delete", "Escape", " ",
		"n", "z", "y", "v", "f", "1", "2", "3", "4", "+", "-", "0", "[", "]",
	}
	optionPattern = regexp.MustCompile(`<option value="([^"]*)"`)
)

// A monkey uses a page at random, but only as a user could: through its elements, pointer, keys and files.
type monkey struct {
	*pagetest.Page
	*rand.Rand
	t *testing.T
}

func oneOf[T any](m monkey, from []T) T { return from[m.IntN(len(from))] }

func (m monkey) sometimes(n int) bool { return m.IntN(n) == 0 }

// act does one thing, and says what.
func (m monkey) act() any {
	switch n := m.IntN(100); {
	case n < 50:
		command := m.command()
		if command.Name == "new" { // it would draw a seed of its own
			command = control.Command{Name: "noise", Value: "0.1"}
		}
		if m.Allows(command.Name, command.Arg) && drawsProblem(command) {
			query := fmt.Sprint("practice=", oneOf(m, problem.Kinds), "&seed=", m.IntN(1000))
			m.OpenProblem(query)
			return query
		}
		m.Do(command)
		return command
	case n < 65:
		key := control.Key{Name: oneOf(m, keys), Shift: m.sometimes(4), Control: m.sometimes(8), Alt: m.sometimes(6), Focus: control.Focus(m.IntN(3))}
		if key.Focus == control.OnPlot && m.App.Display.Cursor == nil {
			m.Input.ShowCursor(true)
		}
		m.Press(key)
		return key
	case n < 88:
		e := gesture.Event{ID: m.IntN(5) / 4, At: geom.Vec2{X: m.Float64()*900 - 50, Y: m.Float64()*700 - 50}, Touch: m.sometimes(3), Other: m.sometimes(2)}
		if at, visible := m.Stage.Spot(m.IntN(m.App.Doc.Points.Len() + 1)); visible && m.sometimes(2) {
			e.At = at
		}
		h, how := m.Input, m.IntN(6)
		[]func(gesture.Event){h.Down, h.Move, h.Move, h.Up, func(e gesture.Event) { h.Down(e); h.Up(e) }, func(e gesture.Event) { h.Wheel(e.At, m.NormFloat64()*200) }}[how](e)
		return fmt.Sprint("pointer ", how, e)
	case n < 91:
		text := oneOf(m, files)
		if m.sometimes(3) {
			testkit.Give(m.App, pagetest.Hostile, text, opening.ForTest)
		} else if m.sometimes(2) {
			testkit.Give(m.App, pagetest.Hostile, text, opening.ForPoints)
		} else {
			testkit.Load(&m.App.Files, pagetest.Hostile, text, nil)
		}
		return text
	case n < 93:
		var text strings.Builder
		save.Write(&text, m.App.Shown(), nil)
		if _, err := save.Read(text.String(), nil); err != nil {
			m.t.Fatalf("the work does not open again: %v\n%s", err, text.String())
		}
		m.OpenFiles([]opening.File{opening.TextFile("", text.String())}, opening.ForPoints)
		return "reopen"
	case n < 94:
		m.Do(control.Command{Name: oneOf(m, []string{"chart", "chart-hover"}), Value: oneOf(m, typedTexts)})
		m.Do(control.Command{Name: "closed", Arg: "choose"})
		return "chart"
	}
	m.App.Player.Tick(m.Float64())
	return "tick"
}

// drawsProblem reports whether a command would open a problem with a seed that the monkey's own does not decide.
func drawsProblem(c control.Command) bool {
	return slices.Contains([]string{"practice", "practice-kind", "practice-another"}, c.Name) || c.Name == "lesson-exit" && c.Arg == "practice"
}

func (m monkey) command() control.Command {
	commands := m.Commands()
	if m.App.Files.Chooser.Open { // the dialog is modal
		commands = slices.DeleteFunc(commands, func(e pagetest.Element) bool { return !strings.HasPrefix(e.Name, "choose-") })
	} else if m.App.CanChoose() && m.sometimes(4) {
		return control.Command{Name: "choose"}
	} else if m.App.Notices.Shown.Offers != nil && m.sometimes(2) {
		return control.Command{Name: "accept", Arg: fmt.Sprint(m.IntN(2))}
	}
	c := oneOf(m, commands)
	// Practice, the lesson and present mode shut out most else, so they are left sooner than entered.
	if m.Practice.On() && m.sometimes(3) {
		return control.Command{Name: oneOf(m, []string{"practice-leave", "practice-show", "practice-check"})}
	} else if m.Lesson.Stop > 0 && m.App.Display.Staging.Veil != display.NoVeil && m.sometimes(2) {
		return control.Command{Name: "answer", Arg: fmt.Sprint(m.IntN(3))}
	} else if m.Lesson.Stop > 0 && m.sometimes(6) {
		return control.Command{Name: oneOf(m, []string{"lesson", "lesson-next"})}
	} else if m.App.Display.Present && m.sometimes(4) {
		return control.Command{Name: "present"}
	} else if m.sometimes(12) {
		return control.Command{Name: "example", Value: oneOf(m, dataset.ExampleIDs())}
	}
	if options := optionPattern.FindAllStringSubmatch(m.Content[c.ID], -1); options != nil {
		c.Value = oneOf(m, options)[1]
	} else if c.Checkbox {
		c.Value = fmt.Sprint(m.sometimes(2))
	} else if c.Name == "size" {
		c.Value = fmt.Sprint(m.IntN(11))
	} else if c.TakesValue {
		c.Value = oneOf(m, typedTexts)
	}
	return c.Command
}

func TestAMonkeyCannotBreakThePage(t *testing.T) {
	for seed, language := range []string{"en", "zh-Hans", "zh-Hant"} {
		actions := 1500
		if language != "en" {
			actions = 500 // only the texts differ
		}
		t.Run(language, func(t *testing.T) { unleash(t, language, uint64(seed), actions) })
	}
}

func FuzzMonkey(f *testing.F) {
	f.Fuzz(func(t *testing.T, seed uint64) { unleash(t, "en", seed, 500) })
}

func unleash(t *testing.T, language string, seed uint64, actions int) {
	m := monkey{pagetest.New(t, language), rand.New(rand.NewPCG(seed, 1)), t}
	var done []any
	defer func() {
		if len(done) < actions {
			t.Logf("last actions: %+v\nsettings: %+v", done[max(0, len(done)-8):], m.App.Doc.Settings)
		}
	}()
	for range actions {
		action := m.act()
		for range m.IntN(6) {
			testkit.Slice(m.App)
		}
		m.Check()
		m.Paint()
		done = append(done, action)
	}
}
