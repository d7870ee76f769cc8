package search

import (
	"math"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// boxes count the mistakes in the plane in about √N time. Each class is cut into
// nested boxes, as in a k-d tree, and only those that the line crosses are opened.
//
// They need no allowance for rounding. Rounding never reverses an inequality, so the
// margin as computed is monotone in each coordinate: over a box it is least and
// greatest at corners.
type boxes struct {
	coords  []coord  // coordinates of all points, with those of each box together
	points  []int32  // point that each of coords belongs to
	classes [2][]box // boxes of the classes −1 and +1, each followed by the boxes inside it
}

// A coord is y·x1 and y·x2 of a point.
type coord [2]float64

// A box is the smallest rectangle around some points of one class.
type box struct {
	sides      [4]float64 // least and greatest y·x1, then least and greatest y·x2
	first, end int32      // range of its points in coords
	skip       int32      // index of the next box that is not inside it
}

// A box is cut in two unless it has at most leafSize points, or lies within maxDepth others.
const leafSize, maxDepth = 48, 48

// newBoxes returns nil if the meter stops.
func newBoxes(m *rows.Matrix, meter *work.Meter) *boxes {
	b := &boxes{coords: make([]coord, 0, m.Len()), points: make([]int32, 0, m.Len())}
	for class, y := range [2]int{-1, +1} {
		first := len(b.coords)
		for i := 0; i < m.Len() && meter.Spend(rows.Overhead); i++ {
			if m.Label(i) == y {
				b.coords = append(b.coords, coord(m.Row(i)[1:]))
				b.points = append(b.points, int32(i))
			}
		}
		b.classes[class] = b.enclose(nil, first, len(b.coords), 0, meter)
	}
	if meter.Stopped() {
		return nil
	}
	return b
}

// enclose appends the box around the points from first up to end, and those inside it.
func (b *boxes) enclose(list []box, first, end, depth int, meter *work.Meter) []box {
	if first == end {
		return list
	}
	coords, points := b.coords[first:end], b.points[first:end]
	sides := [4]float64{coords[0][0], coords[0][0], coords[0][1], coords[0][1]}
	for i := 1; i < len(coords) && meter.Spend(rows.Overhead); i++ {
		for axis, v := range &coords[i] {
			if v < sides[2*axis] {
				sides[2*axis] = v
			} else if v > sides[2*axis+1] {
				sides[2*axis+1] = v
			}
		}
	}
	at := len(list)
	list = append(list, box{sides: sides, first: int32(first), end: int32(end)})
	if len(coords) > leafSize && depth < maxDepth && !meter.Stopped() {
		axis := depth % 2
		middle, below := (sides[2*axis]+sides[2*axis+1])/2, 0
		for i := 0; i < len(coords) && meter.Spend(rows.Overhead); i++ {
			if coords[i][axis] < middle {
				coords[i], coords[below] = coords[below], coords[i]
				points[i], points[below] = points[below], points[i]
				below++
			}
		}
		list = b.enclose(list, first, first+below, depth+1, meter)
		list = b.enclose(list, first+below, end, depth+1, meter)
	}
	list[at].skip = int32(len(list))
	return list
}

// count returns the number of points that w gets wrong.
func (b *boxes) count(w *arithmetic.Weights) int { return b.countUpTo(w, Many, work.NewMeter(nil)) }

// cost returns about the work of count.
func (b *boxes) cost() int { return 16 * int(math.Sqrt(float64(len(b.coords)))) }

// countUpTo is [Finder.Count]. Most weights of a run are far worse than its best, and a few
// large boxes show that, so it first counts while leaving the small ones unopened.
func (b *boxes) countUpTo(w *arithmetic.Weights, enough int, meter *work.Meter) int {
	lines := [2]line{b.lineOf(0, w), b.lineOf(1, w)}
	countBeyond := func(unopened int) int {
		negative := b.countClass(b.classes[0], &lines[0], unopened, meter)
		return negative + b.countClass(b.classes[1], &lines[1], unopened, meter)
	}
	for unopened := len(b.coords) / 16; enough != Many && unopened >= leafSize/2; unopened /= 6 {
		if countBeyond(unopened) >= enough {
			return Many
		}
	}
	return countBeyond(0)
}

// A line gives the margins of one class, whose points share y·x0.
type line struct {
	w                     *arithmetic.Weights
	bias, w1, w2          float64 // w0·y·x0, and the other two weights
	wrongBelow, rightFrom float64 // limits from [arithmetic.Weights.Thresholds]
}

func (b *boxes) lineOf(class int, w *arithmetic.Weights) line {
	if len(b.classes[class]) == 0 {
		return line{}
	}
	member := int(b.points[b.classes[class][0].first])
	l := line{w: w, bias: w.Scaled[0] * w.Rows.Row(member)[0], w1: w.Scaled[1], w2: w.Scaled[2]}
	l.wrongBelow, l.rightFrom = w.Thresholds(w.Rows.Label(member))
	return l
}

// margin sums in the order of [rows.Matrix.Dot], and so rounds alike.
func (l *line) margin(x1, x2 float64) float64 { return l.bias + float64(l.w1*x1) + float64(l.w2*x2) }

// countClass counts the mistakes in one class's boxes, but none in a box of at most unopened points that the line crosses.
func (b *boxes) countClass(list []box, l *line, unopened int, meter *work.Meter) int {
	// The margin is least at the sides low1 and low2 of a box, and greatest at high1 and high2.
	low1, high1, low2, high2 := 0, 1, 2, 3
	if l.w1 < 0 {
		low1, high1 = high1, low1
	}
	if l.w2 < 0 {
		low2, high2 = high2, low2
	}
	count, cost := 0, 0
	for i := 0; i < len(list); cost += 2 * rows.Overhead {
		box := &list[i]
		switch {
		case l.margin(box.sides[low1], box.sides[low2]) >= l.rightFrom:
			// Every point in the box is right.
		case l.margin(box.sides[high1], box.sides[high2]) < l.wrongBelow:
			count += int(box.end - box.first)
		case int(box.end-box.first) <= unopened:
			// The box is too small to matter in this round.
		case int(box.skip) > i+1:
			// Go on with the boxes inside it.
			i++
			continue
		default:
			coords := b.coords[box.first:box.end]
			mistakes := l.countBelow(coords, l.wrongBelow)
			if l.rightFrom > l.wrongBelow && l.countBelow(coords, l.rightFrom) > mistakes {
				// Some margin lies between the thresholds, where only Wrong can tell.
				mistakes = countSingly(b.points[box.first:box.end], l.w)
			}
			count += mistakes
			cost += len(coords) * rows.PlaneWidth
		}
		i = int(box.skip)
	}
	meter.Spend(cost)
	return count
}

// countBelow counts the points whose margin is less than limit.
func (l *line) countBelow(coords []coord, limit float64) int {
	count := 0
	for k := range coords {
		count += rows.OneIf(l.margin(coords[k][0], coords[k][1]) < limit)
	}
	return count
}

func countSingly(points []int32, w *arithmetic.Weights) int {
	count := 0
	for _, i := range points {
		count += rows.OneIf(w.Wrong(int(i)))
	}
	return count
}
