// Package formula reads, evaluates and writes formulas in the features x1 … xd.
// A formula becomes a tree of arithmetic, and is never run as code.
//
// Start with [Parse]. [Formula.Decimal] evaluates its result, and [Formula.String] writes it.
package formula

import (
	"math"

	"plaviz/engine/internal/decimal"
)

type operation int

const (
	constant operation = iota
	feature
	add
	subtract
	multiply
	divide
	power
	negate
	call
)

// A Formula is one operation with its operands. It never changes.
type Formula struct {
	operation   operation
	number      float64               // value of a constant
	index       int                   // index of a feature, counted from 0
	name        string                // name of the function of a call, or of a constant as it was typed
	function    func(float64) float64 // function of a call
	left, right *Formula              // operands; a negation and a call have only the left one
}

var functions = map[string]func(float64) float64{
	"abs":  math.Abs,
	"sqrt": math.Sqrt,
	"exp":  math.Exp,
	"log":  logarithm,
	"sin":  math.Sin,
	"cos":  math.Cos,
	"tanh": math.Tanh,
}

// constants are the numbers that have a name.
var constants = map[string]float64{"pi": math.Pi, "π": math.Pi, "e": math.E}

// logarithm has no value at 0, where math.Log gives −∞.
func logarithm(v float64) float64 {
	if v == 0 {
		return math.NaN()
	}
	return math.Log(v)
}

// IsFeature reports whether the formula is just feature j, counted from 0.
func (f *Formula) IsFeature(j int) bool { return f.operation == feature && f.index == j }

// Names reports whether the formula has a constant that was typed as name, which is in lower case.
func (f *Formula) Names(name string) bool {
	if f == nil {
		return false
	}
	if f.operation == constant {
		return name != "" && f.name == name
	}
	return f.left.Names(name) || f.right.Names(name)
}

// Float returns the value at x in float64, or NaN if there is none.
func (f *Formula) Float(x []float64) float64 {
	switch f.operation {
	case constant:
		return f.number
	case feature:
		return x[f.index]
	case negate, call:
		return f.apply(f.left.Float(x), 0)
	case power:
		if f.isSmallPower() {
			base, product := f.left.Float(x), 1.0
			for range int(f.right.number) {
				product *= base
			}
			return product
		}
	}
	return f.apply(f.left.Float(x), f.right.Float(x))
}

// isSmallPower reports whether the formula is a power that is quicker to multiply out, as those of a polynomial are.
func (f *Formula) isSmallPower() bool {
	const largest = 30
	if f.operation != power || f.right.operation != constant {
		return false
	}
	exponent := f.right.number
	return 1 <= exponent && exponent <= largest && exponent == math.Trunc(exponent)
}

// Cost returns about how long Float takes, counted in additions.
func (f *Formula) Cost() int {
	const visit, slowVisit = 6, 30 // the calls that visit an operation take longer than an addition
	switch {
	case f == nil:
		return 0
	case f.isSmallPower():
		return visit + f.left.Cost()
	case f.operation == call || f.operation == power:
		return slowVisit + f.left.Cost() + f.right.Cost()
	}
	return visit + f.left.Cost() + f.right.Cost()
}

// apply carries out the operation on the values of its operands. b is ignored if there is only one.
func (f *Formula) apply(a, b float64) float64 {
	switch f.operation {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	case negate:
		return -a
	case call:
		return f.function(a)
	case divide:
		if b == 0 {
			return math.NaN()
		}
		return a / b
	}
	return raise(a, b)
}

// raise returns base^exponent, or NaN if it has no value. The learner's features come from it, so its bits must stay as they are.
func raise(base, exponent float64) float64 {
	switch {
	case exponent == 2: // The usual powers are many times faster this way.
		return base * base
	case exponent == 3:
		return base * base * base
	case math.IsNaN(base) || math.IsNaN(exponent) || base == 0 && exponent < 0:
		return math.NaN()
	}
	return math.Pow(base, exponent)
}

// Decimal is [Formula.Float] with the result that a calculation by hand gives, wherever that
// is a short decimal: 0.1² is 0.01 and not 0.010000000000000002. An exact run depends on it.
func (f *Formula) Decimal(x []float64) float64 { return f.evaluate(x).value }

// A number is a value with the decimal places that write it exactly.
type number struct {
	value  float64
	places int
}

const (
	// endless stands for the places of a value that is no short decimal.
	endless = decimal.MaxPlaces + 1
	// maxUnits is how large a number may be, in units of its last place, for the
	// rounding errors of one operation to stay far below half such a unit.
	maxUnits = 1e14
)

// written returns v with the places of its shortest decimal.
func written(v float64) number {
	var grid decimal.Grid
	if !grid.Include(v) {
		return number{value: v, places: endless}
	}
	return number{value: v, places: grid.Places}
}

// rounded returns v to so many places, which are known to hold the true result. No operand is larger than size.
func rounded(v float64, places int, size float64) number {
	scale := math.Pow10(places)
	if places >= endless || !(max(size, math.Abs(v))*scale < maxUnits) {
		return number{value: v, places: endless}
	}
	return number{value: math.Round(v*scale) / scale, places: places}
}

// evaluate returns the value at x. Where the places of the true result follow from those
// of the operands, it rounds to them, which removes the error of float64.
func (f *Formula) evaluate(x []float64) number {
	if f.left == nil {
		return written(f.Float(x))
	}
	a := f.left.evaluate(x)
	if f.right == nil {
		return written(f.apply(a.value, 0))
	}
	b := f.right.evaluate(x)
	v := f.apply(a.value, b.value)
	switch {
	case f.operation == add || f.operation == subtract:
		return rounded(v, max(a.places, b.places), max(math.Abs(a.value), math.Abs(b.value)))
	case f.operation == multiply:
		return rounded(v, a.places+b.places, 0)
	case f.operation == divide:
		return quotient(v, a, b)
	case b.places == 0 && 0 < b.value && b.value < endless: // a power with a small whole exponent
		return rounded(v, a.places*int(b.value), 0)
	}
	return written(v)
}

// quotient returns v = a/b as a short decimal if one, multiplied by b, gives exactly a.
func quotient(v float64, a, b number) number {
	const maxAddedPlaces = 6
	for places := a.places; places <= a.places+maxAddedPlaces; places++ {
		q := rounded(v, places, 0)
		back := rounded(q.value*b.value, q.places+b.places, 0)
		if back.places < endless && back.value == a.value {
			return q
		}
	}
	return number{value: v, places: endless}
}
