package practicepanel

import (
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/engine/tutor/mark"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/words"
)

// Sums with their values put in, and without their results. Packages steps and task have the names and the order of things.

func (p panel) label(y int) string { return task.Label(p.settings, y) }

// verdict returns the answer to "mistake?", or the output, for a point of the class y.
func (p panel) verdict(y int, mistake bool) string {
	switch hasOutputs := p.settings.Update.HasOutputs(); {
	case hasOutputs && mistake:
		return p.label(-y)
	case hasOutputs:
		return p.label(y)
	case mistake:
		return p.Say("steps.yes")
	}
	return p.Say("steps.no")
}

// place returns the coordinates of point i as the learner sees them.
func (p panel) place(i int) string { return vector(p.exercise.Points.X[i][1:]) }

func vector(v []float64) string { return sheet.Vector(v, len(v)) }

// weights returns those of the table's columns in brackets.
func (p panel) weights(w []float64) string { return vector(p.exercise.Written(w)) }

// equation writes all weights with their names.
func (p panel) equation(w []float64) words.HTML { return words.HTML(task.Weights(p.settings, w)) }

func (p panel) weightName(j int) string { return p.Heading(p.exercise.Notation().WeightHeading(j)) }

func (p panel) plainWeightName(j int) string {
	heading := p.exercise.Notation().WeightHeading(j)
	if heading.Key != "" {
		return p.Words.Plain(heading.Key)
	}
	return heading.Formula + heading.Index
}

// pointList lists points by their numbers.
func (p panel) pointList(points []int) string {
	var numbers []string
	for _, i := range points {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return strings.Join(numbers, p.Words.Plain("set.separator"))
}

// factor writes a number that follows an operator.
func factor(v float64) string {
	if v < 0 {
		return "(" + words.Short(v) + ")"
	}
	return words.Short(v)
}

// scoreSum writes the score of x, or the sum that must reach the threshold.
func (p panel) scoreSum(w, x []float64) string {
	if p.settings.Bias == engine.Threshold {
		return products(w[1:], x[1:])
	}
	return p.dot(w, x)
}

// dot writes w·x in the order of the notation. A threshold goes with x0 = −1.
func (p panel) dot(w, x []float64) string {
	return products(task.Listed(p.settings, w), task.Listed(p.settings, x))
}

func products(w, x []float64) string {
	var terms []string
	for j := range w {
		terms = append(terms, factor(w[j])+"·"+factor(x[j]))
	}
	return strings.Join(terms, " + ")
}

// squares writes ‖v‖² in the order of the notation.
func (p panel) squares(v []float64) string {
	var terms []string
	for _, value := range task.Listed(p.settings, v) {
		terms = append(terms, factor(value)+"²")
	}
	return strings.Join(terms, " + ")
}

// weightSum writes what weight j becomes in a correction, with its name.
func (p panel) weightSum(v mark.Visit, j int) string {
	s := p.settings
	var factors []string
	if s.Eta != 1 {
		factors = append(factors, factor(s.Eta))
	}
	if s.Update.HasOutputs() {
		factors = append(factors, "("+words.Short(float64(s.Target(v.Y)))+" − "+factor(float64(s.Target(-v.Y)))+")")
	} else {
		factors = append(factors, factor(float64(v.Y)))
	}
	before, operator := v.Before[j], " + "
	switch isThreshold := j == 0 && s.Bias == engine.Threshold; {
	case !isThreshold:
		factors = append(factors, factor(v.X[j]))
	case math.Abs(s.X0) != 1: // the threshold is −w0·x0, so it moves by −η·y·x0²
		factors = append(factors, factor(s.X0)+"²")
		fallthrough
	default:
		before, operator = s.WrittenBias(before), " − "
	}
	return p.weightName(j) + " = " + words.Short(before) + operator + strings.Join(factors, "·")
}

// rho writes ρ as a fraction, unless it is a short decimal.
func (p panel) rho() string {
	bound := p.exercise.Bound()
	nearest, rho := bound.Nearest()
	if math.Abs(100*rho-math.Round(100*rho)) < 1e-9 {
		return words.Short(rho)
	}
	above, below := bound.Margin(nearest), engine.Norm(bound.WF)
	common, rest := above, math.Round(below)
	for rest != 0 {
		common, rest = rest, math.Mod(common, rest)
	}
	return words.Short(above/common) + "/" + words.Short(below/common)
}
