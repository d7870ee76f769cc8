package geom

import "math"

// An Interval is a range of numbers.
type Interval struct{ Low, High float64 }

// Length returns High − Low.
func (r Interval) Length() float64 { return r.High - r.Low }

// AroundZero widens the range to hold 0, with some space beyond it for arrows that point away from the points.
func (r Interval) AroundZero() Interval {
	margin := max(r.High, -r.Low) / 3
	return Interval{Low: min(r.Low, -margin), High: max(r.High, margin)}
}

// AtLeast widens the range to some length, and to one that float64 can still divide.
func (r Interval) AtLeast(length float64) Interval {
	length = max(length, 1e-12*math.Abs(r.Low), 1e-130)
	more := max(0, length-r.Length()) / 2
	return Interval{Low: r.Low - more, High: r.High + more}
}

// Padded widens the range to round ends, so that the box stands still while a point is moved a little.
func (r Interval) Padded() Interval {
	r = r.AtLeast(1.08 * r.Length())
	_, step := Ticks(0, 0, r.Length()/25)
	return Interval{Low: step * math.Floor(r.Low/step), High: step * math.Ceil(r.High/step)}
}

// Ticks returns round numbers from low to high, at least spacing apart, and their step.
func Ticks(low, high, spacing float64) (values []float64, step float64) {
	const mostTicks = 100
	power := math.Pow10(int(math.Floor(math.Log10(spacing))))
	for _, multiple := range []float64{1, 2, 5, 10} {
		step = multiple * power
		if step >= spacing {
			break
		}
	}
	first := math.Ceil(low / step)
	for i := 0.0; (first+i)*step <= high && i < mostTicks; i++ {
		values = append(values, (first+i)*step)
	}
	return values, step
}

// Middle returns the mean of the ends.
func (r Interval) Middle() float64 { return (r.Low + r.High) / 2 }
