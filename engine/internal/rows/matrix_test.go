package rows

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
	"plaviz/engine/internal/vector"
	"plaviz/engine/internal/work"
)

func TestEveryLoopAgreesWithDot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for d := 1; d < 70; d++ {
		cloud := sample.Cloud{N: 20 + d, D: d, Noise: 0.2, Grid: float64(d % 3), Sparse: d > 30}
		values, labels := sample.Signed(cloud.Rows(uint64(d)), 1)
		m := New(d+1, values, labels, work.NewMeter(nil))
		if m.Sparse() != cloud.Sparse {
			t.Fatalf("d = %d: sparse is not %v", d, cloud.Sparse)
		}
		w := make([]float64, d+1)
		for range 6 {
			checkLoops(t, m, w)
			m.Add(w, 1, random.IntN(m.Len()))
		}
	}
}

func TestNewPlaneEqualsNew(t *testing.T) {
	for _, x0 := range []float64{0, 0.25, -3} {
		points := sample.Cloud{N: 30_000, D: 2, Noise: 0.2}.Rows(1)
		var features []float64
		for _, point := range points {
			features = append(features, point[:2]...)
		}
		values, labels := sample.Signed(points, x0)
		got, want := NewPlane(x0, features, labels, work.NewMeter(nil)), New(PlaneWidth, values, labels, work.NewMeter(nil))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("x0 = %v: the matrices differ, with largest values of %v and %v", x0, got.Largest(), want.Largest())
		}
	}
}

func checkLoops(t *testing.T, m *Matrix, w []float64) {
	t.Helper()
	margins, order := make([]float64, m.Len()), make([]int32, m.Len())
	m.Margins(margins, w)
	for i, margin := range margins {
		order[i] = int32(i)
		want := math.Float64bits(vector.Dot(w, m.Row(i)))
		if math.Float64bits(margin) != want || math.Float64bits(m.Dot(i, w)) != want {
			t.Fatalf("width %d: margin %d is %v or %v", m.Width(), i, margin, m.Dot(i, w))
		}
	}
	for _, level := range margins {
		want := slices.IndexFunc(margins, func(margin float64) bool { return margin <= level })
		if m.Seek(order, w, level) != want || m.Width() == PlaneWidth && SeekInPlane(m.values, w, level) != want {
			t.Fatalf("width %d: the first margin of at most %v is not found at %d", m.Width(), level, want)
		}
		low := slices.DeleteFunc(slices.Clone(order), func(i int32) bool { return i > 0 && margins[i] > level })
		if got := m.Gather([]int32{0}, order, 1, m.Len(), w, level); !slices.Equal(got, low) {
			t.Fatalf("width %d: gathered %v for a margin of at most %v, want %v", m.Width(), got, level, low)
		}
	}
	const tolerance = 0.01
	count, next := m.CountNegative(0, m.Len(), w, tolerance)
	for _, margin := range margins[:next] {
		count -= OneIf(margin < 0)
		if math.Abs(margin) <= tolerance {
			t.Fatalf("width %d: a margin of %v was counted", m.Width(), margin)
		}
	}
	if count != 0 {
		t.Fatalf("width %d: the count is off by %d", m.Width(), count)
	}
}
