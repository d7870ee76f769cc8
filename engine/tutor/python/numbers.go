package python

import (
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

// A rounding says how a program follows an exact run: it rounds each weight and score to the decimal places that it
// has by hand, which removes the error of floats. The zero value rounds nothing. That suits whole numbers, and a
// rounded run, whose program adds the same floats in the same order as the engine.
type rounding struct {
	weightPlaces, scorePlaces int
	tooFine                   bool // whether a score may have more digits than a float holds
}

func chooseRounding(run *engine.Run, s engine.Settings, progress engine.Progress) (rounding, error) {
	if !run.Exact() {
		return rounding{}, nil
	}
	problem, start := run.Problem(), run.Weights(0)
	var inputs, eta, weights decimal.Grid
	radius := 0.0 // R, the length of the longest x
	meter := work.NewMeter(progress)
	for i := range problem.Len() {
		yx := problem.YX(i)
		inputs.Include(yx...)
		radius = max(radius, engine.Norm(yx))
		if !meter.Spend(16 * len(yx)) {
			return rounding{}, engine.ErrCanceled
		}
	}
	eta.Include(s.Eta)
	weights.Include(start...)
	r := rounding{weightPlaces: max(weights.Places, eta.Places+inputs.Places)}
	r.scorePlaces = r.weightPlaces + inputs.Places

	// As in the convergence proof, a correction adds at most η²R² to ‖w‖². A fixed bias may add 2η·|w0·x0| more.
	growth := s.Rate() * (s.Rate()*radius*radius + 2*math.Abs(start[0]*s.X0))
	longestW := engine.Norm(start) + math.Sqrt(float64(run.Limit())*growth)
	scoreError := float64(len(start)+4) * vector.Epsilon * longestW * max(radius, 1)
	r.tooFine = r.scorePlaces > 0 && scoreError >= math.Pow10(-r.scorePlaces)/2
	return r, nil
}

// weight writes a starting weight. It is a float unless the run is exact in whole numbers, as Python's integers are.
func (p *writer) weight(v float64) string {
	text := literal(v)
	if p.run.Exact() && p.rounding.scorePlaces == 0 || strings.ContainsAny(text, ".e") {
		return text
	}
	return text + ".0"
}

// literal writes the shortest decimal that Python reads as v.
func literal(v float64) string {
	switch size := math.Abs(v); {
	case size == 0:
		return "0"
	case 1e-5 <= size && size < 1e16:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strconv.FormatFloat(v, 'e', -1, 64)
}

// each returns what write makes of each value.
func each[T any](values []T, write func(T) string) []string {
	texts := make([]string, len(values))
	for j, v := range values {
		texts[j] = write(v)
	}
	return texts
}
