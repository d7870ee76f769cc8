package engine

import (
	"math"
	"testing"
)

func TestJudge(t *testing.T) {
	// w_2 = (0, 0.6, −0.2) scores the third point at 0.06 − 0.06.
	rows := [][]float64{{0.4, 0, +1}, {-0.2, 0.2, -1}, {0.1, 0.3, +1}}
	for _, c := range []struct {
		name        string
		settings    Settings
		step, point int
		want        Judgement
	}{
		{"a × point on its side", Settings{Arithmetic: Exact}, 2, 1, Judgement{Score: -0.16, Margin: 0.16}},
		{"a × point on the wrong side", Settings{Arithmetic: Exact}, 1, 1, Judgement{Score: 0.92, Margin: -0.92, Wrong: true}},
		{"an exact tie", Settings{Arithmetic: Exact}, 2, 2, Judgement{Wrong: true}},
		{"a tie but for rounding", Settings{}, 2, 2, Judgement{Score: 0x1p-56, Margin: 0x1p-56, Noise: true}},
		{"a × tie that reads as −1", Settings{Zero: ZeroNegative}, 0, 1, Judgement{}},
		{"a × tie that reads as +1", Settings{Zero: ZeroPositive}, 0, 1, Judgement{Wrong: true}},
	} {
		r := runOn(t, rows, withDefaults(c.settings))
		got := r.Judge(c.step, c.point)
		if got != c.want || math.Signbit(got.Score) != math.Signbit(c.want.Score) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
		for step := range r.Steps(c.step, c.step) {
			if step.Judge(c.point) != got {
				t.Errorf("%s: the step says %+v, and the run %+v", c.name, step.Judge(c.point), got)
			}
		}
	}
}
