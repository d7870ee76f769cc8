package search

import (
	"plaviz/engine/internal/arithmetic"
	"plaviz/engine/internal/rows"
	"plaviz/engine/internal/work"
)

// boxes count the mistakes in the plane in about √N time. Each class is cut into
// nested boxes, as in a k-d tree, and only those that the line crosses are opened.
//
// The boxes need no room for rounding. Rounding never reverses an inequality, so the
// margin as computed is monotone in each coordinate: over a box it is least and
// greatest at corners.
type boxes struct {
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
func newBoxes(m *rows.Matrix, meter *work.Meter) *boxes {
	b := &boxes{spots: make([]spot, 0, m.Len()), points: make([]int32, 0, m.Len())}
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
func (b *boxes) enclose(list []box, first, end, depth int, meter *work.Meter) []box {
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

func (b *boxes) count(w *arithmetic.Weights, meter *work.Meter) int {
	count := 0
	for _, list := range b.classes {
		if len(list) > 0 {
			mistakes, cost := b.countClass(list, w)
			count += mistakes
			meter.Spend(cost)
		}
	}
	return count
}

// A line gives the margins of one class, whose points share y·x0.
type line struct{ bias, w1, w2 float64 }

// margin sums in the order of [rows.Matrix.Dot], and so rounds alike.
func (l line) margin(x1, x2 float64) float64 { return l.bias + float64(l.w1*x1) + float64(l.w2*x2) }

// countClass counts the mistakes in one class's boxes.
func (b *boxes) countClass(list []box, w *arithmetic.Weights) (count, cost int) {
	member := int(b.points[list[0].first])
	l := line{bias: w.Own[0] * w.Rows.Row(member)[0], w1: w.Own[1], w2: w.Own[2]}
	wrongBelow, rightFrom := w.Thresholds(w.Rows.Label(member))
	// The margin is least at the sides low1 and low2 of a box, and greatest at high1 and high2.
	low1, high1, low2, high2 := 0, 1, 2, 3
	if l.w1 < 0 {
		low1, high1 = high1, low1
	}
	if l.w2 < 0 {
		low2, high2 = high2, low2
	}
	for i := 0; i < len(list); cost += 2 * rows.Overhead {
		box := &list[i]
		switch {
		case l.margin(box.sides[low1], box.sides[low2]) >= rightFrom:
			// Every point in the box is right.
		case l.margin(box.sides[high1], box.sides[high2]) < wrongBelow:
			count += int(box.end - box.first)
		case int(box.skip) > i+1:
			i++
			continue
		default:
			spots := b.spots[box.first:box.end]
			mistakes := l.countBelow(spots, wrongBelow)
			if rightFrom > wrongBelow && l.countBelow(spots, rightFrom) > mistakes {
				mistakes = countSingly(b.points[box.first:box.end], w)
			}
			count += mistakes
			cost += len(spots) * rows.PlaneWidth
		}
		i = int(box.skip)
	}
	return count, cost
}

// countBelow counts the spots whose margin is less than limit.
func (l line) countBelow(spots []spot, limit float64) int {
	below := func(s *spot) int { return rows.OneIf(l.margin(s[0], s[1]) < limit) }
	count, k := 0, 0
	for ; k+8 <= len(spots); k += 8 {
		s := (*[8]spot)(spots[k:])
		count += below(&s[0]) + below(&s[1]) + below(&s[2]) + below(&s[3])
		count += below(&s[4]) + below(&s[5]) + below(&s[6]) + below(&s[7])
	}
	for ; k < len(spots); k++ {
		count += below(&spots[k])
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
