package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// cloudRows returns n rows in [−1, 1]^d at least gap from a random plane through the
// origin, which labels them but for a share of noise.
func cloudRows(random *rand.Rand, n, d int, gap, noise float64) [][]float64 {
	normal := make([]float64, d)
	for j := range normal {
		normal[j] = random.NormFloat64()
	}
	normal = Unit(normal)
	var rows [][]float64
	for len(rows) < n {
		row := make([]float64, d+1)
		for j := range d {
			row[j] = 2*random.Float64() - 1
		}
		if side := Dot(normal, row); math.Abs(side) >= gap {
			row[d] = math.Copysign(1, side)
			if random.Float64() < noise {
				row[d] = -row[d]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// gridRows returns n rows of whole numbers from −reach to reach, with random labels.
func gridRows(random *rand.Rand, n, d, reach int) [][]float64 {
	rows := make([][]float64, n)
	for i := range rows {
		for range d {
			rows[i] = append(rows[i], float64(random.IntN(2*reach+1)-reach))
		}
		rows[i] = append(rows[i], float64(2*random.IntN(2)-1))
	}
	return rows
}

// mapFeatures returns the rows with change applied to each feature.
func mapFeatures(rows [][]float64, change func(j int, v float64) float64) [][]float64 {
	mapped := make([][]float64, len(rows))
	for i, row := range rows {
		mapped[i] = slices.Clone(row)
		for j, v := range row[:len(row)-1] {
			mapped[i][j] = change(j, v)
		}
	}
	return mapped
}

// unitChanges are changes of units, which with a bias change no verdict and no count of mistakes.
var unitChanges = map[string]func(j int, v float64) float64{
	"plain":       func(_ int, v float64) float64 { return v },
	"tenths":      func(j int, v float64) float64 { return (v + float64(3*j)) / 10 },
	"hundredths":  func(j int, v float64) float64 { return (v + float64(100037*(j+1))) / 100 },
	"thirds":      func(j int, v float64) float64 { return v / float64(3+4*j) },
	"salary, age": func(j int, v float64) float64 { return (v + 5) * []float64{10000, 7}[j%2] },
	"timestamps":  func(j int, v float64) float64 { return v + []float64{1.7e9, 0, 1.7e12}[j%3] },
	"huge":        func(_ int, v float64) float64 { return v * 1e99 },
	"tiny":        func(_ int, v float64) float64 { return v * 1e-100 },
	"huge, tiny":  func(j int, v float64) float64 { return v * []float64{1e99, 1e-100}[j%2] },
}

// roundingUnits are those that round some values, so that points on one line may end up beside it.
var roundingUnits = []string{"thirds", "huge", "tiny", "huge, tiny"}

func TestGeometryCanBeCanceledAtEveryReport(t *testing.T) {
	wide := problemIn(t, cloudRows(seeded(1), 40, 300, 0, 0), 1, false)
	noisy := problemIn(t, cloudRows(seeded(2), 400, 50, 0, 0.2), 1, false)
	long := problemIn(t, cloudRows(seeded(3), 20000, 2, 0, 0.2), 1, false)
	plane := problemIn(t, cloudRows(seeded(4), 150, 2, 0, 0.2), 1, false)
	separate := func(p *Problem) func(Progress) error {
		return func(progress Progress) error {
			_, err := Separate(p, nil, progress)
			return err
		}
	}
	regress := func(p *Problem) func(Progress) error {
		return func(progress Progress) error {
			_, err := LeastSquares(p, progress)
			return err
		}
	}
	for name, compute := range map[string]func(Progress) error{
		"Separate wide":      separate(wide),
		"Separate noisy":     separate(noisy),
		"Separate long":      separate(long),
		"Separate exactly":   separate(problemIn(t, cloudRows(seeded(5), 60, 10, 0, 0.5), 1, false)),
		"LeastSquares wide":  regress(wide),
		"LeastSquares noisy": regress(noisy),
		"LeastSquares long":  regress(long),
		"Fewest": func(progress Progress) error {
			_, _, err := Fewest(plane, progress)
			return err
		},
	} {
		var shares []float64
		err := compute(func(done float64) bool {
			shares = append(shares, done)
			return true
		})
		if err != nil || len(shares) < 3 || !slices.IsSorted(shares) || shares[0] < 0 || shares[len(shares)-1] > 1 {
			t.Fatalf("%s: error %v, progress %v", name, err, shares)
		}
		for last := 1; last <= len(shares); last++ {
			calls := 0
			err := compute(func(float64) bool {
				calls++
				return calls < last
			})
			if err != ErrCanceled || calls != last {
				t.Fatalf("%s: canceled at call %d, got %v after %d calls", name, last, err, calls)
			}
		}
	}
}
