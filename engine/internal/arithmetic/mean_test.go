package arithmetic

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// With 11 digits and 1e13 visits the sums are far beyond a float64 and an int64. Each corrected
// row is (a, 3a), so the row (0.3, −0.1) is a true tie and its two neighbours are not.
func TestMeanOfLongSumsIsExact(t *testing.T) {
	cents := []int64{12345678901, -2345678907, 33333333331}
	var values []float64
	for _, c := range cents {
		values = append(values, float64(c)/100, float64(3*c)/100)
	}
	var grid decimal.Grid
	grid.Include(values...)
	meter := work.NewMeter(nil)
	system := Exact(rows.New(2, values, []int8{1, 1, 1}, meter), grid, Rule{Tie: +1, Eta: 0.7}, []float64{0, 0}, 1000)
	test := rows.New(2, []float64{0.3, -0.1, 0.30000000000000004, -0.1, 0.3, -0.10000000000000002}, []int8{1, 1, 1}, meter)

	const visits = 10_000_000_000_000
	random := rand.New(rand.NewPCG(1, 2))
	w, lag, sum := system.Start(), system.StartLag(), new(big.Int)
	for step := range 1000 {
		i, before := random.IntN(3), step*visits/1000+random.IntN(1e9)
		w.Correct(i)
		lag.Add(i, before)
		sum.Add(sum, new(big.Int).Mul(big.NewInt(7*cents[i]), big.NewInt(int64(visits-before))))
		want, _ := new(big.Rat).SetFrac(sum, big.NewInt(1000*visits)).Float64()
		mean := NewMean(w, lag, visits)
		signs := mean.Signs(test)
		if mean.Real()[0] != want || signs[0] != 0 || signs[1]*want <= 0 || signs[2]*want >= 0 {
			t.Fatalf("step %d: mean %v, want %v; signs %v", step, mean.Real(), want, signs)
		}
	}
}
