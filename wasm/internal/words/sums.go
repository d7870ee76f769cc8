package words

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Sums are the columns of an addition, written so that each adds up as it stands.
type Sums struct {
	Before, Added, After []string
	Rounded              bool
}

const (
	// mostUnits keeps a written number to digits that float64 has got right.
	mostUnits = 1e13
	// mostDecimals is the most that an exact column may have.
	mostDecimals = 7
)

// NewSums writes before + added = after, column by column. It takes the first way that
// keeps a row within maxWidth characters: exactly and with the same decimals in all
// columns, exactly, or rounded to three digits of what is added.
func NewSums(before, added, after []float64, maxWidth int) Sums {
	n := len(after)
	exact, rounded := make([]int, n), make([]int, n)
	allExact := true
	for j := range n {
		decimals, ok := exactDecimals(before[j], added[j], after[j])
		exact[j] = decimals
		rounded[j] = roundedDecimals(before[j], added[j], after[j])
		if ok {
			rounded[j] = min(rounded[j], decimals)
		}
		allExact = allExact && ok
	}
	if allExact {
		shared := slices.Max(exact)
		if shared == 1 {
			shared = 2 // as clicked points are snapped, so that the columns do not jump
		}
		for _, decimals := range [][]int{slices.Repeat([]int{shared}, n), exact} {
			sums := writeSums(before, after, decimals)
			if sums.Width() <= maxWidth {
				return sums
			}
		}
	}
	sums := writeSums(before, after, rounded)
	sums.Rounded = !allExact || !slices.Equal(rounded, exact)
	return sums
}

// Width returns the characters of the widest number of each column together.
func (s Sums) Width() int {
	width := 0
	for j := range s.After {
		width += max(utf8.RuneCountInString(s.Before[j]), utf8.RuneCountInString(s.Added[j]), utf8.RuneCountInString(s.After[j]))
	}
	return width
}

// exactDecimals returns the fewest decimals that show the values exactly, the error of float64 aside.
func exactDecimals(values ...float64) (decimals int, ok bool) {
	for decimals = range mostDecimals + 1 {
		inexact := func(v float64) bool {
			units := v * math.Pow10(decimals)
			lost := math.Round(units) == 0 && v != 0 && math.Abs(v) > 1e-9*largestSize(values)
			return lost || math.Abs(units) >= mostUnits || math.Abs(units-math.Round(units)) > max(1e-7, 1e-15*math.Abs(units))
		}
		if !slices.ContainsFunc(values, inexact) {
			return decimals, true
		}
	}
	return 0, false
}

func largestSize(values []float64) float64 { return max(slices.Max(values), -slices.Min(values)) }

// roundedDecimals returns the decimals that show three digits of what is added. They are negative for hundreds and more.
func roundedDecimals(before, added, after float64) int {
	largest := largestSize([]float64{before, added, after})
	if largest < 1e-290 {
		return 0
	}
	size := math.Abs(added)
	if size == 0 {
		size = largest
	}
	size = max(size, 1000*largest/mostUnits)
	decimals := 2 - int(math.Floor(math.Log10(size)))
	if largest < mostUnits {
		return max(decimals, 0)
	}
	return decimals
}

// writeSums rounds before and after, and writes their difference between them.
func writeSums(before, after []float64, decimals []int) (sums Sums) {
	for j, places := range decimals {
		from := math.Round(pastHalf(before[j], places) * math.Pow10(places))
		to := math.Round(pastHalf(after[j], places) * math.Pow10(places))
		plain := needsNoExponent(max(math.Abs(from), math.Abs(to)), places)
		sums.Before = append(sums.Before, writeUnits(from, places, plain))
		sums.Added = append(sums.Added, writeUnits(to-from, places, plain))
		sums.After = append(sums.After, writeUnits(to, places, plain))
	}
	return sums
}

// needsNoExponent reports whether a column of up to so many units is written plainly: it has few decimals, or an exponent would not shorten it.
func needsNoExponent(units float64, decimals int) bool {
	if decimals <= mostDecimals {
		return decimals >= 0
	}
	return len(writeUnits(units, decimals, true)) <= len(writeUnits(units, decimals, false))
}

// writeUnits writes so many units of the given decimal place, plainly or with an exponent.
func writeUnits(units float64, decimals int, plain bool) string {
	switch {
	case plain:
		return Fixed(units/math.Pow10(decimals), decimals)
	case units == 0:
		return "0"
	}
	return Fixed(units/100, 2) + "e" + Signed(strconv.Itoa(2-decimals))
}
