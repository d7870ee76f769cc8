package search

import (
	"math"

	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// Boxes count the mistakes in the plane in about √N time. Each class is cut into
// nested boxes, as in a k-d tree, and only those that the line crosses are opened.
//
// The boxes need no room for rounding. Rounding never reverses an inequality, so the
// margin as computed is monotone in each coordinate: over a box it is least and
// greatest at corners.
type Boxes struct {
	spots   []spot  // Those of a box stand together.
	points  []int32 // This is the point behind each spot.
	classes [2][]box
}

// A spot is y·x1 and y·x2 of a point.
type spot [2]float64

// A box is followed in its list by the boxes inside it.
type box struct {
	sides      [4]float64 // These are the least and greatest y·x1, then the least and greatest y·x2.
	first, end int32      // It holds the spots from first up to end.
	skip       int32      // This is the index of the next box that is not inside it.
}

const (
	// fewestBoxed is the smallest N for which boxes pay.
	fewestBoxed = 256
	// boxesPrice is about the number of plain counts that cost as much as making the boxes.
	boxesPrice = 64
	// A box is cut unless it has at most leafSpots spots, or lies within deepestBox others.
	leafSpots, deepestBox = 48, 48
)

func boxesPay(f *tuned) bool {
	return f.counts > boxesPrice && f.rows.Width() == rows.PlaneWidth && len(f.order) >= fewestBoxed
}

// newBoxes returns nil if it is canceled.
func newBoxes(m *rows.Matrix, meter *work.Meter) *Boxes {
	b := &Boxes{spots: make([]spot, 0, m.Len()), points: make([]int32, 0, m.Len())}
	for class, y := range [2]int{-1, +1} {
		first := len(b.spots)
		for i := 0; i < m.Len() && meter.Spend(rows.Overhead); i++ {
			if m.Label(i) == y {
				b.spots = append(b.spots, spot(m.Row(i)[1:]))
				b.points = append(b.points, int32(i))
			}
		}
		b.classes[class] = b.enclose(nil, first, len(b.spots), 0, meter)
	}
	if meter.Stopped() {
		return nil
	}
	return b
}

// enclose appends the box around the spots from first up to end, and those inside it.
func (b *Boxes) enclose(list []box, first, end, depth int, meter *work.Meter) []box {
	if first == end {
		return list
	}
	spots, points := b.spots[first:end], b.points[first:end]
	sides := [4]float64{spots[0][0], spots[0][0], spots[0][1], spots[0][1]}
	for i := 1; i < len(spots) && meter.Spend(rows.Overhead); i++ {
		for axis, v := range &spots[i] {
			if v < sides[2*axis] {
				sides[2*axis] = v
			} else if v > sides[2*axis+1] {
				sides[2*axis+1] = v
			}
		}
	}
	at := len(list)
	list = append(list, box{sides: sides, first: int32(first), end: int32(end)})
	if len(spots) > leafSpots && depth < deepestBox && !meter.Stopped() {
		axis := depth % 2
		middle, below := (sides[2*axis]+sides[2*axis+1])/2, 0
		for i := 0; i < len(spots) && meter.Spend(rows.Overhead); i++ {
			if spots[i][axis] < middle {
				spots[i], spots[below] = spots[below], spots[i]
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

// Count returns the number of points that w gets wrong.
func (b *Boxes) Count(w *arithmetic.Weights) int { return b.countUpTo(w, Many, work.NewMeter(nil)) }

// Cost returns about the work of Count.
func (b *Boxes) Cost() int { return 16 * int(math.Sqrt(float64(len(b.spots)))) }

// countUpTo is [Finder.Count]. Most weights of a run are far worse than its best, and a few
// large boxes show that, so it first counts while leaving the small ones unopened.
func (b *Boxes) countUpTo(w *arithmetic.Weights, enough int, meter *work.Meter) int {
	lines := [2]line{b.lineOf(0, w), b.lineOf(1, w)}
	countBeyond := func(unopened int) int {
		negative := b.countClass(b.classes[0], &lines[0], unopened, meter)
		return negative + b.countClass(b.classes[1], &lines[1], unopened, meter)
	}
	for unopened := len(b.spots) / 16; enough != Many && unopened >= leafSpots/2; unopened /= 6 {
		if countBeyond(unopened) >= enough {
			return Many
		}
	}
	return countBeyond(0)
}

// A line gives the margins of one class, whose points share y·x0.
type line struct {
	w            *arithmetic.Weights
	bias, w1, w2 float64
	// These are the class's [arithmetic.Weights.Thresholds].
	wrongBelow, rightFrom float64
}

func (b *Boxes) lineOf(class int, w *arithmetic.Weights) line {
	if len(b.classes[class]) == 0 {
		return line{}
	}
	member := int(b.points[b.classes[class][0].first])
	l := line{w: w, bias: w.Own[0] * w.Rows.Row(member)[0], w1: w.Own[1], w2: w.Own[2]}
	l.wrongBelow, l.rightFrom = w.Thresholds(w.Rows.Label(member))
	return l
}

// margin sums in the order of [rows.Matrix.Dot], and so rounds alike.
func (l *line) margin(x1, x2 float64) float64 { return l.bias + float64(l.w1*x1) + float64(l.w2*x2) }

// countClass counts the mistakes in one class's boxes, but none in a box of at most unopened spots that the line crosses.
func (b *Boxes) countClass(list []box, l *line, unopened int, meter *work.Meter) int {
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
		case int(box.skip) > i+1:
			i++
			continue
		default:
			spots := b.spots[box.first:box.end]
			mistakes := l.countBelow(spots, l.wrongBelow)
			if l.rightFrom > l.wrongBelow && l.countBelow(spots, l.rightFrom) > mistakes {
				mistakes = countSingly(b.points[box.first:box.end], l.w)
			}
			count += mistakes
			cost += len(spots) * rows.PlaneWidth
		}
		i = int(box.skip)
	}
	meter.Spend(cost)
	return count
}

// countBelow counts the spots whose margin is less than limit.
func (l *line) countBelow(spots []spot, limit float64) int {
	count := 0
	for k := range spots {
		count += rows.OneIf(l.margin(spots[k][0], spots[k][1]) < limit)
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
