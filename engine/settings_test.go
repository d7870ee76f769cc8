package engine

import (
	"math"
	"testing"
)

func TestCheckNamesTheInvalidSetting(t *testing.T) {
	for i, c := range []struct {
		code   string
		change func(*Settings)
	}{
		{"", func(*Settings) {}},
		{"", func(s *Settings) { s.X0, s.Limit, s.Start.Weights = 0, MaxLimit, []float64{0, 1, -MaxValue} }},
		{"order", func(s *Settings) { s.Order = "" }},
		{"zero", func(s *Settings) { s.Zero = "sometimes" }},
		{"eta", func(s *Settings) { s.Eta = 0 }},
		{"eta", func(s *Settings) { s.Eta = -1 }},
		{"eta", func(s *Settings) { s.Eta = math.NaN() }},
		{"eta", func(s *Settings) { s.Eta = math.Inf(1) }},
		{"arithmetic", func(s *Settings) { s.Arithmetic = "roman" }},
		{"x0", func(s *Settings) { s.X0 = math.NaN() }},
		{"limit", func(s *Settings) { s.Limit = -1 }},
		{"limit", func(s *Settings) { s.Limit = MaxLimit + 1 }},
		{"", func(s *Settings) { s.Passes = MaxLimit }},
		{"passes", func(s *Settings) { s.Passes = -1 }},
		{"passes", func(s *Settings) { s.Passes = MaxLimit + 1 }},
		{"patience", func(s *Settings) { s.Patience = -1 }},
		{"start", func(s *Settings) { s.Start.Weights = []float64{1, 2} }},
		{"start", func(s *Settings) { s.Start.Weights = []float64{1, 2, math.Inf(1)} }},
	} {
		s := DefaultSettings()
		c.change(&s)
		if err := s.Check(2); codeOf(err) != c.code {
			t.Errorf("case %d: got %v, want %q", i, err, c.code)
		}
	}
}

func TestZeroRulesDifferOnlyOnTheLine(t *testing.T) {
	for zero, onLine := range map[Zero]map[int]bool{
		ZeroMistake:  {1: true, -1: true},
		ZeroNegative: {1: true, -1: false},
		ZeroPositive: {1: false, -1: true},
	} {
		for y, want := range onLine {
			if zero.Wrong(0, y) != want || zero.Wrong(1e-300, y) || !zero.Wrong(-1e-300, y) {
				t.Errorf("%s misjudges the label %d", zero, y)
			}
		}
	}
}
