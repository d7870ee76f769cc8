package words_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"plaviz/wasm/internal/words"
)

func sumsOf(before, added []float64) words.Sums {
	after := make([]float64, len(before))
	for j := range after {
		after[j] = before[j] + added[j]
	}
	return words.NewSums(before, added, after, 32)
}

func TestSums(t *testing.T) {
	for _, c := range []struct {
		before, added []float64
		want          string
		rounded       bool
	}{
		{[]float64{0, 1.52, -0.88}, []float64{-1, -0.37, 0.99}, "0.00 1.52 −0.88 | −1.00 −0.37 0.99 | −1.00 1.15 0.11", false},
		{[]float64{1, 3, 3}, []float64{-1, -1, -1}, "1 3 3 | −1 −1 −1 | 0 2 2", false},
		{[]float64{-3, 400, 200006.6}, []float64{1, 200, 0.2}, "−3.00 400.00 200006.60 | 1.00 200.00 0.20 | −2.00 600.00 200006.80", false},
		{[]float64{0.1 + 0.2}, []float64{-0.3}, "0.30 | −0.30 | 0.00", false},
		{[]float64{1, 1.0 / 3}, []float64{1, 1.0 / 3}, "1 0.333 | 1 0.334 | 2 0.667", true},
		{[]float64{1, 1e-170}, []float64{-1, 1e-170}, "1 1.00e−170 | −1 1.00e−170 | 0 2.00e−170", true},
		{[]float64{-18.817657115}, []float64{-7.54e-7}, "−18.817657115 | −0.000000754 | −18.817657869", true},
		{[]float64{0.005}, []float64{1e-10}, "0.005000000000 | 0.000000000100 | 0.005000000100", true},
		{[]float64{2e40}, []float64{1.5e39}, "20.00e39 | 1.50e39 | 21.50e39", true},
	} {
		sums := sumsOf(c.before, c.added)
		got := strings.Join(sums.Before, " ") + " | " + strings.Join(sums.Added, " ") + " | " + strings.Join(sums.After, " ")
		if got != c.want || sums.Rounded != c.rounded {
			t.Errorf("%v + %v: %s, rounded %v", c.before, c.added, got, sums.Rounded)
		}
	}
}

func TestEverySumAddsUpAndKeepsWhatIsAdded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	read := func(text string) *big.Rat {
		v, ok := new(big.Rat).SetString(strings.ReplaceAll(text, "−", "-"))
		if !ok {
			t.Fatalf("%q is no number", text)
		}
		return v
	}
	for range 3000 {
		size := math.Pow10(random.IntN(30) - 12)
		added := size * math.Round(random.NormFloat64()*1e4) / math.Pow10(random.IntN(6))
		before := size * random.NormFloat64() * math.Pow10(random.IntN(6))
		if random.IntN(2) == 0 {
			before = added * float64(random.IntN(1e6))
		}
		sums := sumsOf([]float64{before}, []float64{added})
		shown, _ := read(sums.Added[0]).Float64()
		total := new(big.Rat).Add(read(sums.Before[0]), read(sums.Added[0]))
		if total.Cmp(read(sums.After[0])) != 0 || math.Abs(shown-added) > 0.011*math.Abs(added) {
			t.Fatalf("%v + %v: %+v", before, added, sums)
		}
	}
}
