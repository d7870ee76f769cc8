package engine

import "math"

// boxes count the mistakes in the plane in about √N time. Each class is cut into
// nested boxes, and only those that the line crosses are opened.
//
// No room for rounding is needed. Rounding never reverses an inequality, so the
// margin as computed is monotone in each coordinate: over a box it is least and
// greatest at corners.
type boxes struct {
	spots   []spot // y·x1 and y·x2 of all points; those of a box stand together
	classes [2][]box
}

type spot [2]float64

// A box is followed in its list by the boxes inside it.
type box struct {
	sides      [4]float64 // least and greatest y·x1, then y·x2
	first, end int32      // its spots
	skip       int32      // the index of the next box that is not inside it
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
	return f.counts > boxesPrice && f.problem.width == planeWidth && len(f.order) >= fewestBoxed
}

// classLabel returns y for an index of boxes.classes.
func classLabel(class int) int { return 2*class - 1 }

// newBoxes returns nil if it is canceled.
func newBoxes(l *learner) *boxes {
	p := l.problem
	b := &boxes{spots: make([]spot, 0, p.Len())}
	for class := range b.classes {
		first := len(b.spots)
		for i := 0; i < p.Len() && l.meter.spend(rowOverhead); i++ {
			if p.points.Y(i) == classLabel(class) {
				b.spots = append(b.spots, spot(p.YX(i)[1:]))
			}
		}
		b.classes[class] = b.enclose(nil, first, len(b.spots), 0, &l.meter)
	}
	if l.meter.stopped {
		return nil
	}
	return b
}

// enclose appends the box around the spots from first up to end, and those inside it.
func (b *boxes) enclose(list []box, first, end, depth int, m *meter) []box {
	if first == end {
		return list
	}
	spots := b.spots[first:end]
	sides := [4]float64{spots[0][0], spots[0][0], spots[0][1], spots[0][1]}
	for i := 1; i < len(spots) && m.spend(rowOverhead); i++ {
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
	if len(spots) > leafSpots && depth < deepestBox && !m.stopped {
		axis := depth % 2
		middle, below := (sides[2*axis]+sides[2*axis+1])/2, 0
		for i := 0; i < len(spots) && m.spend(rowOverhead); i++ {
			if spots[i][axis] < middle {
				spots[i], spots[below] = spots[below], spots[i]
				below++
			}
		}
		list = b.enclose(list, first, first+below, depth+1, m)
		list = b.enclose(list, first+below, end, depth+1, m)
	}
	list[at].skip = int32(len(list))
	return list
}

func (b *boxes) count(l *learner) int {
	count := 0
	for class, list := range b.classes {
		y := classLabel(class)
		right := 0.0 // the least margin that is no mistake
		if l.settings.Zero.Wrong(0, y) {
			right = math.SmallestNonzeroFloat64
		}
		bias := float64(l.w[0] * (float64(y) * l.problem.space.X0))
		mistakes, work := b.countBelow(list, bias, l.w[1], l.w[2], right)
		count += mistakes
		l.meter.spend(work)
	}
	return count
}

// countBelow counts the spots in a class's boxes whose margin, summed as in [planeDot], is less than right.
func (b *boxes) countBelow(list []box, bias, w1, w2, right float64) (count, work int) {
	wrong := func(x1, x2 float64) bool { return bias+float64(w1*x1)+float64(w2*x2) < right }
	low1, low2 := one(w1 < 0), 2+one(w2 < 0) // the sides with the least margin
	for i := 0; i < len(list); work += 2 * rowOverhead {
		box := &list[i]
		switch {
		case !wrong(box.sides[low1], box.sides[low2]):
		case wrong(box.sides[low1^1], box.sides[low2^1]):
			count += int(box.end - box.first)
		case int(box.skip) > i+1:
			i++
			continue
		default:
			spots, k := b.spots[box.first:box.end], 0
			for ; k+8 <= len(spots); k += 8 {
				s := (*[8]spot)(spots[k:])
				count += one(wrong(s[0][0], s[0][1])) + one(wrong(s[1][0], s[1][1]))
				count += one(wrong(s[2][0], s[2][1])) + one(wrong(s[3][0], s[3][1]))
				count += one(wrong(s[4][0], s[4][1])) + one(wrong(s[5][0], s[5][1]))
				count += one(wrong(s[6][0], s[6][1])) + one(wrong(s[7][0], s[7][1]))
			}
			for ; k < len(spots); k++ {
				count += one(wrong(spots[k][0], spots[k][1]))
			}
			work += len(spots) * planeWidth
		}
		i = int(box.skip)
	}
	return count, work
}
