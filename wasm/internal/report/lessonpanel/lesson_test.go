package lessonpanel_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestNothingGivesAPredictionAway(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans", "zh-Hant"} {
		p := pagetest.New(t, language)
		questions := 0
		p.Walk(func() {
			key, _, _ := p.Lesson.Task()
			if p.Lesson.Solved != (p.Text("lesson-feedback") != "") {
				t.Errorf("%s: solved %v, but the feedback reads %q", key, p.Lesson.Solved, p.Text("lesson-feedback"))
			}
			if !slices.Contains(p.Having("hidden", "true"), "lesson-view") {
				t.Errorf("%s has a point out of sight", key)
			}
			if !p.Lesson.Asking() {
				return
			}
			questions++
			figure, hidden := p.Content["lesson-figure"], p.Having("hidden", "true")
			if strings.Contains(figure, "chart") || strings.Contains(figure, "data-kind") || !slices.Contains(hidden, "side") {
				t.Errorf("%s shows %q", key, figure)
			}
			if p.App.Display.Staging.Veil != display.Held && (!strings.HasSuffix(p.Text("position"), "?") || pagetest.Numbers(p.Text("announcer")) != nil) {
				t.Errorf("%s: position %q, announced %q", key, p.Text("position"), p.Text("announcer"))
			}
		})
		if questions < 15 {
			t.Errorf("%d questions", questions)
		}
	}
}

func TestTheLegendSpeaksAsTheLessonDoes(t *testing.T) {
	p := pagetest.New(t, "en")
	weights := regexp.MustCompile(`\bwf?\b`)
	p.Walk(func() {
		legend, stop := p.Text("legend"), p.Lesson.Stop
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
		p := pagetest.New(t, "en")
		p.Lesson.Go(lesson.Find(stop))
		offered := func() bool {
			p.Show()
			return !slices.Contains(p.Having("hidden", "true"), "lesson-view")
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
	p := pagetest.New(t, "en")
	p.Lesson.Go(lesson.Find("score"))
	p.Lesson.Choose(0)
	for probe, want := range map[[2]float64]string{{70, 30}: "sum25threshold> 30 ?sign×", {60, 20}: "sum30threshold> 30 ?sign×", {90, 10}: "sum75threshold> 30 ?sign○"} {
		p.App.Display.Staging.Probe = &probe
		p.Show()
		if !strings.HasSuffix(p.Text("lesson-figure"), want) {
			t.Errorf("%v: %q", probe, p.Text("lesson-figure"))
		}
	}
}
