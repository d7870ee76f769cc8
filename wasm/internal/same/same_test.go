package same

import (
	"errors"
	"math"
	"slices"
	"testing"
)

type sample struct {
	number float64
	text   string
	pair   [2]int
	list   []int
	names  map[string]bool
	err    error
	inner  struct{ on bool }
}

func TestEveryKindOfFieldCounts(t *testing.T) {
	original := sample{number: math.NaN(), list: []int{1, 2}, names: map[string]bool{}, err: errors.New("a")}
	unchanged := original
	if !Value(&original, &unchanged) {
		t.Fatal("a copy differs")
	}
	for name, change := range map[string]func(*sample){
		"number":        func(s *sample) { s.number = 0 },
		"text":          func(s *sample) { s.text = "a" },
		"array":         func(s *sample) { s.pair[1] = 1 },
		"shorter slice": func(s *sample) { s.list = s.list[:1] },
		"other slice":   func(s *sample) { s.list = slices.Clone(s.list) },
		"other map":     func(s *sample) { s.names = map[string]bool{} },
		"no error":      func(s *sample) { s.err = nil },
		"other error":   func(s *sample) { s.err = errors.New("a") },
		"inner field":   func(s *sample) { s.inner.on = true },
	} {
		changed := original
		change(&changed)
		if Value(&original, &changed) {
			t.Errorf("%s: the change goes unnoticed", name)
		}
	}
}
