package trace

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAShortCurveIsKeptWholeButForNaN(t *testing.T) {
	var c Curve
	c.Add(0, math.NaN())
	if c.Samples() != nil {
		t.Fatal("NaN was kept")
	}
	var want []Sample
	for step := 1; step <= mostBuckets; step++ {
		want = append(want, Sample{step, float64(step % 7)})
		c.Add(step, float64(step%7))
	}
	if !slices.Equal(c.Samples(), want) {
		t.Errorf("got %v", c.Samples())
	}
}

func TestALongCurveKeepsItsEndsAndTheExtremesOfEveryStretch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, stride := range []int{1, 3, 1000} {
		var c Curve
		all := make([]Sample, 100_000)
		for i := range all {
			all[i] = Sample{i * stride, random.NormFloat64()}
			c.Add(all[i].T, all[i].V)
		}
		kept := c.Samples()
		byT := func(a, b Sample) int { return cmp.Compare(a.T, b.T) }
		if len(kept) > 2*mostBuckets+2 || len(kept) < mostBuckets || !slices.IsSortedFunc(kept, byT) {
			t.Fatalf("stride %d: %d samples, or out of order", stride, len(kept))
		}
		want := []Sample{all[0], all[len(all)-1]}
		for rest := all; len(rest) > 0; {
			n := 0
			for n < len(rest) && rest[n].T>>c.shift == rest[0].T>>c.shift {
				n++
			}
			byV := func(a, b Sample) int { return cmp.Compare(a.V, b.V) }
			want, rest = append(want, slices.MinFunc(rest[:n], byV), slices.MaxFunc(rest[:n], byV)), rest[n:]
		}
		for _, s := range want {
			if !slices.Contains(kept, s) {
				t.Fatalf("stride %d: lost %v", stride, s)
			}
		}
	}
}
