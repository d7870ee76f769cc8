package engine

import (
	"math"
	"math/big"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"plaviz/engine/internal/sample"
)

// typedValues remembers the results of typed, as printing and parsing would be most of the tests' time.
var typedValues = map[float64]*big.Rat{}

// typed returns the decimal that v prints as.
func typed(v float64) *big.Rat {
	if typedValues[v] == nil {
		typedValues[v], _ = new(big.Rat).SetString(strconv.FormatFloat(v, 'g', -1, 64))
	}
	return new(big.Rat).Set(typedValues[v])
}

func typedRows(p *Problem) [][]*big.Rat {
	rows := make([][]*big.Rat, p.Len())
	for i := range rows {
		for _, v := range p.YX(i) {
			rows[i] = append(rows[i], typed(v))
		}
	}
	return rows
}

func nearest(r *big.Rat) float64 {
	v, _ := r.Float64()
	return v
}

// byHand is the weights of a run in exact fractions.
type byHand []*big.Rat

func (w byHand) margin(row []*big.Rat) *big.Rat {
	sum := new(big.Rat)
	for j, v := range row {
		if v.Sign() != 0 {
			sum.Add(sum, new(big.Rat).Mul(w[j], v))
		}
	}
	return sum
}

func (w byHand) correct(eta float64, row []*big.Rat) {
	for j, v := range row {
		w[j].Add(w[j], new(big.Rat).Mul(typed(eta), v))
	}
}

// checkByHand follows a finished exact run in fractions, and returns the number of ties after the start.
func checkByHand(t *testing.T, r *Run, s Settings) (ties int) {
	t.Helper()
	if !r.Exact() {
		t.Fatalf("%+v: the run is not exact", s)
	}
	p := r.Problem()
	rows := typedRows(p)
	// The same points in another problem take the path of a test set.
	test, _ := p.Space().Problem(p.Points(), nil)
	w := make(byHand, p.Width())
	for j := range w {
		w[j] = new(big.Rat)
		if s.Start.Weights != nil {
			w[j] = typed(s.Start.Weights[j])
		}
	}
	best := Pocket{Mistakes: math.MaxInt}
	for step := range r.Steps(0, r.Len()) {
		if step.T > 0 {
			w.correct(s.Eta, rows[r.Row(step.T)])
		}
		for j, v := range r.Weights(step.T) {
			if want := nearest(w[j]); !sameBits([]float64{v, step.W[j]}, []float64{want, want}) {
				t.Fatalf("%+v: weight %d of step %d is %v, want %v", s, j, step.T, v, want)
			}
		}
		var wrong []int
		margins := r.Margins(nil, step.T)
		for i, margin := range margins {
			want := w.margin(rows[i])
			size := Norm(step.W) * Norm(p.YX(i))
			if big.NewFloat(margin).Sign() != want.Sign() || math.Abs(margin-nearest(want)) > 1e-9*size {
				t.Fatalf("%+v: margin %d of step %d is %v, want %v", s, i, step.T, margin, nearest(want))
			}
			if want.Sign() == 0 && step.T > 0 {
				ties++
			}
			if s.Zero.Wrong(float64(want.Sign()), p.Points().Y(i)) {
				wrong = append(wrong, i)
			}
		}
		if len(wrong) < best.Mistakes {
			best = Pocket{T: step.T, Mistakes: len(wrong)}
		}
		pocket, on := r.Pocket(step.T)
		counts := []int{step.Mistakes(), r.Mistakes(step.T), int(math.Round(r.ErrorRate(step.T, test) * float64(p.Len())))}
		if slices.Min(counts) != len(wrong) || slices.Max(counts) != len(wrong) || on && pocket != best {
			t.Fatalf("%+v: step %d has %v mistakes and pocket %v, want %d and %v", s, step.T, counts, pocket, len(wrong), best)
		}
		i := step.T % p.Len()
		prediction, err := r.Predict(step.T, p.Points().X(i))
		if err != nil || prediction.Score*float64(p.Points().Y(i)) != nearest(w.margin(rows[i])) || r.Margin(step.T, i) != margins[i] || r.IsNoise(step.T, i) {
			t.Fatalf("%+v: step %d says %+v, %v of point %d", s, step.T, prediction, err, i)
		}
		checkChoice(t, r, s, step.T, wrong)
	}
	return ties
}

