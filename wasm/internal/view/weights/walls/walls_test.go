package walls

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/view/slice"
)

// A kind is a sort of seeded problem.
type kind struct {
	n, dim    int
	x0, noise float64
	coarse    bool // whole numbers, so that walls coincide and meet in threes
}

func (k kind) set(t testing.TB, seed uint64) *Set {
	random := rand.New(rand.NewPCG(seed, 7))
	rule := []float64{0.3 * k.x0, 1, -0.71, 0.43, 0.29, -0.6}
	var values []float64
	var labels []int8
	for range k.n {
		x := []float64{1}
		for range k.dim {
			v := 2*random.Float64() - 1
			if k.coarse {
				v = math.Round(2 * v)
			}
			x = append(x, v)
		}
		label := int8(1)
		if (engine.Dot(x, rule) < 0) != (random.Float64() < k.noise) {
			label = -1
		}
		values = append(values, x[1:]...)
		labels = append(labels, label)
	}
	return newSet(t, k.dim, k.x0, values, labels)
}

func newSet(t testing.TB, dim int, x0 float64, values []float64, labels []int8) *Set {
	points, err := engine.NewPoints(dim, values, labels)
	if err != nil {
		t.Fatal(err)
	}
	problem, err := engine.Space{X0: x0}.Problem(points, nil)
	if err != nil {
		t.Fatal(err)
	}
	if FreeWeights(dim+1, x0) <= 3 {
		return NewSet(problem, engine.ZeroMistake, nil)
	}
	within := &slice.Slice{Across: []float64{0.6, 0, 0, 0, 0.8}, Up: []float64{0, 0.8, -0.6, 0, 0}}
	within.Acrosses, within.Ups = problem.Margins(nil, within.Across), problem.Margins(nil, within.Up)
	return NewSet(problem, engine.ZeroMistake, within)
}

var kinds = []kind{
	{n: 1, dim: 2, x0: 1},
	{n: 2, dim: 2, x0: 1},
	{n: 20, dim: 2, x0: 1},
	{n: 30, dim: 2, x0: 1, noise: 0.2},
	{n: 12, dim: 2, x0: 1, coarse: true},
	{n: 30, dim: 2, x0: 1, noise: 0.2, coarse: true},
	{n: 20, dim: 3},
	{n: 20, dim: 2},
	{n: 20, dim: 2, noise: 0.2, coarse: true},
	{n: 20, dim: 1, x0: -2},
	{n: 8, dim: 4, x0: 1},
}

func eachLandscape(t *testing.T, kinds []kind, check func(t *testing.T, l *Landscape)) {
	for _, k := range kinds {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(k, seed), func(t *testing.T) { check(t, NewLandscape(k.set(t, seed))) })
		}
	}
}

func trueMistakes(l *Landscape, v geom.Vec3) int {
	return l.problem.Mistakes(weightsAt(l.Set, v), l.zero)
}

// eachPixel visits the pixels of a grid that no wall passes through, with their weights and counts.
func eachPixel(l *Landscape, g Grid, visit func(w geom.Vec3, count int)) {
	for y, row := range l.Count(g) {
		for i := 1; i < len(row.Counts)-1; i++ {
			var across [3]geom.Vec3 // the pixel's left end, middle and right end
			for j := range across {
				v := geom.Vec3{X: g.Left + (float64(row.First+i)+float64(j)/2)*g.Step, Y: g.Top - (float64(y)+0.5)*g.Step}
				if l.Round() {
					v.Z = math.Sqrt(1 - v.Dot(v))
				}
				across[j] = g.Camera.From(v)
			}
			crossed := slices.ContainsFunc(l.counted, func(w wall) bool {
				return math.Abs(w.normal.Dot(across[1])) <= max(across[0].Sub(across[1]).Len(), across[2].Sub(across[1]).Len())
			})
			if !crossed {
				visit(across[1], int(row.Counts[i]))
			}
		}
	}
}

func TestEachPixelCountsTheMistakesOfItsWeights(t *testing.T) {
	eachLandscape(t, kinds, func(t *testing.T, l *Landscape) {
		frames := []geom.Camera3{geom.Upright}
		if l.Round() { // the second has a wall along the rim
			frames = append(frames, geom.Facing(l.Normal(0)), geom.Facing(l.Lightest.Centre).Turned(2, -0.7))
		}
		for _, frame := range frames {
			checked := 0
			eachPixel(l, Grid{Camera: frame, Width: 70, Height: 80, Left: -0.8, Top: 1.1, Step: 0.027}, func(w geom.Vec3, count int) {
				checked++
				if count != Parts*trueMistakes(l, w) {
					t.Fatalf("%v has %d mistakes, and its pixel %d parts", w, trueMistakes(l, w), count)
				}
			})
			if checked < 300 {
				t.Errorf("only %d pixels were checked", checked)
			}
		}
	})
}

func randomDirection(random *rand.Rand, round bool) geom.Vec3 {
	v := geom.Vec3{X: random.NormFloat64(), Y: random.NormFloat64()}
	if round {
		v.Z = random.NormFloat64()
	}
	return v.Unit()
}

