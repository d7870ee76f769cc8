package save

import (
	"math"
	"slices"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/document"
)

// target is the f that labelled generated points.
type target struct {
	Rule       []float64     `json:"rule,omitempty"`
	Min        [2]float64    `json:"min"`
	Max        [2]float64    `json:"max"`
	Shape      dataset.Shape `json:"shape,omitempty"`
	Separation float64       `json:"separation,omitempty"`
}

// recipe is what the generator was asked for.
type recipe struct {
	N             int           `json:"n"`
	Gap           float64       `json:"gap"`
	Noise         float64       `json:"noise"`
	ThroughOrigin bool          `json:"throughOrigin"`
	Seed          uint64        `json:"seed"`
	Shape         dataset.Shape `json:"shape,omitempty"`
	Features      int           `json:"d,omitempty"`
}

func (t target) valid(dim int) bool {
	knownShape := dataset.Recipe{N: 1, Shape: t.Shape, Features: dim}.Check() == nil
	ruleFits := dataset.Target(t).Dim() == dim && (t.Shape == dataset.Line || t.Rule == nil)
	inRange := document.InRange(slices.Concat(t.Rule, t.Min[:], t.Max[:])) && math.Abs(t.Separation) <= dataset.MaxSeparation
	hasArea := t.Min[0] < t.Max[0] && t.Min[1] < t.Max[1]
	return knownShape && ruleFits && inRange && hasArea
}

func (r recipe) valid(dim int) bool {
	return dataset.Recipe(r).Check() == nil && dataset.Recipe(r).Dim() == dim
}
