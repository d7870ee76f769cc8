package words

import (
	"math"
	"strconv"
	"strings"
)

// Count writes a whole number with its thousands apart.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return Signed(digits)
}

// Signed gives a written number the true minus sign.
func Signed(number string) string { return strings.ReplaceAll(number, "-", "−") }

// Number writes v to three significant digits, or whole from 100 up. NaN is a dash.
func Number(v float64) string { return Digits(v, 3) }

// Digits writes v to the given significant digits, or whole if it has more.
func Digits(v float64, digits int) string {
	size := math.Abs(v)
	whole := v == math.Trunc(v) || size >= math.Pow10(digits-1)
	switch {
	case math.IsNaN(v):
		return "–"
	case math.IsInf(v, +1):
		return "∞"
	case math.IsInf(v, -1):
		return "−∞"
	case whole && size < 1e15:
		return Count(int(math.Round(pastHalf(v, 0))))
	case size < 1e-4 || size >= 1e15:
		return Scientific(v, digits)
	}
	// Rounding can carry into the next power of ten: 9.996 is 10.0.
	_, power, _ := strings.Cut(scientific(v, digits), "e")
	exponent, _ := strconv.Atoi(power)
	return Fixed(v, digits-1-exponent)
}

// Scientific writes v, which is not 0, to the given significant digits and with a power of ten.
func Scientific(v float64, digits int) string {
	return Signed(strings.Replace(scientific(v, digits), "e+", "e", 1))
}

func scientific(v float64, digits int) string {
	decimals := digits - 1 - int(math.Floor(math.Log10(math.Abs(v))))
	return strconv.FormatFloat(pastHalf(v, decimals), 'e', digits-1, 64)
}

// pastHalf moves v slightly away from 0, so that at the given decimals a half is rounded up in size, as by hand.
// Otherwise 13.25 would be rounded to the even 13.2, and 1.005, which float64 holds as a little less, to 1.00.
func pastHalf(v float64, decimals int) float64 {
	nudge := min(1e-13*math.Abs(v), math.Pow10(-decimals-3))
	return v + math.Copysign(nudge, v)
}

// Fixed writes v with the given decimals, and never as −0. NaN is a dash.
func Fixed(v float64, decimals int) string {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return Number(v)
	}
	text := strconv.FormatFloat(pastHalf(v, decimals), 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return Signed(text)
}

// Exact writes the shortest decimal that reads back as v, as one would type it.
func Exact(v float64) string {
	size := math.Abs(v)
	if size != 0 && (size < 1e-6 || size >= 1e15) {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v+0, 'f', -1, 64)
}

// Tick writes a multiple of step with no more digits than the step needs.
func Tick(v, step float64) string {
	exponent := int(math.Floor(math.Log10(step) + 1e-9))
	switch {
	case v == 0:
		return "0"
	case exponent < -6 || exponent > 8 || math.Abs(v) >= 1e15:
		return Digits(v, max(1, int(math.Floor(math.Log10(math.Abs(v))+1e-9))-exponent+1))
	case exponent >= 0:
		return Count(int(math.Round(v)))
	}
	return strings.TrimSuffix(strings.TrimRight(Fixed(v, -exponent), "0"), ".")
}

// Degrees writes an angle given in radians. NaN is a dash.
func Degrees(radians float64) string {
	if math.IsNaN(radians) {
		return Number(radians)
	}
	degrees := radians * 180 / math.Pi
	if degrees < 1e-9 {
		return "0°"
	}
	if degrees < 1 {
		return Digits(degrees, 2) + "°"
	}
	return Fixed(degrees, 1) + "°"
}

// Percent writes a share. NaN is a dash.
func Percent(share float64) string {
	if math.IsNaN(share) {
		return Number(share)
	}
	percent := 100 * share
	whole := math.Round(percent)
	if whole/100 == share {
		percent = whole // 100 · 0.07 is not quite 7
	}
	return Number(percent) + "%"
}

// Short writes v as it is, the error of float64 aside, if that takes few digits, and else rounds it.
func Short(v float64) string {
	const mostCharacters = 9
	cleaned, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 11, 64), 64)
	if len(Exact(math.Abs(cleaned))) <= mostCharacters && !math.IsNaN(v) && !math.IsInf(v, 0) {
		return Signed(Exact(cleaned))
	}
	return Digits(v, 4)
}
