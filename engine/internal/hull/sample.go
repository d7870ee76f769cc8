package hull

import (
	"math"

	"plaviz/engine/internal/work"
)

const (
	// A set is first sampled if it has more than minSampledPoints vectors, of at most maxSampledWidth entries.
	// In more dimensions, too many rounds would each begin anew.
	minSampledPoints, maxSampledWidth = 20_000, 12
	sampleSize                        = 4000
)

// WidestOfAll is [Set.Widest] for all points.
//
// Only the few points nearest the widest separator decide it. So for a large set, it takes the widest
// separator of a sample, adds the points that lie nearer to it than any of the sample, and repeats until there is none.
func (s Set) WidestOfAll(radius float64, m *work.Meter) (w []float64, nearest []int) {
	n, stride := s.Rows.Len(), 1
	if n > minSampledPoints && s.Rows.Width() <= maxSampledWidth {
		stride = n / sampleSize
	}
	var points []int
	for i := 0; i < n; i += stride {
		points = append(points, i)
	}
	for {
		w, nearest = s.Widest(points, radius, m)
		if w == nil || len(points) == n {
			return w, nearest
		}
		nearer := s.nearerThan(points, w, m)
		if len(nearer) == 0 {
			return w, nearest
		}
		points = append(points, nearer...)
	}
}

// nearerThan returns the points whose margin is less than that of every listed one.
func (s Set) nearerThan(points []int, w []float64, m *work.Meter) (nearer []int) {
	least := math.Inf(1)
	for _, i := range points {
		least = min(least, s.Rows.Dot(i, w))
		m.Spend(s.Rows.Cost(i))
	}
	level := math.Nextafter(least, math.Inf(-1))
	for i := s.Rows.NextAtMost(0, w, level, m); i < s.Rows.Len(); i = s.Rows.NextAtMost(i+1, w, level, m) {
		nearer = append(nearer, i)
	}
	return nearer
}
