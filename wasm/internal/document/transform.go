package document

import (
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
)

// A Lift is one of the usual transforms.
type Lift struct {
	Name  string // its name in commands and texts
	terms func(dim int) []string
}

// Lifts lists the usual transforms, the simplest first.
var Lifts = []Lift{
	{Name: "circle", terms: engine.CircleTerms},
	{Name: "product", terms: engine.ProductTerms},
	{Name: "degree2", terms: func(dim int) []string { return engine.PolynomialTerms(dim, 2) }},
	{Name: "degree3", terms: func(dim int) []string { return engine.PolynomialTerms(dim, 3) }},
}

// OwnLift takes the place of a lift's name when the user types the formulas.
const OwnLift = "own"

// Formulas returns the lift's formulas for points of dim features, or nil if it adds nothing to them.
func (l Lift) Formulas(dim int) []string {
	formulas := l.terms(dim)
	if len(formulas) == dim {
		return nil
	}
	return formulas
}

// Transformed reports whether the learner sees formulas of the features.
func (d Document) Transformed() bool { return len(d.Settings.Transform) > 0 }

// Transform returns the parsed formulas, or nil if there are none.
func (d Document) Transform() *engine.Transform {
	transform, _ := engine.ParseTransform(d.Settings.Transform, d.Points.Dim()) // valid, as all settings of a document are
	return transform
}

// LiftName returns the name of the usual transform that is on, or "".
func (d Document) LiftName() string {
	for _, lift := range Lifts {
		if d.Transformed() && slices.Equal(d.Settings.Transform, lift.Formulas(d.Points.Dim())) {
			return lift.Name
		}
	}
	return ""
}

// LiftNamed returns one of [Lifts], or one without formulas.
func LiftNamed(name string) Lift {
	for _, lift := range Lifts {
		if lift.Name == name {
			return lift
		}
	}
	return Lift{terms: func(int) []string { return nil }}
}

// FormulasWith returns the user's own formulas, if any, and then those of the lift that are not among them.
func (d Document) FormulasWith(lift Lift) []string {
	terms := lift.Formulas(d.Points.Dim())
	added, _ := engine.ParseTransform(terms, d.Points.Dim())
	if added == nil || !d.Transformed() || d.LiftName() != "" {
		return terms
	}
	formulas, own := slices.Clone(d.Settings.Transform), d.Transform()
	present := map[string]bool{}
	for j := range formulas {
		present[own.Name(j)] = true
	}
	for j, term := range terms {
		if !present[added.Name(j)] {
			formulas = append(formulas, term)
		}
	}
	return formulas
}

// mostChecked bounds the characters of all formulas times the points that are tried while the user
// waits. In larger work, a missing value is found as the run is set up, and the card names it.
const mostChecked = 1_000_000

// CheckTransform returns an error unless the formulas fit the points.
func CheckTransform(formulas []string, points engine.Points) error {
	transform, err := engine.ParseTransform(formulas, points.Dim())
	if transform == nil {
		return err
	}
	err = transform.CheckSize(points.Len())
	characters := 0
	for _, formula := range formulas {
		characters += len(formula)
	}
	var values []float64
	for i, x := range points.All() {
		if err != nil || i >= mostChecked/characters {
			break
		}
		values = transform.Apply(values[:0], x)
		if !InRange(values) {
			err = transform.CheckPoint(i, x)
		}
	}
	return err
}

// keepsTransformFor reports whether the transform fits other points.
// It does not fit points with more features, as it would ignore some without a word.
func (d Document) keepsTransformFor(points engine.Points) bool {
	return points.Dim() <= d.Points.Dim() && CheckTransform(d.Settings.Transform, points) == nil
}

// checkConstants refuses formulas with e or pi if a feature has that name, as either could be meant.
func (d Document) checkConstants(formulas []string) error {
	otherSpelling := map[string]string{"e": "exp(1)", "pi": "π", "π": "pi"}
	transform, err := engine.ParseTransform(formulas, d.Points.Dim())
	for j, feature := range d.Features {
		name := strings.ToLower(feature)
		if otherSpelling[name] != "" && transform.NamesConstant(name) {
			return refusal.New("formula-constant", feature, "x"+strconv.Itoa(j+1), otherSpelling[name])
		}
	}
	return err
}
