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
	count, w0, w1, w2 := 0, l.w[0], l.w[1], l.w[2]
	low1, low2 := one(w1 < 0), 2+one(w2 < 0) // the sides with the least margin
	for class, list := range b.classes {
		y := classLabel(class)
		x0, right := float64(y)*l.problem.space.X0, 0.0 // right is the least margin that is no mistake
		if l.settings.Zero.Wrong(0, y) {
			right = math.SmallestNonzeroFloat64
		}
		wrong := func(x1, x2 float64) int { return one(planeDot(w0, w1, w2, x0, x1, x2) < right) }
		for i := 0; i < len(list) && l.meter.spend(2*rowOverhead); {
			box := &list[i]
			switch {
			case planeDot(w0, w1, w2, x0, box.sides[low1], box.sides[low2]) >= right:
			case planeDot(w0, w1, w2, x0, box.sides[low1^1], box.sides[low2^1]) < right:
				count += int(box.end - box.first)
			case int(box.skip) > i+1:
				i++
				continue
			default:
				spots, k := b.spots[box.first:box.end], 0
				for ; k+4 <= len(spots); k += 4 {
					s := (*[4]spot)(spots[k:])
					count += wrong(s[0][0], s[0][1]) + wrong(s[1][0], s[1][1]) + wrong(s[2][0], s[2][1]) + wrong(s[3][0], s[3][1])
				}
				for ; k < len(spots); k++ {
					count += wrong(spots[k][0], spots[k][1])
				}
				l.meter.work += len(spots) * planeWidth
			}
			i = int(box.skip)
		}
	}
	return count
}
