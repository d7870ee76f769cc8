package vector

import (
	"iter"
	"slices"
)

// A Support is the places at which some long vectors may be other than 0. Sparse points can have a
// million features and use a few hundred, and a loop over their support skips the rest.
//
// The zero value stands for all places of a vector of any length.
type Support struct {
	places []int // ascending; nil for all
	length int   // length of the vectors
}

// NewSupport returns the places that are used, or all if few could be left out.
// The first two are always among them, so that a packed vector keeps its bias in front and spans a plane.
func NewSupport(used []bool) Support {
	s := Support{length: len(used)}
	for j, isUsed := range used {
		if isUsed || j < 2 {
			s.places = append(s.places, j)
		}
	}
	if len(s.places) > s.length/4 {
		return Support{}
	}
	return s
}

// With returns the support that also has the places at which v is not 0.
func (s Support) With(v []float64) Support {
	if s.places == nil || IsZero(v) {
		return s
	}
	used := make([]bool, s.length)
	for j, e := range v {
		used[j] = e != 0
	}
	for _, j := range s.places {
		used[j] = true
	}
	return NewSupport(used)
}

// Equal reports whether two supports have the same places.
func (s Support) Equal(other Support) bool { return slices.Equal(s.places, other.places) }

// Place returns where entry k of a packed vector is in the whole one.
func (s Support) Place(k int) int {
	if s.places == nil {
		return k
	}
	return s.places[k]
}

// Entries yields the place and the value of v's entries in the support, in order.
func (s Support) Entries(v []float64) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		count := len(v)
		if s.places != nil {
			count = len(s.places)
		}
		for k := range count {
			if j := s.Place(k); !yield(j, v[j]) {
				return
			}
		}
	}
}

// Pack returns v's entries in the support, which may be v itself. Packing changes no length, angle or
// product of vectors that are 0 elsewhere, not even in its last bit.
func (s Support) Pack(v []float64) []float64 {
	if s.places == nil {
		return v
	}
	packed := make([]float64, len(s.places))
	for k, j := range s.places {
		packed[k] = v[j]
	}
	return packed
}

// Unpack is the inverse of [Support.Pack]. It too may return its argument.
func (s Support) Unpack(packed []float64) []float64 {
	if s.places == nil {
		return packed
	}
	v := make([]float64, s.length)
	for k, j := range s.places {
		v[j] = packed[k]
	}
	return v
}
