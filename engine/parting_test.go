package engine

import "testing"

func TestFindParting(t *testing.T) {
	atTheTie := &Parting{T: 2, Point: 2, FloatScore: 0x1p-56}
	for _, c := range []struct {
		name     string
		rows     [][]float64
		settings Settings
		want     *Parting
		code     string
	}{
		{name: "another correction", rows: tieOnTenths, want: atTheTie},
		{name: "another end", rows: tieOnTenths, settings: Settings{Limit: 2}, want: atTheTie},
		{name: "a limit before the tie", rows: tieOnTenths, settings: Settings{Limit: 1}},
		{name: "a pick that only exact allows", rows: tieOnTenths, settings: Settings{Picks: []int{0, 1, 2}}, want: atTheTie},
		{name: "a pick that neither allows", rows: tieOnTenths, settings: Settings{Picks: []int{0, 0}}, code: "pick"},
		{name: "whole numbers", rows: andRows},
		{name: "η in tenths", rows: andRows, settings: Settings{Eta: 0.1, Zero: ZeroPositive}, want: &Parting{T: 8, Point: 2, FloatScore: -0x1p-55}},
		{name: "no exact run", rows: tieOnTenths, settings: Settings{Standardize: true}},
		{name: "an overflow in both", rows: [][]float64{{1e10, 1}}, settings: Settings{Eta: 1e99}},
	} {
		s := withDefaults(c.settings)
		got, err := FindParting(problemOf(t, c.rows, s), s, true, nil)
		if (got == nil) != (c.want == nil) || got != nil && *got != *c.want || codeOf(err) != c.code {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
}

func TestFindPartingHasBoundedWork(t *testing.T) {
	s := DefaultSettings()
	p := problemOf(t, xorRows, s)
	last := 0.0
	got, err := FindParting(p, s, true, func(done float64) bool {
		last = done
		return true
	})
	if got != nil || err != nil || last != 1 {
		t.Errorf("got %v, %v after a share of %v", got, err, last)
	}
	_, err = FindParting(p, s, true, func(float64) bool { return false })
	if err != ErrCanceled {
		t.Errorf("canceled: got %v", err)
	}
}

// These are the answers of a plain program, which adds η·y·x at every correction.
func TestFloatRoundsEtaAsAProgramDoes(t *testing.T) {
	nandRows := [][]float64{{0, 0, 1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
	for _, c := range []struct {
		rows [][]float64
		zero Zero
		want []float64
	}{
		{andRows, ZeroPositive, []float64{-0.20000000000000004, 0.2, 0.1}},
		{nandRows, ZeroNegative, []float64{0.20000000000000004, -0.2, -0.1}},
	} {
		r := runOn(t, c.rows, withDefaults(Settings{Eta: 0.1, Zero: c.zero, Arithmetic: Float}))
		if r.Len() != 8 || r.End() != Halted || !sameBits(r.Weights(8), c.want) {
			t.Errorf("ties read as %s: %d corrections to %v, want 8 to %v", c.zero, r.Len(), r.Weights(r.Len()), c.want)
		}
	}
}