func TestTheSolutionsEdgesAloneEncloseTheWeightsWithoutMistakes(t *testing.T) {
	large := []kind{{n: 3000, dim: 2, x0: 1}, {n: 3000, dim: 2}}
	eachLandscape(t, slices.Concat(kinds, large), func(t *testing.T, l *Landscape) {
		verdict, err := engine.Separate(l.problem, nil, nil)
		if err != nil || !l.IsSlice() && l.Solved != (verdict.Answer == engine.Separable) {
			t.Fatalf("solved is %v, the verdict %v, %v", l.Solved, verdict.Answer, err)
		}
		if !l.Solved {
			return
		}
		cell, random := l.Lightest, rand.New(rand.NewPCG(1, 2))
		if trueMistakes(l, cell.Centre) != 0 {
			t.Error("the centre makes mistakes")
		}
		for range 400 {
			w := cell.Centre.Add(randomDirection(random, l.Round()).Times(2 * cell.Reach * random.Float64())).Unit()
			enclosed := !slices.ContainsFunc(cell.Edges, func(i int) bool { return l.Normal(i).Dot(w) <= 0 })
			right := trueMistakes(l, w) == 0
			if enclosed != right || (l.mistakes(w) == 0) != right || right && w.Sub(cell.Centre).Len() > cell.Reach {
				t.Fatalf("%v: enclosed %v, right %v, counted %d", w, enclosed, right, l.mistakes(w))
			}
		}
	})
}

func TestNoCellIsLighterThanTheLightest(t *testing.T) {
	eachLandscape(t, kinds, func(t *testing.T, l *Landscape) {
		centre := l.Lightest.Centre
		if !l.Certain || trueMistakes(l, centre) != l.Fewest || trueMistakes(l, centre.Times(-1)) != l.Most() {
			t.Fatalf("certain %v, fewest %d, at the centre %d", l.Certain, l.Fewest, trueMistakes(l, centre))
		}
		best, known, _ := engine.Fewest(l.problem, nil)
		if known && best.Mistakes != l.Fewest {
			t.Errorf("fewest %d, and the engine's %d", l.Fewest, best.Mistakes)
		}
		random := rand.New(rand.NewPCG(3, 4))
		for range 500 {
			w := randomDirection(random, l.Round())
			if trueMistakes(l, w) < l.Fewest {
				t.Fatalf("%v makes fewer than %d", w, l.Fewest)
			}
		}
	})
}

func TestALargeNoisySetIsSampledAndStillFacesALightCell(t *testing.T) {
	l := NewLandscape(kind{n: 20_000, dim: 2, x0: 1, noise: 0.1}.set(t, 1))
	mistakes := trueMistakes(l, l.Lightest.Centre)
	if !l.Sampled() || l.Certain || l.Solved || mistakes > 2400 {
		t.Errorf("sampled %v, certain %v, solved %v, %d mistakes", l.Sampled(), l.Certain, l.Solved, mistakes)
	}
}

func TestAPointWithoutAWallFollowsTheRuleForTies(t *testing.T) {
	problem := newSet(t, 2, 0, []float64{0, 0, 1, 1}, []int8{1, 1}).problem
	for zero, fewest := range map[engine.Zero]int{engine.ZeroMistake: 1, engine.ZeroNegative: 1, engine.ZeroPositive: 0} {
		l := NewLandscape(NewSet(problem, zero, nil))
		if l.Fewest != fewest || l.Solved != (fewest == 0) {
			t.Errorf("%s: fewest %d, solved %v", zero, l.Fewest, l.Solved)
		}
	}
}

func TestPointsAlongACurveGiveTheSolutionsFewEdges(t *testing.T) {
	const n = 20_000
	var values []float64
	for i := range n {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / n)
		values = append(values, cos, sin)
	}
	edges := newSet(t, 2, 1, values, slices.Repeat([]int8{1}, n)).Solutions().Edges
	if len(edges) < manyCorners || len(edges) > 500 {
		t.Errorf("%d edges", len(edges))
	}
}

func BenchmarkCount(b *testing.B) {
	l := NewLandscape(kind{n: MostCounted, dim: 2, x0: 1}.set(b, 1))
	grid := Grid{Camera: geom.Facing(l.Lightest.Centre), Width: 600, Height: 600, Left: -1, Top: 1, Step: 1.0 / 300}
	for b.Loop() {
		for range l.Count(grid) {
		}
	}
}

func BenchmarkLandscape(b *testing.B) {
	for _, k := range []kind{{n: 120, dim: 2, x0: 1, noise: 0.1}, {n: 1_000_000, dim: 2, x0: 1}} {
		set := k.set(b, 1)
		b.Run(fmt.Sprint(k.n), func(b *testing.B) {
			for b.Loop() {
				NewLandscape(set)
			}
		})
	}
}

// weightsAt is [Set.Weights], for a slice too.
func weightsAt(s *Set, v geom.Vec3) (w []float64) {
	if !s.IsSlice() {
		return s.Weights(v)
	}
	for j, across := range s.Slice.Across {
		w = append(w, v.X*across+v.Y*s.Slice.Up[j])
	}
	return w
}
