package engine

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var (
	geoXOR = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
	geoAND = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}
)

func geoDice(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func geoProblem(t testing.TB, rows [][]float64, x0 float64, standardize bool) *Problem {
	t.Helper()
	points, err := FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	s := DefaultSettings()
	s.X0, s.Standardize = x0, standardize
	p, err := NewProblem(points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// geoCloud returns n rows in [−1, 1]^d at least gap from a random plane through the
// origin, which labels them but for a share of noise.
func geoCloud(dice *rand.Rand, n, d int, gap, noise float64) [][]float64 {
	normal := make([]float64, d)
	for j := range normal {
		normal[j] = dice.NormFloat64()
	}
	normal = Unit(normal)
	var rows [][]float64
	for len(rows) < n {
		row := make([]float64, d+1)
		for j := range d {
			row[j] = 2*dice.Float64() - 1
		}
		if side := Dot(normal, row); math.Abs(side) >= gap {
			if row[d] = math.Copysign(1, side); dice.Float64() < noise {
				row[d] = -row[d]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// geoGrid returns n rows of whole numbers from −reach to reach, with random labels.
func geoGrid(dice *rand.Rand, n, d, reach int) [][]float64 {
	rows := make([][]float64, n)
	for i := range rows {
		for range d {
			rows[i] = append(rows[i], float64(dice.IntN(2*reach+1)-reach))
		}
		rows[i] = append(rows[i], float64(2*dice.IntN(2)-1))
	}
	return rows
}

// geoMap returns the rows with change applied to each feature.
func geoMap(rows [][]float64, change func(j int, v float64) float64) [][]float64 {
	mapped := make([][]float64, len(rows))
	for i, row := range rows {
		mapped[i] = slices.Clone(row)
		for j, v := range row[:len(row)-1] {
			mapped[i][j] = change(j, v)
		}
	}
	return mapped
}

// geoUnits are changes of units, which with a bias change no verdict and no count of mistakes.
var geoUnits = map[string]func(j int, v float64) float64{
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

func geoNear(got, want, tolerance float64) bool {
	return got == want || math.Abs(got-want) <= tolerance*math.Abs(want)
}

func geoAllNear(got, want []float64, tolerance float64) bool {
	return slices.EqualFunc(got, want, func(a, b float64) bool { return geoNear(a, b, tolerance) })
}

// geoCode returns the code of a refusal, or "" for any other result.
func geoCode(err error) string {
	if refusal := (*Error)(nil); errors.As(err, &refusal) {
		return refusal.Code
	}
	return ""
}

func TestGeometryCanBeCanceledAtEveryReport(t *testing.T) {
	wide := geoProblem(t, geoCloud(geoDice(1), 40, 300, 0, 0), 1, false)
	noisy := geoProblem(t, geoCloud(geoDice(2), 400, 50, 0, 0.2), 1, false)
	long := geoProblem(t, geoCloud(geoDice(3), 20000, 2, 0, 0.2), 1, false)
	plane := geoProblem(t, geoCloud(geoDice(4), 150, 2, 0, 0.2), 1, false)
	for name, work := range map[string]func(Progress) error{
		"Separate wide":      func(f Progress) error { _, err := Separate(wide, nil, f); return err },
		"Separate noisy":     func(f Progress) error { _, err := Separate(noisy, nil, f); return err },
		"Separate long":      func(f Progress) error { _, err := Separate(long, nil, f); return err },
		"LeastSquares wide":  func(f Progress) error { _, err := LeastSquares(wide, f); return err },
		"LeastSquares noisy": func(f Progress) error { _, err := LeastSquares(noisy, f); return err },
		"LeastSquares long":  func(f Progress) error { _, err := LeastSquares(long, f); return err },
		"Fewest":             func(f Progress) error { _, _, err := Fewest(plane, f); return err },
	} {
		var shares []float64
		err := work(func(done float64) bool { shares = append(shares, done); return true })
		if err != nil || len(shares) < 3 || !slices.IsSorted(shares) || shares[0] < 0 || shares[len(shares)-1] > 1 {
			t.Fatalf("%s: error %v, progress %v", name, err, shares)
		}
		for last := 1; last <= len(shares); last++ {
			calls := 0
			err := work(func(float64) bool { calls++; return calls < last })
			if err != ErrCanceled || calls != last {
				t.Fatalf("%s: canceled at call %d, got %v after %d calls", name, last, err, calls)
			}
		}
	}
}
