package engine

import (
	"testing"

	"plaviz/engine/internal/sample"
)

func BenchmarkRun(b *testing.B) {
	for _, c := range []struct {
		name     string
		rows     [][]float64
		settings Settings
	}{
		{"xor", xorRows, Settings{Limit: 500_000}},
		{"small", sample.Cloud{N: 30, D: 2, Grid: 10, Noise: 0.1}.Rows(1), Settings{Pocket: true, Limit: 100_000}},
		{"plane", sample.Cloud{N: 100_000, D: 2, Grid: 1e6}.Rows(1), Settings{}},
		{"random", sample.Cloud{N: 20_000, D: 2, Grid: 1e6}.Rows(1), Settings{Order: Random}},
		{"wide", sample.Cloud{N: 200, D: 60, Grid: 1e4, Noise: 0.1}.Rows(1), Settings{Limit: 100_000}},
		{"sparse", sample.Cloud{N: 2000, D: 200, Grid: 1e4, Noise: 0.1, Sparse: true}.Rows(1), Settings{Limit: 50_000}},
		{"pocket", sample.Cloud{N: 10_000, D: 2, Grid: 1e6, Noise: 0.1}.Rows(1), Settings{Pocket: true, Limit: 10_000}},
		{"pocket4", sample.Cloud{N: 500, D: 4, Grid: 1e6, Noise: 0.1}.Rows(1), Settings{Pocket: true, Order: Random, Limit: 10_000}},
	} {
		s := withDefaults(c.settings)
		p := problemOf(b, c.rows, s)
		for _, arithmetic := range []Arithmetic{Float, Exact} {
			s.Arithmetic = arithmetic
			b.Run(c.name+"/"+string(arithmetic), func(b *testing.B) {
				for b.Loop() {
					finishRun(b, p, s)
				}
			})
		}
	}
}

func BenchmarkReplay(b *testing.B) {
	for _, arithmetic := range []Arithmetic{Float, Exact} {
		s := withDefaults(Settings{Arithmetic: arithmetic, Limit: 100_000})
		r := runOn(b, sample.Cloud{N: 100_000, D: 2, Grid: 1e6, Noise: 0.1}.Rows(1), s)
		b.Run("walk/"+string(arithmetic), func(b *testing.B) {
			for b.Loop() {
				for range r.Walk(0, r.Len()) {
				}
			}
		})
		b.Run("margins/"+string(arithmetic), func(b *testing.B) {
			var margins []float64
			for b.Loop() {
				margins = r.Margins(margins[:0], r.Len())
			}
		})
	}
}

// BenchmarkLateStep asks about the step that is farthest from what the longest run has stored.
func BenchmarkLateStep(b *testing.B) {
	s := withDefaults(Settings{Order: Shuffled, Limit: MaxLimit, Average: true})
	r := runOn(b, sample.Cloud{N: 1000, D: 2, Grid: 10, Noise: 0.1}.Rows(1), s)
	const t = MaxLimit - 641
	for name, ask := range map[string]func(){
		"pass":    func() { r.Pass(t) },
		"alphas":  func() { r.Alphas(t) },
		"average": func() { r.Average(t) },
		"100 visits": func() {
			for range r.Visits(r.VisitCount(t), 100) {
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ask()
			}
		})
	}
}