// checkChoice checks what follows step t, at which the given points are wrong.
func checkChoice(t *testing.T, r *Run, s Settings, step int, wrong []int) {
	t.Helper()
	if step == r.Len() {
		if (len(wrong) == 0) != (r.End() == Halted) {
			t.Fatalf("%+v: end %d with mistakes %v", s, r.End(), wrong)
		}
		return
	}
	last, allowed := r.Row(step), wrong
	switch {
	case s.Repeat && slices.Contains(wrong, last):
		allowed = []int{last}
	case s.Order != Random:
		order, from := r.learner.order, 0
		if s.Order != First {
			from = slices.Index(order, int32(last)) + 1
		}
		for _, i := range slices.Concat(order[from:], order[:from]) {
			if slices.Contains(wrong, int(i)) {
				allowed = []int{int(i)}
				break
			}
		}
	}
	if !slices.Contains(allowed, r.Row(step+1)) {
		t.Fatalf("%+v: step %d corrects %d, want one of %v", s, step+1, r.Row(step+1), allowed)
	}
}

func TestExactRunsEqualFractions(t *testing.T) {
	for _, c := range []struct {
		name  string
		cloud sample.Cloud
		// Features and x0 are multiples of digits/scale, which keeps the ties of the cloud's grid.
		digits, scale float64
		eta           float64
		withStart     bool
	}{
		{name: "few tenths", cloud: sample.Cloud{N: 6, D: 2, Grid: 5}, digits: 2, scale: 10, eta: 1},
		{name: "noisy tenths", cloud: sample.Cloud{N: 20, D: 2, Grid: 5, Noise: 0.2}, digits: 2, scale: 10, eta: 0.1, withStart: true},
		{name: "any η from zero", cloud: sample.Cloud{N: 12, D: 4, Grid: 2, Noise: 0.2}, digits: 3, scale: 10, eta: 1.0 / 3},
		{name: "sparse", cloud: sample.Cloud{N: 12, D: 24, Grid: 2, Noise: 0.4, Sparse: true}, digits: 7, scale: 100, eta: 0.3, withStart: true},
		{name: "up to 1,000", cloud: sample.Cloud{N: 16, D: 2, Grid: 3, Noise: 0.2}, digits: 333_333, scale: 1000, eta: 999.999},
		{name: "up to 1,000 with a start", cloud: sample.Cloud{N: 16, D: 3, Grid: 3, Noise: 0.2}, digits: 333_333, scale: 1000, eta: 3, withStart: true},
		{name: "twelve digits", cloud: sample.Cloud{N: 10, D: 2, Grid: 2, Noise: 0.2}, digits: 123_456_789_011, scale: 1e12, eta: 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			ties := 0
			for seed := range uint64(36) {
				onGrid := func(_ int, v float64) float64 { return math.Round(v*c.cloud.Grid) * c.digits / c.scale }
				rows := mapFeatures(c.cloud.Rows(seed), onGrid)
				s := Settings{Arithmetic: Exact, Order: allOrders[seed%4], Zero: allZeros[seed%3], Eta: c.eta, X0: onGrid(0, 1), Limit: 30, Seed: seed}
				s.Repeat, s.Pocket = seed/12 == 1, seed/12 == 2
				if c.withStart {
					s.Start.Weights = append([]float64{s.X0}, rows[0][:c.cloud.D]...)
				}
				ties += checkByHand(t, runOn(t, rows, s), s)
			}
			if ties < 10 {
				t.Errorf("only %d ties", ties)
			}
		})
	}
}

func TestExactRunsOnManyPoints(t *testing.T) {
	for i, cloud := range []sample.Cloud{{N: 280, D: 2, Grid: 10, Noise: 0.1}, {N: 280, D: 2, Grid: 1e6}, {N: 20, D: 9, Grid: 2, Noise: 0.3}} {
		s := withDefaults(Settings{Arithmetic: Exact, Zero: allZeros[i], Pocket: true, Limit: 150})
		checkByHand(t, runOn(t, cloud.Rows(1), s), s)
	}
}

// The smallest start stands beside the largest corrections.
func TestExactHoldsAtTheEdgeOfItsRange(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Eta: 999.999, X0: 999.999, Limit: 40})
	s.Start.Weights = []float64{0, 0, 0.001}
	rows := [][]float64{{999.999, 0, 1}, {-999.999, 0.001, 1}, {-999.999, 0.001, -1}, {999.999, -0.001, -1}}
	checkByHand(t, runOn(t, rows, s), s)
}

