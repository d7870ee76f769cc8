package report_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
)

// walk presses a clicker through the whole lesson, and visits each state. Painting fails on any missing text or number.
func (p *page) walk(visit func()) {
	for p.Lesson.Go(1); ; p.Lesson.Advance() {
		p.show()
		p.Tick(10)
		p.show()
		visit()
		if p.Lesson.Stop == len(lesson.Stops) && p.Lesson.Solved {
			return
		}
	}
}

func TestNothingGivesAPredictionAway(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans", "zh-Hant"} {
		p := newPage(t, language)
		questions := 0
		p.walk(func() {
			key, _, _ := p.Lesson.Task()
			if p.Lesson.Solved != (p.text("lesson-feedback") != "") {
				t.Errorf("%s: solved %v, but the feedback reads %q", key, p.Lesson.Solved, p.text("lesson-feedback"))
			}
			if !slices.Contains(p.having("hidden", "true"), "lesson-view") {
				t.Errorf("%s has a point out of sight", key)
			}
			if !p.Lesson.Asking() {
				return
			}
			questions++
			figure, hidden := p.content["lesson-figure"], p.having("hidden", "true")
			if strings.Contains(figure, "chart") || strings.Contains(figure, "data-kind") || !slices.Contains(hidden, "side") {
				t.Errorf("%s shows %q", key, figure)
			}
			if p.App.Display.Staging.Veil != display.Held && (!strings.HasSuffix(p.text("position"), "?") || numbers(p.text("announcer")) != nil) {
				t.Errorf("%s: position %q, announced %q", key, p.text("position"), p.text("announcer"))
			}
		})
		if questions < 15 {
			t.Errorf("%d questions", questions)
		}
	}
}

func TestTheLegendSpeaksAsTheLessonDoes(t *testing.T) {
	p := newPage(t, "en")
	weights := regexp.MustCompile(`\bwf?\b`)
	p.walk(func() {
		legend, stop := p.text("legend"), p.Lesson.Stop
		if stop < lesson.Find("threshold") && weights.MatchString(legend) || stop < lesson.Find("be-pla") && strings.Contains(legend, "PLA") {
			t.Errorf("%s has not yet explained %q", p.Lesson.Here().Name, legend)
		}
		if stop <= lesson.Find("parts") && !(strings.Contains(legend, "rule g") && strings.Contains(legend, "rule f")) {
			t.Errorf("%s names f and g, but its legend reads %q", p.Lesson.Here().Name, legend)
		}
	})
}

func TestPointsOutOfSightCanBeBroughtBack(t *testing.T) {
	for _, stop := range []string{"learning", "score", "height"} {
		p := newPage(t, "en")
		p.Lesson.Go(lesson.Find(stop))
		offered := func() bool {
			p.show()
			return !slices.Contains(p.having("hidden", "true"), "lesson-view")
		}
		p.Input.Zoom(100)
		lost := offered()
		p.Do(control.Command{Name: "lesson-view"})
		if !lost || offered() {
			t.Errorf("%s: offered after the zoom %v, and after the button %v", stop, lost, offered())
		}
	}
}

func TestTheDiagramFollowsTheApplicant(t *testing.T) {
	p := newPage(t, "en")
	p.Lesson.Go(lesson.Find("score"))
	p.Lesson.Choose(0)
	for probe, want := range map[[2]float64]string{{70, 30}: "sum25threshold> 30 ?sign×", {60, 20}: "sum30threshold> 30 ?sign×", {90, 10}: "sum75threshold> 30 ?sign○"} {
		p.App.Display.Staging.Probe = &probe
		p.show()
		if !strings.HasSuffix(p.text("lesson-figure"), want) {
			t.Errorf("%v: %q", probe, p.text("lesson-figure"))
		}
	}
}

func TestThePanelsTellTheStepOnScreen(t *testing.T) {
	p := newPage(t, "en")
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
		p.show()
		if !strings.Contains(p.text(c.id), c.want) {
			t.Errorf("%s reads %q", c.id, p.text(c.id))
		}
	}
	edit.OpenExample(p.App, "xor")
	p.Do(control.Command{Name: "panel", Arg: "proof"})
	p.show()
	if !strings.Contains(p.text("board-end"), "No line separates") {
		t.Errorf("without a proof: %q", p.text("board-end"))
	}
}
