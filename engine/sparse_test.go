package engine

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"plaviz/engine/internal/sample"
)

// bothForms returns the rows as dense and as sparse points.
func bothForms(t *testing.T, rows [][]float64) (dense, sparse Points) {
	t.Helper()
	dense, _ = FromRows(rows)
	builder := NewBuilder(dense.Dim(), dense.Len(), 0)
	for i, x := range dense.All() {
		for j, v := range slices.Backward(x) {
			builder.Set(j, v)
		}
		builder.Add(int8(dense.Y(i)))
	}
	sparse, err := builder.Points()
	if err != nil || !sparse.isSparse() {
		t.Fatalf("the points are not sparse: %v", err)
	}
	return dense, sparse
}

func samePoints(t *testing.T, got, want Points) {
	t.Helper()
	if got.Dim() != want.Dim() || !sameBits(flatten(got), flatten(want)) {
		t.Fatal("X or Y differs")
	}
	stored := 0
	for i, x := range got.All() {
		listed := make([]float64, got.Dim())
		for j, v := range got.Values(i) {
			listed[j] = v
			stored++
		}
		if !sameBits(x, want.X(i)) || !sameBits(listed, x) || got.At(i, i%got.Dim()) != x[i%got.Dim()] {
			t.Fatalf("All, Values or At differs at point %d", i)
		}
	}
	if stored != got.Stored() {
		t.Fatalf("%d values are stored, not %d", stored, got.Stored())
	}
}

func TestSparsePointsReadAndEditAsDenseOnes(t *testing.T) {
	// The grid rounds some values to −0.
	dense, sparse := bothForms(t, sample.Cloud{N: 50, D: 40, Grid: 2, Sparse: true}.Rows(1))
	samePoints(t, sparse, dense)
	before, original := flatten(sparse), sparse
	random := seeded(1)
	for turn := range 30 {
		i := random.IntN(dense.Len() + 1)
		if turn%3 == 0 {
			dense, sparse = dense.Without(i), sparse.Without(i)
		} else {
			x := slices.Clone(dense.X(turn))
			x[turn] = float64(turn % 2)
			dense, _ = dense.With(i, x, -1)
			sparse, _ = sparse.With(i, x, -1)
		}
		samePoints(t, sparse, dense)
	}
	if !sameBits(flatten(original), before) {
		t.Error("an edit changed the points that it began with")
	}
	if shared, whole := original.BytesBeside(sparse), original.BytesBeside(dense); 3*shared > whole {
		t.Errorf("the points before an edit hold %d of %d bytes", shared, whole)
	}
}

func TestBuilderRefusesWhatNewPointsDoes(t *testing.T) {
	for _, c := range []struct {
		value float64
		label int8
		code  string
	}{{math.NaN(), 1, "value"}, {1e101, 1, "value"}, {1, 0, "label"}} {
		builder := NewBuilder(100, 1, 1)
		builder.Set(7, c.value)
		builder.Add(c.label)
		if _, err := builder.Points(); codeOf(err) != c.code {
			t.Errorf("%v: %v", c, err)
		}
	}
}

func TestSparsePointsGiveTheSameBits(t *testing.T) {
	variants := []Settings{
		{},
		{Arithmetic: Exact, Eta: 0.1, Pocket: true},
		{Order: Random, Seed: 3},
		{Order: Shuffled, Average: true, Arithmetic: Exact},
		{Standardize: true},
		{Start: Start{LeastSquares: true}},
		{Transform: []string{"x1", "x2*x3", "x17^2"}},
	}
	for seed := range uint64(12) {
		cloud := sample.Cloud{N: 30 + 40*int(seed%4), D: 20 + 15*int(seed%3), Grid: 100, Noise: 0.1 * float64(seed%2), Sparse: true}
		rows := cloud.Rows(seed)
		for i := 0; i < len(rows) && seed%5 == 0; i++ {
			rows[i][3] += 50 // A feature that is never 0 is centered in the search for a witness.
		}
		dense, sparse := bothForms(t, rows)
		for k, variant := range variants {
			s := withDefaults(variant)
			s.Limit, s.X0 = 3000, float64(seed/3)
			if !reflect.DeepEqual(outcome(t, sparse, s), outcome(t, dense, s)) {
				t.Errorf("seed %d, settings %d: the outcomes differ", seed, k)
			}
		}
	}
}