// One correction here adds more than 2^53 millionths to a weight.
func TestExactWeightsBeyondWholeFloats(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Eta: 99_999.999, X0: 0.001, Limit: 60})
	s.Start.Weights = []float64{0.000001, 999_999_999.999999, 0}
	rows := [][]float64{{999_999.999, 0.001, 1}, {999_999.997, 0.003, -1}, {-0.001, 999_999.999, 1}}
	checkByHand(t, runOn(t, rows, s), s)
}

func TestTheLongestRunIsExactAndFitsIn100MB(t *testing.T) {
	s := withDefaults(Settings{Arithmetic: Exact, Eta: 999.999, X0: 0.001, Pocket: true, Start: Start{Weights: []float64{0.001, -1000}}})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r := runOn(t, [][]float64{{999.999, -1}, {1000, 1}}, s)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 90e6 {
		t.Errorf("%d steps allocated %d bytes", r.Len(), used)
	}
	rows, times := typedRows(r.Problem()), make([]int64, 2)
	for step := range r.Len() {
		times[r.Row(step+1)]++
	}
	for j, got := range r.Weights(r.Len()) {
		want := new(big.Rat)
		for i, row := range rows {
			want.Add(want, new(big.Rat).Mul(row[j], big.NewRat(times[i], 1)))
		}
		want.Mul(want, typed(s.Eta)).Add(want, typed(s.Start.Weights[j]))
		if !r.Exact() || r.Len() != MaxLimit || got != nearest(want) {
			t.Errorf("weight %d after %d steps is %v, want %v", j, r.Len(), got, nearest(want))
		}
	}
}

func TestExactSaysWhenItCannotHold(t *testing.T) {
	tenths := [][]float64{{0.4, 0, 1}, {-0.2, 0.2, -1}, {0.1, 0.3, 1}}
	for _, c := range []struct {
		name     string
		rows     [][]float64
		settings Settings
		want     bool
	}{
		{"tenths", tenths, Settings{}, true},
		{"no points", nil, Settings{}, true},
		{"a tiny η from zero", tenths, Settings{Eta: 1e-100}, true},
		{"a start carried over", [][]float64{{0.123456, -0.999999, 1}}, Settings{Eta: 0.001, Start: Start{Weights: []float64{-3, 0.123456789, 12345.6}}}, true},
		{"least squares that give 0", xorRows, Settings{Start: Start{LeastSquares: true}}, true},
		{"least squares", tenths, Settings{Start: Start{LeastSquares: true}}, false},
		{"standardized", tenths, Settings{Standardize: true}, false},
		{"a third", [][]float64{{1.0 / 3, 1}}, Settings{}, false},
		{"a sum that may pass 2^53", [][]float64{{1e14, 1}}, Settings{}, false},
		{"a long start", tenths, Settings{Start: Start{Weights: []float64{0, 0.6000000000000001, 0}}}, false},
		{"a long η with a start", tenths, Settings{Eta: 1.0 / 3, Start: Start{Weights: []float64{1, 0, 0}}}, false},
	} {
		s := withDefaults(c.settings)
		s.Limit = 20
		float := runOn(t, c.rows, s)
		s.Arithmetic = Exact
		r := runOn(t, c.rows, s)
		if r.Exact() != c.want || float.Exact() || !c.want && !sameBits(r.Weights(20), float.Weights(20)) {
			t.Errorf("%s: exact is %v, and w = %v", c.name, r.Exact(), r.Weights(20))
		}
	}
}

func TestExactErrorRateOnOtherDigits(t *testing.T) {
	// The rule is 0.9·x1 − 0.1·x2. The first three test points are on its line, and the others barely on their own side.
	s := withDefaults(Settings{Arithmetic: Exact})
	r := runOn(t, [][]float64{{0.4, 0, 1}, {-0.2, 0.2, -1}, {0.1, 0.3, 1}}, s)
	test := problemOf(t, [][]float64{
		{0.007, 0.063, 1}, {1e-30, 9e-30, -1}, {1e50, 9e50, 1},
		{0.1, 0.9000000000000001, -1}, {0.10000000000000002, 0.9, 1}, {1e-320, 0, 1},
	}, s)
	if got := r.ErrorRate(4, test); got != 0.5 {
		t.Errorf("got %v", got)
	}
}
