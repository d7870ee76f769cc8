package decimal

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A Number is digits·10^exponent, of any length. It never changes.
type Number struct {
	digits   *big.Int
	exponent int
}

// New returns digits·10^exponent.
func New(digits int64, exponent int) Number { return Number{big.NewInt(digits), exponent} }

// Of returns the shortest decimal that rounds to v, which must be finite.
func Of(v float64) Number {
	// The text has the form -1.2345e+06, with at most 17 digits, so both parts parse.
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(v, 'e', -1, 64), "e")
	first, rest, _ := strings.Cut(mantissa, ".")
	digits, _ := strconv.ParseInt(first+rest, 10, 64)
	exponent, _ := strconv.Atoi(power)
	return New(digits, exponent-len(rest))
}

// Whole returns exactly v, which must be a whole number.
func Whole(v float64) Number {
	digits, _ := big.NewFloat(v).Int(nil)
	return Number{digits, 0}
}

// Plus returns a + b.
func (a Number) Plus(b Number) Number {
	exponent := min(a.exponent, b.exponent)
	return Number{new(big.Int).Add(a.Digits(exponent), b.Digits(exponent)), exponent}
}

// Times returns a·b.
func (a Number) Times(b Number) Number {
	return Number{new(big.Int).Mul(a.digits, b.digits), a.exponent + b.exponent}
}

// Exponent returns a power of ten of which a is a whole multiple.
func (a Number) Exponent() int { return a.exponent }

// Digits returns a/10^exponent, for an exponent no larger than a's. The caller must not change it.
func (a Number) Digits(exponent int) *big.Int {
	if exponent == a.exponent {
		return a.digits
	}
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(a.exponent-exponent)), nil)
	return power.Mul(power, a.digits)
}

// Over returns the float64 nearest to a/divisor.
func (a Number) Over(divisor int64) float64 {
	exponent := min(a.exponent, 0)
	// The second result only says whether the quotient was rounded.
	quotient, _ := new(big.Rat).SetFrac(a.Digits(exponent), New(divisor, 0).Digits(exponent)).Float64()
	return quotient
}

// Float returns the nearest float64, except that a number too small for one keeps its sign.
func (a Number) Float() float64 {
	// ParseFloat rounds correctly. Its only error here is overflow, for which it returns ±Inf.
	v, _ := strconv.ParseFloat(a.digits.String()+"e"+strconv.Itoa(a.exponent), 64)
	if v == 0 {
		return float64(a.digits.Sign()) * math.SmallestNonzeroFloat64
	}
	return v
}
