package lab

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSummarize(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   Summary
	}{
		{nil, Summary{}},
		{[]float64{math.NaN()}, Summary{}},
		{[]float64{3}, Summary{1, 3, 0, 3, 0, 3, 3}},
		{[]float64{0.1, 0.1, 0.1}, Summary{3, 0.1, 0, 0.1, 0, 0.1, 0.1}},
		{[]float64{3, math.NaN(), 1}, Summary{2, 2, 1, 2, math.Sqrt2, 1, 3}},
		{[]float64{5, 1, 1, 1}, Summary{4, 2, 1, 1, 2, 1, 5}},
	} {
		if got, ok := Summarize(c.values); got != c.want || ok != (c.want.Count > 0) {
			t.Errorf("%v: got %+v", c.values, got)
		}
	}
}

func TestSpreadLeavesOutATenthAtEachEnd(t *testing.T) {
	values := []float64{math.NaN()}
	_, found := SpreadOf(values)
	for i := range 20 {
		values = append(values, float64(20-i))
	}
	got, _ := SpreadOf(values)
	if found || got != (Spread{Low: 3, Median: 10.5, High: 18}) {
		t.Errorf("got %+v", got)
	}
}

func TestHistogramCases(t *testing.T) {
	for _, c := range []struct {
		values []float64
		most   int
		want   []Bin
	}{
		{[]float64{math.NaN(), math.Inf(1)}, 10, nil},
		{[]float64{0, 0}, 10, []Bin{{0, 1, 2, 0}}},
		{[]float64{math.NaN(), 45}, 10, []Bin{{45, 46, 1, 1}}},
		{[]float64{4, 1, 2}, 30, []Bin{{1, 2, 1, 1}, {2, 3, 1, 2}, {3, 4, 0, -1}, {4, 5, 1, 0}}},
		{[]float64{0.1, 0.2, 0.3}, 30, []Bin{{0.1, 0.2, 1, 0}, {0.2, 0.3, 1, 1}, {0.3, 0.4, 1, 2}}},
		{[]float64{-math.Pi, math.E}, 0, []Bin{{-5, 0, 1, 0}, {0, 5, 1, 1}}},
	} {
		if got := Histogram(c.values, c.most); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v", c.values, got)
		}
	}
}

func TestHistogramHoldsEveryValueOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 3000 {
		values, most := make([]float64, 1+random.IntN(40)), 2+random.IntN(40)
		scale, shift := math.Pow10(random.IntN(12)-4), float64(random.IntN(3))
		if round%10 == 0 {
			scale = math.Pow10(random.IntN(610) - 320)
		}
		whole := round%2 == 0
		for i := range values {
			values[i] = shift + scale*random.NormFloat64()
			if whole {
				values[i] = math.Round(values[i])
			}
		}
		bins, total := Histogram(values, most), 0
		for k, bin := range bins {
			inside := func(v float64) bool { return bin.Low <= v && v < bin.High }
			outside := slices.DeleteFunc(slices.Clone(values), inside)
			if bin.Count != len(values)-len(outside) || bin.Example != slices.IndexFunc(values, inside) ||
				k > 0 && bin.Low != bins[k-1].High || whole && bin.High != math.Round(bin.High) {
				t.Fatalf("%v: bin %d of %v", values, k, bins)
			}
			total += bin.Count
		}
		if total != len(values) || len(bins) > most {
			t.Fatalf("%v in at most %d bins: %v", values, most, bins)
		}
	}
}

func TestHistogramOfAnEvenGridIsFlat(t *testing.T) {
	for _, n := range []float64{1, 7, 35, 100, 256, 270, 500, 1372} {
		for _, stride := range []int{1, 2, 3} {
			for points := 5; points < 400; points += 13 {
				var values []float64
				for k := range points {
					values = append(values, float64(11+k*stride)/n)
				}
				bins := Histogram(values, 30)
				for _, bin := range bins[1 : len(bins)-1] {
					if bin.Count != bins[1].Count && bin.Count < 20 || bin.Count == 0 {
						t.Fatalf("%d values %d/%v apart: %v", points, stride, n, bins)
					}
				}
			}
		}
	}
}
