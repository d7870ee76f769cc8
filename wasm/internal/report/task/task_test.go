package task_test

import (
	"regexp"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/words"
)

var tags = regexp.MustCompile(`<[^>]*>`)

func TestATaskStatesItsConventions(t *testing.T) {
	type set = settings.Values
	for _, c := range []struct {
		kind problem.Kind
		set  set
		want []string
	}{
		{problem.Run, nil, []string{"Start from w = 0 and", "x0 = 1", "Exactly 0 is a mistake", "w ← w + y x."}},
		{problem.Run, set{"order": "first", "bias": "last", "eta": 0.5}, []string{"w = 0, b = 0", "w·x + b", "w ← w + 0.5 y x and b ← b + 0.5 y.", "back to point 1"}},
		{problem.Run, set{"bias": "threshold", "zero": "negative"}, []string{"θ ← θ − y.", "Exactly θ reads as ×"}},
		{problem.Run, set{"bias": "threshold", "zero": "positive", "update": "error", "fixedBias": true}, []string{"w ← w + e x, where", "1 for ○ and 0 for ×", "θ never changes"}},
		{problem.Run, set{"zero": "positive", "update": "bipolar", "repeat": true}, []string{"w ← w + e x,", "+1 for ○ and −1 for ×", "again until it is right."}},
		{problem.Run, set{"x0": 0.0, "bias": "threshold"}, []string{"Start from w = 0 and", "no bias", "Exactly 0", "w ← w + y x."}},
		{problem.Separate, set{"x0": 0.0}, []string{"through the origin", "at most 3"}},
		{problem.Bound, nil, []string{"wf = (", "x = (1, x1, x2)"}},
		{problem.Bound, set{"bias": "threshold"}, []string{"x = (x1, x2, −1)"}},
		{problem.Pocket, set{"zero": "positive"}, []string{"Exactly 0 reads as ○", "only if they make fewer"}},
	} {
		chosen, err := settings.With(engine.DefaultSettings(), c.set, 2)
		if err != nil {
			t.Fatal(err)
		}
		p, _ := problem.New(c.kind, 1, chosen)
		text := tags.ReplaceAllString(task.Text(testkit.Stage(t, "en").Words, p), "")
		for _, want := range c.want {
			if !strings.Contains(text, want) {
				t.Errorf("%s %v lacks %q: %s", c.kind, c.set, want, text)
			}
		}
		for _, language := range []string{"zh-Hans", "zh-Hant"} {
			catalog := testkit.Stage(t, language).Words
			if text := task.Title(catalog, c.kind) + task.Text(catalog, p); strings.Contains(text, words.Missing) {
				t.Errorf("%s: %s", language, text)
			}
		}
	}
}
