package save

import (
	"math"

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
	drawable := dataset.Recipe{N: 1, Shape: t.Shape, Features: dim}.Check() == nil
	return drawable && dataset.Target(t).Dim() == dim && (t.Shape == dataset.Line || t.Rule == nil) &&
		document.InRange(t.Rule) && math.Abs(t.Separation) <= dataset.MaxSeparation &&
		document.InRange(t.Min[:]) && document.InRange(t.Max[:]) && t.Min[0] < t.Max[0] && t.Min[1] < t.Max[1]
}

func (r recipe) valid(dim int) bool {
	return dataset.Recipe(r).Check() == nil && dataset.Recipe(r).Dim() == dim
}
