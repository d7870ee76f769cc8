package engine

import (
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

// Picking what the order would pick must change nothing, which shows that a cycle goes on after the last pick.
func TestPickingTheRunsOwnStepsChangesNothing(t *testing.T) {
	for seed := range uint64(36) {
		s := withDefaults(Settings{Order: []Order{Cycle, Shuffled, First}[seed%3], Repeat: seed%2 == 0, Pocket: true, Limit: 60, Seed: seed})
		p := problemOf(t, sample.Cloud{N: 15, D: 2, Noise: 0.2}.Rows(seed), s)
		want := finishRun(t, p, s)
		s.Picks = correctedRows(want)[:min(int(seed), want.Len())]
		checkSameRun(t, finishRun(t, p, s), want)
	}
}

func TestPicksComeFirst(t *testing.T) {
	for _, c := range []struct {
		name     string
		settings Settings
		want     []int
	}{
		{"the cycle goes on", Settings{Picks: []int{1}, Limit: 3}, []int{1, 3, 0}},
		{"first begins again", Settings{Picks: []int{3}, Order: First, Limit: 2}, []int{3, 0}},
		{"repeat waits", Settings{Picks: []int{3, 0, 1}, Repeat: true, Limit: 3}, []int{3, 0, 1}},
		{"at random", Settings{Picks: []int{2, 3}, Order: Random, Patience: 1, Limit: 2}, []int{2, 3}},
		{"the limit holds", Settings{Picks: []int{3, 2, 1}, Limit: 2}, []int{3, 2}},
	} {
		r := startRun(t, problemIn(t, andRows, 1, false), withDefaults(c.settings))
		// The run must not depend on the caller's slice.
		clear(c.settings.Picks)
		err := r.Extend(MaxLimit, nil)
		if err != nil || !slices.Equal(correctedRows(r), c.want) || r.End() != LimitReached {
			t.Errorf("%s: rows %v, end %d, %v", c.name, correctedRows(r), r.End(), err)
		}
	}
}

func TestPicksAreRefused(t *testing.T) {
	for _, c := range []struct {
		name     string
		settings Settings
		code     string
		args     []any
	}{
		{"negative", Settings{Picks: []int{0, -1}}, "picks", []any{MaxPicks}},
		{"too many", Settings{Picks: make([]int, MaxPicks+1)}, "picks", []any{MaxPicks}},
		{"no such row", Settings{Picks: []int{0, 3}}, "pick", []any{2, 4}},
		{"right already", Settings{Picks: []int{0, 2}}, "pick", []any{2, 3}},
		{"beyond the limit", Settings{Picks: []int{0, 1, 0}, Limit: 1}, "pick", []any{3, 1}},
		{"a tie that is right", Settings{Picks: []int{1}, Zero: ZeroNegative}, "pick", []any{1, 2}},
		{"a tie rounded away", Settings{Picks: []int{0, 1, 2}}, "pick", []any{3, 3}},
	} {
		_, err := Train(tieOnTenths, withDefaults(c.settings))
		if codeOf(err) != c.code || !slices.Equal(err.(*Error).Args, c.args) {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}
