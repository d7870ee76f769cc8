package lab

import (
	"math"
	"slices"
)

// A Summary describes a sample. SD divides by Count−1, and is 0 for one value.
type Summary struct {
	Count                                     int
	Mean, StandardError, Median, SD, Min, Max float64
}

// Summarize describes the values that are not NaN, and returns false if there are none.
func Summarize(values []float64) (Summary, bool) {
	sorted := sortedWithin(values, math.Inf(1))
	n := len(sorted)
	if n == 0 {
		return Summary{}, false
	}
	s := Summary{Count: n, Min: sorted[0], Max: sorted[n-1], Median: median(sorted)}
	if s.Min == s.Max {
		// A rounded mean would leave a false deviation.
		s.Mean = s.Min
		return s, true
	}
	for _, v := range sorted {
		s.Mean += v
	}
	s.Mean /= float64(n)
	squares := 0.0
	for _, v := range sorted {
		squares += float64((v - s.Mean) * (v - s.Mean))
	}
	s.SD = math.Sqrt(squares / float64(n-1))
	s.StandardError = s.SD / math.Sqrt(float64(n))
	return s, true
}

// A Spread is the median of a sample, and the ends of its middle 80%.
type Spread struct{ Low, Median, High float64 }

// SpreadOf describes the values that are not NaN, and returns false if there are none.
// At most a tenth of them are below Low, and at most a tenth above High.
func SpreadOf(values []float64) (Spread, bool) {
	sorted := sortedWithin(values, math.Inf(1))
	n := len(sorted)
	if n == 0 {
		return Spread{}, false
	}
	return Spread{Low: sorted[n/10], Median: median(sorted), High: sorted[n-1-n/10]}, true
}

func median(sorted []float64) float64 {
	n := len(sorted)
	return (sorted[(n-1)/2] + sorted[n/2]) / 2
}

// sortedWithin returns, ascending, the values no larger in size than most. NaN is not one.
func sortedWithin(values []float64, most float64) []float64 {
	sorted := make([]float64, 0, len(values))
	for _, v := range values {
		if math.Abs(v) <= most {
			sorted = append(sorted, v)
		}
	}
	slices.Sort(sorted)
	return sorted
}
