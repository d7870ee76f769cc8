package formula

import (
	"math"
	"strconv"
	"strings"
)

// A binding says how tightly an operation holds its operands.
type binding int

const (
	asSum binding = iota
	asProduct
	asSigned
	asPower
	asOperand
)

func (f *Formula) binding() binding {
	switch f.operation {
	case add, subtract:
		return asSum
	case multiply, divide:
		return asProduct
	case negate:
		return asSigned
	case power:
		return asPower
	}
	return asOperand
}

// String writes the formula as a book would, such as x₁²+x₂². [Parse] reads it back.
func (f *Formula) String() string {
	switch f.operation {
	case constant:
		if f.name != "" {
			return strings.Replace(f.name, "pi", "π", 1)
		}
		return strconv.FormatFloat(f.number, 'g', -1, 64)
	case feature:
		return "x" + inDigits(subscripts, f.index+1)
	case add:
		return f.left.within(asSum) + "+" + f.right.within(asProduct)
	case subtract:
		return f.left.within(asSum) + "−" + f.right.within(asProduct)
	case multiply:
		return writeProduct(f.left.within(asProduct), f.right.within(asPower))
	case divide:
		return f.left.within(asProduct) + "/" + f.right.within(asPower)
	case negate:
		return "−" + f.left.within(asPower)
	case power:
		return f.left.within(asOperand) + f.right.asExponent()
	}
	argument := f.left.String()
	if f.name == "abs" && !strings.Contains(argument, "|") {
		return "|" + argument + "|"
	}
	return f.name + "(" + argument + ")"
}

// Factor is [Formula.String] with the brackets that it needs after a weight.
func (f *Formula) Factor() string {
	text := f.String()
	if f.binding() == asSum || strings.HasPrefix(text, "−") || isDigit(rune(text[0])) {
		return "(" + text + ")"
	}
	return text
}

// within writes the formula as an operand, in brackets if it binds less tightly than least.
func (f *Formula) within(least binding) string {
	if f.binding() < least {
		return "(" + f.String() + ")"
	}
	return f.String()
}

// writeProduct leaves out the sign before a feature, unless that would join it to a divisor, an exponent or e.
func writeProduct(left, right string) string {
	endsInE := strings.HasSuffix(strings.TrimRight(left, superscripts), "e")
	if strings.HasPrefix(right, "x") && !strings.ContainsAny(left, "/^") && !endsInE {
		return left + right
	}
	return left + "·" + right
}

func (f *Formula) asExponent() string {
	if f.operation == constant && f.number == math.Trunc(f.number) && f.number < 100 {
		return inDigits(superscripts, int(f.number))
	}
	return "^" + f.within(asOperand)
}

// inDigits writes n with a row of ten digits, such as the subscripts.
func inDigits(digits string, n int) string {
	row := []rune(digits)
	return strings.Map(func(r rune) rune { return row[r-'0'] }, strconv.Itoa(n))
}
