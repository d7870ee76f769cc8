package mark

import (
	"math"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

// The slips in working out the bound. Leaving the bias out of a score is [tutor.NoBias].
const (
	NoX0          tutor.Slip = "no-x0"           // leaves x0 out of the lengths
	NoRoot        tutor.Slip = "no-root"         // gives R², or divides by ‖w_f‖²
	NotFarthest   tutor.Slip = "not-farthest"    // takes the length of another point for R
	NotDivided    tutor.Slip = "not-divided"     // does not divide by ‖w_f‖
	ShortNorm     tutor.Slip = "short-norm"      // leaves the bias out of ‖w_f‖
	NoLabel       tutor.Slip = "no-label"        // takes a w_f·x, without y
	NotNearest    tutor.Slip = "not-nearest"     // takes the margin of another point for ρ
	NotSquared    tutor.Slip = "not-squared"     // gives R/ρ
	RhoNotSquared tutor.Slip = "rho-not-squared" // gives R²/ρ
	RNotSquared   tutor.Slip = "r-not-squared"   // gives R/ρ²
	Inverted      tutor.Slip = "inverted"        // gives ρ²/R²
	Rounded       tutor.Slip = "rounded"         // gives fewer than two decimals of a result that has more
)

// A Bound is the figures of the convergence theorem for a w_f that need not have length 1.
type Bound struct {
	Points
	WF []float64
}

// least returns the point for which a measure is least, and that value.
func (p Points) least(measure func(i int) float64) (point int, value float64) {
	for i := range p.X {
		if measure(i) < measure(point) {
			point = i
		}
	}
	return point, measure(point)
}

// Farthest returns the point that sets R, and R.
func (b Bound) Farthest() (point int, r float64) {
	point, _ = b.least(func(i int) float64 { return -engine.Dot(b.X[i], b.X[i]) })
	return point, engine.Norm(b.X[point])
}

// Margin returns y·w_f·x of point i, not yet divided by ‖w_f‖.
func (b Bound) Margin(i int) float64 { return float64(b.Y[i]) * b.Score(b.WF, i) }

// Nearest returns the point that sets ρ, and ρ.
func (b Bound) Nearest() (point int, rho float64) {
	point, margin := b.least(b.Margin)
	return point, margin / engine.Norm(b.WF)
}

// Ratio returns R²/ρ².
func (b Bound) Ratio() float64 {
	_, r := b.Farthest()
	_, rho := b.Nearest()
	return r * r / (rho * rho)
}

// MarkR marks R. For a slip, the result's Points has the point that was measured.
func (b Bound) MarkR(typed float64) Result {
	farthest, r := b.Farthest()
	guesses := []guess{
		{slip: NoX0, value: engine.Norm(b.X[farthest][1:]), points: []int{farthest}},
		{slip: NoRoot, value: r * r, points: []int{farthest}},
	}
	for i, x := range b.X {
		guesses = append(guesses, guess{slip: NotFarthest, value: engine.Norm(x), points: []int{i}})
	}
	return markNumber(typed, r, guesses...)
}

// MarkRho marks ρ. For a slip, the result's Points has the point that was measured.
func (b Bound) MarkRho(typed float64) Result {
	nearest, rho := b.Nearest()
	margin, length := b.Margin(nearest), engine.Norm(b.WF)
	nearestUnbiased, unbiased := b.least(func(i int) float64 { return float64(b.Y[i]) * b.visit(tutor.NoBias, b.WF, i).Score })
	guesses := []guess{
		{slip: NotDivided, value: margin, points: []int{nearest}},
		{slip: ShortNorm, value: margin / engine.Norm(b.WF[1:]), points: []int{nearest}},
		{slip: NoRoot, value: margin / (length * length), points: []int{nearest}},
	}
	for i := range b.X {
		guesses = append(guesses, guess{slip: NotNearest, value: b.Margin(i) / length, points: []int{i}})
		if b.Y[i] < 0 {
			guesses = append(guesses, guess{slip: NoLabel, value: b.Score(b.WF, i) / length, points: []int{i}})
		}
	}
	guesses = append(guesses, guess{slip: tutor.NoBias, value: unbiased / length, points: []int{nearestUnbiased}})
	return markNumber(typed, rho, append(guesses, roughly(rho)...)...)
}

// roughly returns what comes of rounding a value down or up to fewer than two decimals.
func roughly(value float64) []guess {
	var guesses []guess
	for _, scale := range []float64{1, 10} {
		scaled := rounded(value*scale, 6) // a whole number that float64 has missed must not round to its neighbour
		guesses = append(guesses,
			guess{slip: Rounded, value: math.Floor(scaled) / scale},
			guess{slip: Rounded, value: math.Ceil(scaled) / scale},
		)
	}
	return guesses
}

// MarkRatio marks R²/ρ². A ρ that was rightly rounded may have been used for it.
func (b Bound) MarkRatio(typed float64) Result {
	nearest, rho := b.Nearest()
	_, r := b.Farthest()
	for decimals := 2; decimals <= 4; decimals++ {
		used := rounded(rho, decimals)
		ratio := math.Pow(r/used, 2)
		if Agrees(used, rho) && used != rho && (Agrees(typed, ratio) || same(typed, rounded(ratio, 1))) {
			return Result{Right: true}
		}
	}
	guesses := []guess{
		{slip: NotSquared, value: r / rho},
		{slip: RhoNotSquared, value: r * r / rho},
		{slip: RNotSquared, value: r / (rho * rho)},
		{slip: Inverted, value: 1 / b.Ratio()},
		{slip: NotDivided, value: math.Pow(r/b.Margin(nearest), 2)},
	}
	return markNumber(typed, b.Ratio(), append(guesses, roughly(b.Ratio())...)...)
}
