package engine

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"plaviz/engine/internal/formula"
	"plaviz/engine/internal/work"
)

const (
	// MaxFormulas is the most formulas in a transform.
	MaxFormulas = 300
	// maxFormulaLength is the most characters in a formula.
	maxFormulaLength = 200
	// maxTransformed is the most values that a transform may make of one set of points.
	maxTransformed = 20_000_000
)

// A Transform is the map Φ from a point's features to those that the learner sees. It
// never changes. The nil Transform leaves the features as they are.
type Transform struct {
	texts    []string // the formulas as they were given
	formulas []*formula.Formula
	dim      int // number of features that the formulas take
	cost     int // estimated work for one point
}

// lastParsed spares parsing the same formulas at every check of some settings, which takes long if they are many.
var lastParsed atomic.Pointer[Transform]

// ParseTransform reads formulas in x1 … xd, where d is dim. They have numbers, pi and e, + − * / ^, brackets,
// and abs, sqrt, exp, log, sin, cos and tanh. A fault is an [Error]. No formulas give nil.
func ParseTransform(formulas []string, dim int) (*Transform, error) {
	if len(formulas) == 0 {
		return nil, nil
	}
	if len(formulas) > MaxFormulas {
		return nil, refuse("formulas", "a transform has at most %v formulas", MaxFormulas)
	}
	if last := lastParsed.Load(); last != nil && last.dim == dim && slices.Equal(last.texts, formulas) {
		return last, nil
	}
	t := &Transform{texts: slices.Clone(formulas), dim: dim}
	for k, text := range formulas {
		if utf8.RuneCountInString(text) > maxFormulaLength {
			return nil, refuse("formula-length", "formula %v has more than %v characters", k+1, maxFormulaLength)
		}
		f, fault := formula.Parse(text, dim)
		if fault != nil {
			return nil, refuseFormula(strings.TrimRight(text, " "), fault, k+1, dim)
		}
		t.formulas = append(t.formulas, f)
		t.cost += 16 * len(text)
	}
	lastParsed.Store(t)
	return t, nil
}

// refuseFormula words the fault in the formula of this number, counted from 1.
func refuseFormula(text string, fault *formula.Fault, number, dim int) error {
	const where = "formula %v, %q, character %v: "
	switch fault.Kind {
	case formula.Unfinished:
		return refuse("formula-unfinished", where+"a value is missing", number, text, fault.Position)
	case formula.Unclosed:
		return refuse("formula-unclosed", where+"this is never closed", number, text, fault.Position)
	case formula.UnknownName:
		return refuse("formula-name", where+"%v is no feature or function", number, text, fault.Position, fault.Text)
	case formula.NoFeature:
		return refuse("formula-feature", where+"there is no %v, as the features end at x%v", number, text, fault.Position, fault.Text, dim)
	case formula.NeedsBrackets:
		return refuse("formula-brackets", where+"brackets must show what belongs together", number, text, fault.Position)
	}
	return refuse("formula-unexpected", where+"%v cannot stand here", number, text, fault.Position, fault.Text)
}

// Name returns formula j, counted from 0, as a book would write it, such as x₁²+x₂².
func (t *Transform) Name(j int) string { return t.formulas[j].String() }

// Factor is [Transform.Name] with the brackets that it needs after a weight.
func (t *Transform) Factor(j int) string { return t.formulas[j].Factor() }

// NamesConstant reports whether a formula has the constant of that name: "pi", "π" or "e".
func (t *Transform) NamesConstant(name string) bool {
	return t != nil && slices.ContainsFunc(t.formulas, func(f *formula.Formula) bool { return f.Names(name) })
}

// OnlyAdds reports whether the transform begins with x1 … xd themselves.
func (t *Transform) OnlyAdds() bool {
	if t == nil {
		return true
	}
	for j := range t.dim {
		if j == len(t.formulas) || !t.formulas[j].IsFeature(j) {
			return false
		}
	}
	return true
}

// Apply appends Φ(x) to dst, with NaN where a formula has no value. A polynomial in short
// decimals gets the value that a calculation by hand gives, so that a run on it can be exact.
func (t *Transform) Apply(dst, x []float64) []float64 {
	if t == nil {
		return append(dst, x...)
	}
	for _, f := range t.formulas {
		dst = append(dst, f.Decimal(x))
	}
	return dst
}

// ApplyFloat is [Transform.Apply] in plain float64, which is several times faster and good enough for a picture.
func (t *Transform) ApplyFloat(dst, x []float64) []float64 {
	if t == nil {
		return append(dst, x...)
	}
	for _, f := range t.formulas {
		dst = append(dst, f.Float(x))
	}
	return dst
}

// FloatCost returns about how long [Transform.ApplyFloat] takes for one point, counted in additions.
func (t *Transform) FloatCost() int {
	cost := 0
	for _, f := range t.formulas {
		cost += f.Cost()
	}
	return cost
}

// CheckSize returns an [Error] if n points would give too many values.
func (t *Transform) CheckSize(n int) error {
	if t != nil && n > maxTransformed/len(t.formulas) {
		return refuse("transform-size", "%v formulas on %v points are more than %v values", len(t.formulas), n, maxTransformed)
	}
	return nil
}

// CheckPoint returns an [Error] if a formula has no value at x, which is point i, counted from 0.
func (t *Transform) CheckPoint(i int, x []float64) error {
	if t == nil {
		return nil
	}
	return t.checkValues(i, t.Apply(nil, x))
}

func (t *Transform) checkValues(i int, values []float64) error {
	if allInRange(values) {
		return nil
	}
	j := slices.IndexFunc(values, func(v float64) bool { return !allInRange([]float64{v}) })
	return refuse("transform-value", "at point %v, %v is not a number between −1e100 and 1e100", i+1, t.Name(j))
}

// Points returns Φ of every point, with the same labels.
func (t *Transform) Points(points Points, progress Progress) (Points, error) {
	if t == nil {
		return points, nil
	}
	if points.Dim() != t.dim {
		return Points{}, refuseShape()
	}
	if err := t.CheckSize(points.Len()); err != nil {
		return Points{}, err
	}
	width := len(t.formulas)
	values := make([]float64, 0, points.Len()*width)
	meter := work.NewMeter(progress)
	for i, x := range points.All() {
		meter.Done = float64(i) / float64(points.Len())
		if !meter.Spend(t.cost) {
			return Points{}, ErrCanceled
		}
		values = t.Apply(values, x)
		if err := t.checkValues(i, values[i*width:]); err != nil {
			return Points{}, err
		}
	}
	return densePoints(width, values, points.y), nil
}