// outcome returns all that is worked out of some points.
func outcome(t *testing.T, points Points, s Settings) []any {
	t.Helper()
	p, err := NewProblem(points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	verdict, _ := Separate(p, nil, nil)
	regression, _ := LeastSquares(p, nil)
	r := finishRun(t, p, s)
	average, _ := r.Average(r.Len())
	pocket, _ := r.Pocket(r.Len())
	test, _ := p.Space().Problem(points.Without(0), nil)
	return []any{
		verdict, regression, p.YX(5), p.Mean(), correctedRows(r), r.Exact(), r.Weights(r.Len()),
		r.Margins(nil, r.Len()/2), average.W, pocket, r.ErrorRate(r.Len()/2, test),
	}
}

func pointsOf(t testing.TB, dim int, documents []sample.Document) Points {
	t.Helper()
	builder := NewBuilder(dim, len(documents), len(documents)*len(documents[0].Words))
	for _, d := range documents {
		for k, j := range d.Words {
			builder.Set(j, d.Values[k])
		}
		builder.Add(d.Label)
	}
	points, err := builder.Points()
	if err != nil {
		t.Fatal(err)
	}
	return points
}

// narrowAndWide returns problems of the same documents. Unused features take the second beyond MaxDense.
func narrowAndWide(t *testing.T, documents []sample.Document) (narrow, wide *Problem) {
	t.Helper()
	narrow, _ = NewProblem(pointsOf(t, 500, documents), DefaultSettings(), nil)
	wide, _ = NewProblem(pointsOf(t, 200_000, documents), DefaultSettings(), nil)
	if !narrow.Points().FitsDense() || wide.Points().FitsDense() {
		t.Fatal("the problems are not on both sides of MaxDense")
	}
	return narrow, wide
}

func TestLargeVerdictsAgreeWithWolfe(t *testing.T) {
	for seed := range uint64(4) {
		documents := sample.Documents(150, 500, 12, seed)
		narrow, wide := narrowAndWide(t, documents)
		want, _ := Separate(narrow, nil, nil)
		got, _ := Separate(wide, nil, nil)
		if got.Answer != Separable || got.TooLarge || got.R != want.R || !near(got.Rho, want.Rho, 1e-7) || Angle(got.WF[:501], want.WF) > 1e-6 {
			t.Errorf("seed %d: answer %v with ρ = %v, want %v", seed, got.Answer, got.Rho, want.Rho)
		}
	}
}

// Each point has a feature of its own, so the widest separator is Σ y·e/√n, and all points touch its margin.
func TestSparsePointsThatAllTouchTheMarginTakeLittleWork(t *testing.T) {
	const n = 2000
	builder := NewBuilder(n, n, 0)
	for i := range n {
		builder.Set(i, 1)
		builder.Add(int8(1 - i%2*2))
	}
	points, _ := builder.Points()
	p, _ := NewProblem(points, DefaultSettings(), nil)
	v, _ := separateWithin(p, nil, verdictBudget/20, nil)
	if v.Answer != Separable || v.TooLarge || !near(v.Rho, 1/math.Sqrt(n), 1e-7) {
		t.Errorf("answer %v with ρ = %v, too large %v", v.Answer, v.Rho, v.TooLarge)
	}
}

func TestALargeVerdictFindsAWitness(t *testing.T) {
	documents := sample.Documents(150, 500, 12, 0)
	twin := documents[40]
	twin.Label = -twin.Label
	_, wide := narrowAndWide(t, append(documents, twin))
	got, _ := separateWithin(wide, nil, verdictBudget/20, nil)
	if got.Answer != Inseparable || got.TooLarge || !slices.Equal(got.Witness, []int{40, 150}) {
		t.Errorf("answer %v with the witness %v", got.Answer, got.Witness)
	}
}

func TestAVerdictPastItsWorkIsTooLarge(t *testing.T) {
	// With random labels a witness takes hundreds of points, and more memory than the search may use.
	documents := sample.Documents(6000, 2000, 30, 1)
	for i := range documents {
		documents[i].Label = int8(1 - i%2*2)
	}
	p, _ := NewProblem(pointsOf(t, 50_000, documents), DefaultSettings(), nil)
	v, err := separateWithin(p, nil, verdictBudget/4, nil)
	if err != nil || v.Answer != Undecided || !v.TooLarge || v.R == 0 {
		t.Errorf("answer %v, too large %v, R = %v, error %v", v.Answer, v.TooLarge, v.R, err)
	}
	narrow, _ := narrowAndWide(t, sample.Documents(400, 500, 12, 1))
	v, _ = separateWithin(narrow, nil, 1e6, nil)
	if v.Answer != Undecided || !v.TooLarge {
		t.Errorf("with little work: answer %v, too large %v", v.Answer, v.TooLarge)
	}
	_, err = Separate(p, nil, func(done float64) bool { return done < 0.01 })
	if err != ErrCanceled {
		t.Errorf("canceling gives %v", err)
	}
}

func TestLargeLeastSquaresAgreesWithQR(t *testing.T) {
	for _, n := range []int{150, 1200} { // There are fewer points than features, and then more.
		narrow, wide := narrowAndWide(t, sample.Documents(n, 500, 12, 1))
		want, _ := LeastSquares(narrow, nil)
		got, err := LeastSquares(wide, nil)
		if err != nil || !allNear(got[:501], want, 1e-6) || Norm(got[501:]) != 0 {
			t.Errorf("N = %d: the weights differ, or %v", n, err)
		}
	}
}

func TestOnlyLargeSparsePointsRefuseStandardizing(t *testing.T) {
	documents := sample.Documents(101, 500, 12, 1)
	atLimit, beyond := pointsOf(t, 200_000, documents[:100]), pointsOf(t, 200_000, documents)
	s := withDefaults(Settings{Standardize: true})
	if err := atLimit.CheckStandardize(s); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := NewProblem(beyond, s, nil); codeOf(err) != "standardize-sparse" {
		t.Errorf("beyond the limit: %v", err)
	}
	few, _ := NewProblem(pointsOf(t, 200_000, documents[:3]), s, nil)
	if _, err := few.Space().Problem(beyond, nil); codeOf(err) != "standardize-sparse" {
		t.Errorf("as a test set: %v", err)
	}
	s.Transform = []string{"x1", "x2"}
	if _, err := NewProblem(beyond, s, nil); err != nil {
		t.Errorf("after a transform: %v", err)
	}
}

// BenchmarkLargeSparse has the shape of rcv1.
func BenchmarkLargeSparse(b *testing.B) {
	s := DefaultSettings()
	p, _ := NewProblem(pointsOf(b, 47_236, sample.Documents(20_242, 47_236, 80, 1)), s, nil)
	for name, work := range map[string]func(){
		"verdict":       func() { Separate(p, nil, nil) },
		"least squares": func() { LeastSquares(p, nil) },
		"run":           func() { finishRun(b, p, s) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
