package lab

import "math"

// A Bin counts the values in [Low, High). Example is the index of the first of
// them, or −1 if there is none.
type Bin struct {
	Low, High float64
	Count     int
	Example   int
}

// maxBinned is the largest size of a value in a histogram; beyond it, the edges of a bin could overflow.
const maxBinned = 1e300

// Histogram sorts the values into adjoining bins of one width, no more than most
// of them (taken as at least 2). It skips NaN and values beyond ±1e300.
//
// The width is 1, 2 or 5 times a power of ten, and whole for whole numbers. Values
// on a grid, such as error rates k/N, get the same number of grid points in each
// bin, even if the width then cannot be round: else the bars would be tall and short by turns.
func Histogram(values []float64, most int) []Bin {
	sorted := sortedWithin(values, maxBinned)
	if len(sorted) == 0 {
		return nil
	}
	width := chooseWidth(sorted, max(most, 2))
	first := width.index(sorted[0])
	bins := make([]Bin, width.bins(sorted))
	for i := range bins {
		bins[i] = Bin{Low: width.edge(first + i), High: width.edge(first + i + 1), Example: -1}
	}
	for i, v := range values {
		if math.Abs(v) <= maxBinned {
			bin := &bins[width.index(v)-first]
			bin.Count++
			if bin.Count == 1 {
				bin.Example = i
			}
		}
	}
	return bins
}

// A width is a fraction of whole numbers, so that an edge is rounded only once,
// and has the bits of a value k/N that lies on it.
type width struct{ numerator, denominator float64 }

func (w width) size() float64      { return w.numerator / w.denominator }
func (w width) edge(i int) float64 { return float64(i) * w.numerator / w.denominator }

// index returns the i with edge(i) ≤ v < edge(i+1).
func (w width) index(v float64) int {
	i := int(math.Floor(v / w.size()))
	if v < w.edge(i) {
		return i - 1
	}
	if v >= w.edge(i+1) {
		return i + 1
	}
	return i
}

// bins returns the number of bins from the first value to the last.
func (w width) bins(sorted []float64) int {
	return w.index(sorted[len(sorted)-1]) - w.index(sorted[0]) + 1
}

// roundWidth returns member n of the sequence … 0.5, 1, 2, 5, 10 …, in which 1 is member 0.
func roundWidth(n int) width {
	digit := (n%3 + 3) % 3
	power := (n - digit) / 3
	leading := [...]float64{1, 2, 5}
	return width{numerator: leading[digit] * math.Pow10(max(power, 0)), denominator: math.Pow10(max(-power, 0))}
}

// chooseWidth returns the narrowest round width that needs at most so many bins or, if that
// would cut a grid unevenly, the narrowest multiple of the grid's spacing.
func chooseWidth(sorted []float64, most int) width {
	low, high := sorted[0], sorted[len(sorted)-1]
	step, onGrid := findGrid(sorted)
	least := max((high-low)/float64(most), max(-low, high)*1e-12, 1/maxBinned)
	if onGrid {
		least = max(least, step.size())
	} else if low == high {
		least = max(least, math.Abs(low)/100)
	}
	n := 3 * int(math.Floor(math.Log10(least)))
	for roundWidth(n).size() < least || roundWidth(n).bins(sorted) > most {
		n++
	}
	for _, round := range []width{roundWidth(n), roundWidth(n + 1)} {
		// From 20 grid points a bin, one more or less hardly shows.
		if points := round.size() / step.size(); !onGrid || points >= 20 || isWhole(points) {
			return round
		}
	}
	w := step
	for w.bins(sorted) > most {
		w.numerator += step.numerator
	}
	return w
}

// findGrid returns the spacing of the values, if all are k/N for one N.
func findGrid(sorted []float64) (step width, found bool) {
	gap := 1.0
	for i, v := range sorted[1:] {
		if v > sorted[i] {
			gap = min(gap, v-sorted[i])
		}
	}
	// The closest two values are a few times 1/N apart, or too sparse for the grid to show in the bars.
	for apart := 1.0; apart <= 8 && gap > 1e-7; apart++ {
		n := math.Round(apart / gap)
		if stride, whole := commonStride(sorted, n); whole {
			return width{numerator: stride, denominator: n}, true
		}
	}
	return width{numerator: 1, denominator: 1}, false
}

// commonStride reports whether all v·n are whole, and the greatest common divisor of their differences.
func commonStride(sorted []float64, n float64) (stride float64, whole bool) {
	for _, v := range sorted {
		if !isWhole(v * n) {
			return 0, false
		}
		// Euclid's algorithm.
		for rest := math.Round((v - sorted[0]) * n); rest > 0; {
			stride, rest = rest, math.Mod(stride, rest)
		}
	}
	return max(stride, 1), true
}

func isWhole(v float64) bool { return math.Abs(v-math.Round(v)) <= 1e-12*math.Abs(v) }
