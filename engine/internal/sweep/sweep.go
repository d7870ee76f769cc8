package sweep

import (
	"math"

	"plaviz/engine/internal/work"
)

// A crossing is the range of slopes at which the turning line meets a point.
type crossing struct {
	from, to float64
	point    int32
	change   int32 // change in the mistakes as the line passes, with the class +1 above it
}

// A sweep turns a line about one point after another, and keeps the best cut.
type sweep struct {
	plane     Plane
	floor     int // mistakes known to be unavoidable
	best      Cut
	unsure    bool       // whether two different slopes rounded to the same float64
	crossings []crossing // crossings about the present pivot
	spare     []crossing // scratch space for sort
}

// steepest stands for the slope of a vertical line.
const steepest = 1e200

// Best returns the cut with the fewest mistakes, which are known to be at least floor.
// If none makes fewer than ceiling, the result only has Mistakes = ceiling. ok is false
// if float64 cannot tell the order of two slopes.
func (p Plane) Best(floor, ceiling int, meter *work.Meter) (best Cut, ok bool) {
	s := sweep{plane: p, floor: floor, best: Cut{Mistakes: ceiling, leeway: math.Inf(1)}}
	// Any line can be turned a little and slid until it meets points at just
	// one place, so it is enough to turn a line about each point.
	n := len(p.y)
	for i := 0; i < n && meter.Spend(64*n); i++ {
		meter.Done = float64(i) / float64(n)
		s.turnAbout(i)
	}
	return s.best, !s.unsure
}

// A layout is how the points lie around a pivot, before the line turns.
type layout struct {
	positives, negatives int     // points of each class that lie at the pivot
	wrong                int     // mistakes among the other points, with the class +1 above the line
	limit                float64 // slope, up or down, from which the line may meet a point straight above or below
}

// survey lists the crossings about a pivot, and returns the layout there.
func (s *sweep) survey(pivot int) layout {
	v := layout{limit: steepest}
	crossings := s.crossings[:0]
	for i, y := range s.plane.y {
		d := s.plane.offset(i, pivot)
		switch {
		case !d.vertical():
			slope := d.y / d.x
			slack := (d.slackY + float64(math.Abs(slope)*d.slackX)) / (math.Abs(d.x) - d.slackX)
			c := crossing{from: slope - slack, to: slope + slack, point: int32(i), change: 1}
			if !(slack < steepest) {
				c.from, c.to = math.Copysign(steepest, slope), math.Copysign(steepest, slope)
			}
			// At first, the points on the right are above the line.
			if (d.x > 0) != (y > 0) {
				v.wrong++
				c.change = -1
			}
			crossings = append(crossings, c)
		case !d.coincides():
			v.limit = min(v.limit, (math.Abs(d.y)-d.slackY)/(math.Abs(d.x)+d.slackX))
			if (d.y > 0) != (y > 0) {
				v.wrong++
			}
		case y > 0:
			v.positives++
		default:
			v.negatives++
		}
	}
	s.crossings = crossings
	return v
}

// turnAbout raises the slope of a line through the pivot from −∞ to ∞.
func (s *sweep) turnAbout(pivot int) {
	v := s.survey(pivot)
	s.sort()
	if s.plane.exact {
		s.checkEqualSlopes(pivot)
	}
	c := Cut{pivot: pivot, pivotClass: 1}
	if v.negatives > v.positives {
		c.pivotClass = -1
	}
	others, atPivot := len(s.plane.y)-v.positives-v.negatives, min(v.positives, v.negatives)
	from, wrong := -v.limit, v.wrong
	for _, next := range append(s.crossings, crossing{from: v.limit}) {
		c.Mistakes = atPivot + min(wrong, others-wrong)
		if c.Mistakes <= s.best.Mistakes {
			c.above = 1
			if wrong > others-wrong {
				c.above = -1
			}
			s.consider(c, from, min(next.from, v.limit))
		}
		wrong += int(next.change)
		if next.to > from {
			from = next.to
		}
	}
}

// checkEqualSlopes notes whether points with the same rounded slope are not on one line.
// Rounding never reverses two quotients of whole numbers, so no other error can occur.
func (s *sweep) checkEqualSlopes(pivot int) {
	for k := 1; k < len(s.crossings); k++ {
		if s.crossings[k-1].from != s.crossings[k].from {
			continue
		}
		a := s.plane.offset(int(s.crossings[k-1].point), pivot)
		b := s.plane.offset(int(s.crossings[k].point), pivot)
		// The products may wrap around, but their true difference is too small to be lost that way.
		if int64(a.x)*int64(b.y) != int64(a.y)*int64(b.x) {
			s.unsure = true
		}
	}
}

// consider keeps c, with a slope between from and to, if there is one and it beats the best.
func (s *sweep) consider(c Cut, from, to float64) {
	if !(from < to) || c.Mistakes < s.floor {
		return
	}
	// Toward the vertical, the middle of the range would be needlessly steep.
	from, to = max(from, min(-1, 3*to)), min(to, max(1, 3*from))
	c.slope = (from + to) / 2
	c.leeway = (to - from) / (1 + math.Abs(from)) / (1 + math.Abs(to))
	if c.Mistakes < s.best.Mistakes || c.leeway > s.best.leeway {
		s.best = c
	}
}

// sort orders the crossings by their first slope. It is a merge sort of its own, because in
// WebAssembly slices.SortFunc, which calls its comparison, doubles the time of the whole sweep.
func (s *sweep) sort() {
	n := len(s.crossings)
	src, dst := s.crossings, append(s.spare[:0], s.crossings...)
	for sorted := 1; sorted < n; sorted *= 2 {
		for start := 0; start < n; start += 2 * sorted {
			middle, end := min(start+sorted, n), min(start+2*sorted, n)
			i, j, k := start, middle, start
			for ; i < middle && j < end; k++ {
				if src[j].from < src[i].from {
					dst[k] = src[j]
					j++
				} else {
					dst[k] = src[i]
					i++
				}
			}
			for ; i < middle; i, k = i+1, k+1 {
				dst[k] = src[i]
			}
			for ; j < end; j++ {
				dst[j] = src[j]
			}
		}
		src, dst = dst, src
	}
	s.crossings, s.spare = src, dst
}
