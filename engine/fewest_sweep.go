package engine

import (
	"math"

	"plaviz/engine/internal/vector"
)

// A cut is a line through a pivot that meets no point elsewhere, shifted a hair to one side.
type cut struct {
	mistakes   int
	room       float64 // roughly the angle through which it can turn
	pivot      int
	slope      float64
	above      float64 // the class above the line
	pivotClass float64
}

// An offset leads from a pivot to a point. Each part is known only to within its blur.
type offset struct{ x, y, blurX, blurY float64 }

func offsetOf(point, pivot []float64) offset {
	return offset{point[0] - pivot[0], point[1] - pivot[1], blurOf(point[0], pivot[0]), blurOf(point[1], pivot[1])}
}

// blurOf is a little more than [Separate] allows for rounding in a − b.
func blurOf(a, b float64) float64 {
	return float64(4*touching*math.Abs(a-b)) + float64(2*vector.Epsilon*(math.Abs(a)+math.Abs(b)))
}

func (d offset) upright() bool   { return math.Abs(d.x) <= d.blurX }
func (d offset) coincides() bool { return d.upright() && math.Abs(d.y) <= d.blurY }

// A crossing is the range of slopes at which the turning line meets a point.
type crossing struct {
	from, to float64
	change   int // in the mistakes, with +1 above the line
}

// A sweep turns a line about one point after another, and keeps the best cut.
type sweep struct {
	points           Points
	floor            int // mistakes that are known to be unavoidable
	best             cut
	crossings, spare []crossing
}

// steepest stands for the slope of a vertical line.
const steepest = 1e200

// turnAbout raises the slope of a line through the pivot from −∞ to ∞.
func (s *sweep) turnAbout(pivot int) {
	var positives, negatives int // at the pivot
	wrong, limit := 0, steepest  // mistakes elsewhere, with +1 above; the slope that meets an upright point
	crossings, center := s.crossings[:0], s.points.X(pivot)
	for i, y := range s.points.y {
		d := offsetOf(s.points.X(i), center)
		switch {
		case !d.upright():
			slope := d.y / d.x
			blur := (d.blurY + float64(math.Abs(slope)*d.blurX)) / (math.Abs(d.x) - d.blurX)
			c := crossing{slope - blur, slope + blur, 1}
			if !(blur < steepest) {
				c.from, c.to = math.Copysign(steepest, slope), math.Copysign(steepest, slope)
			}
			if (d.x > 0) != (y > 0) { // at first, the points on the right are above
				wrong++
				c.change = -1
			}
			crossings = append(crossings, c)
		case !d.coincides():
			limit = min(limit, (math.Abs(d.y)-d.blurY)/(math.Abs(d.x)+d.blurX))
			if (d.y > 0) != (y > 0) {
				wrong++
			}
		case y > 0:
			positives++
		default:
			negatives++
		}
	}
	s.crossings = crossings
	c := cut{pivot: pivot, pivotClass: 1}
	if negatives > positives {
		c.pivotClass = -1
	}
	others, atPivot := s.points.Len()-positives-negatives, min(positives, negatives)
	s.sort()
	from := -limit
	for _, next := range append(s.crossings, crossing{from: limit}) {
		if c.mistakes = atPivot + min(wrong, others-wrong); c.mistakes <= s.best.mistakes {
			if c.above = 1; wrong > others-wrong {
				c.above = -1
			}
			s.consider(c, from, min(next.from, limit))
		}
		if wrong += next.change; next.to > from {
			from = next.to
		}
	}
}

// consider keeps c, with a slope between from and to, if there is one and it beats the best.
func (s *sweep) consider(c cut, from, to float64) {
	if !(from < to) || c.mistakes < s.floor {
		return
	}
	// Toward the vertical, the middle of the range would be needlessly steep.
	from, to = max(from, min(-1, 3*to)), min(to, max(1, 3*from))
	c.slope = (from + to) / 2
	c.room = (to - from) / (1 + math.Abs(from)) / (1 + math.Abs(to))
	if c.mistakes < s.best.mistakes || c.room > s.best.room {
		s.best = c
	}
}

// sort orders the crossings by their first slope. It merges, as the library's
// sorts spend several times as long calling a comparison.
func (s *sweep) sort() {
	n := len(s.crossings)
	from, to := s.crossings, append(s.spare[:0], s.crossings...)
	for run := 1; run < n; run *= 2 {
		for start := 0; start < n; start += 2 * run {
			middle, end := min(start+run, n), min(start+2*run, n)
			i, j, k := start, middle, start
			for ; i < middle && j < end; k++ {
				if from[j].from < from[i].from {
					to[k] = from[j]
					j++
				} else {
					to[k] = from[i]
					i++
				}
			}
			for ; i < middle; i, k = i+1, k+1 {
				to[k] = from[i]
			}
			for ; j < end; j++ {
				to[j] = from[j]
			}
		}
		from, to = to, from
	}
	s.crossings, s.spare = from, to
}
