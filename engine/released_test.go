package engine_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
)

// Links and saved work hold only points, settings and seeds, so what those lead
// to must never change. A wrong result is the one reason to record a line of
// testdata/released anew, with -record, and web/docs/changelog.md then says so.
var record = flag.Bool("record", false, "rewrite testdata/released instead of comparing with it")

// checkReleased fails for each recorded line that is not among the given lines.
func checkReleased(t *testing.T, name string, lines []string) {
	t.Helper()
	path := "testdata/released/" + name + ".txt"
	if *record {
		must(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644))
	}
	text, err := os.ReadFile(path)
	must(t, err)
	for want := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n") {
		if slices.Contains(lines, want) {
			continue
		}
		key, _, _ := strings.Cut(want, ": ")
		got := "nothing"
		for _, line := range lines {
			if strings.HasPrefix(line, key+": ") {
				got = line
			}
		}
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

// digest sums up values. Go prints different float64 values differently, so it covers every bit.
func digest(values ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, values...))
	return fmt.Sprintf("%x", sum[:6])
}

func describeRun(t *testing.T, points engine.Points, s engine.Settings) string {
	t.Helper()
	p, err := engine.NewProblem(points, s, nil)
	must(t, err)
	r, err := engine.NewRun(p, s, true, nil)
	must(t, err)
	must(t, r.Extend(engine.MaxLimit, nil))
	last := r.Len()
	rows := make([]int, last)
	for i := range rows {
		rows[i] = r.Row(i + 1)
	}
	pocket, _ := r.Pocket(last)
	return fmt.Sprintf("%d steps, end %d, %d mistakes, pocket %v, %s",
		last, r.End(), r.Mistakes(last), pocket, digest(rows, r.Weights(last), r.Margins(nil, last/2)))
}

func describeData(d dataset.Data) string {
	var values []any
	for i := range d.Points.Len() {
		values = append(values, d.Points.X(i), d.Points.Y(i))
	}
	if d.Target != nil {
		values = append(values, fmt.Sprintf("{%v %v %v}", d.Target.Rule, d.Target.Min, d.Target.Max))
	}
	return fmt.Sprintf("%d points, %s", d.Points.Len(), digest(values...))
}

// A releasedCloud is points with features that are multiples of 1/grid, labelled by a plane.
type releasedCloud struct {
	name   string
	n, d   int
	grid   int
	noisy  bool // Every tenth label is flipped.
	sparse bool // Seven in eight features are 0.
}

// releasedClouds have sizes that reach each way of finding and counting mistakes.
var releasedClouds = []releasedCloud{
	{name: "few", n: 7, d: 2, grid: 10},
	{name: "tenths", n: 40, d: 2, grid: 10},
	{name: "line", n: 30, d: 1, grid: 100, noisy: true},
	{name: "four features", n: 100, d: 4, grid: 1000, noisy: true},
	{name: "shortlist in the plane", n: 1500, d: 2, grid: 1e6},
	{name: "shortlist in space", n: 700, d: 3, grid: 1000},
	{name: "boxes", n: 700, d: 2, grid: 10, noisy: true},
	{name: "gram", n: 60, d: 9, grid: 10, noisy: true},
	{name: "sparse", n: 120, d: 40, grid: 10, noisy: true, sparse: true},
}

func (c releasedCloud) points(t *testing.T) engine.Points {
	random := rand.New(rand.NewPCG(uint64(c.n), uint64(c.d)))
	rows := make([][]float64, c.n)
	for i := range rows {
		score := 0.1234567
		for j := range c.d {
			x := float64(random.IntN(2*c.grid+1)-c.grid) / float64(c.grid)
			if c.sparse && random.IntN(8) > 0 {
				x = 0
			}
			score += float64(x * (float64(j%3) - 0.7))
			rows[i] = append(rows[i], x)
		}
		if c.noisy && i%10 == 9 {
			score = -score
		}
		rows[i] = append(rows[i], math.Copysign(1, score))
	}
	points, err := engine.FromRows(rows)
	must(t, err)
	return points
}

func TestReleasedRuns(t *testing.T) {
	variants := []struct {
		name   string
		change func(s *engine.Settings, d int)
	}{
		{"plain", func(*engine.Settings, int) {}},
		{"largest seed", func(s *engine.Settings, _ int) { s.Seed = 1<<53 - 1 }},
		{"patience", func(s *engine.Settings, _ int) { s.Patience = 60 }},
		{"repeat", func(s *engine.Settings, _ int) { s.Repeat = true }},
		{"pocket", func(s *engine.Settings, _ int) { s.Pocket = true }},
		{"zero negative", func(s *engine.Settings, _ int) { s.Zero, s.Pocket = engine.ZeroNegative, true }},
		{"zero positive", func(s *engine.Settings, _ int) { s.Zero, s.Eta = engine.ZeroPositive, 0.1 }},
		{"standardized", func(s *engine.Settings, _ int) { s.Standardize, s.X0 = true, 0.5 }},
		{"least squares", func(s *engine.Settings, _ int) { s.Start.LeastSquares = true }},
		{"start", func(s *engine.Settings, d int) { s.Eta, s.Start.Weights = 0.3, slices.Repeat([]float64{0.6}, d+1) }},
	}
	var lines []string
	for _, cloud := range releasedClouds {
		points := cloud.points(t)
		for _, order := range []engine.Order{engine.Cycle, engine.Shuffled, engine.Random, engine.First} {
			for _, variant := range variants {
				s := engine.DefaultSettings()
				s.Order, s.Limit = order, 1500
				variant.change(&s, cloud.d)
				lines = append(lines, fmt.Sprintf("%s, %s, %s: %s", cloud.name, order, variant.name, describeRun(t, points, s)))
			}
		}
	}
	checkReleased(t, "runs", lines)
}

func TestReleasedGeometry(t *testing.T) {
	var lines []string
	for _, cloud := range releasedClouds {
		p, err := engine.NewProblem(cloud.points(t), engine.DefaultSettings(), nil)
		must(t, err)
		v, err := engine.Separate(p, nil, nil)
		must(t, err)
		best, _, err := engine.Fewest(p, nil)
		must(t, err)
		lines = append(lines, fmt.Sprintf("%s: answer %d, ρ %.6g, witness %v, fewest %d", cloud.name, v.Answer, v.Rho, v.Witness, best.Mistakes))
	}
	checkReleased(t, "geometry", lines)
}

func TestReleasedData(t *testing.T) {
	var lines []string
	for _, n := range []int{1, 2, 30, 200, 201, 3000} {
		for i, recipe := range []dataset.Recipe{{}, {Gap: 0.24}, {Gap: 0.6}, {Noise: 0.1}, {Gap: 0.1, ThroughOrigin: true}} {
			recipe.N, recipe.Seed = n, uint64(n+i)
			data, err := recipe.Generate()
			must(t, err)
			lines = append(lines, fmt.Sprintf("recipe %d with %d points: %s", i, n, describeData(data)))
		}
	}
	for _, id := range dataset.ExampleIDs() {
		example, _ := dataset.NewExample(id)
		lines = append(lines, fmt.Sprintf("example %s: %s; %s", id, describeData(example.Data), describeRun(t, example.Data.Points, example.Settings)))
	}
	checkReleased(t, "data", lines)
}

func TestReleasedLab(t *testing.T) {
	fresh := func(seed uint64) dataset.Data {
		data, err := dataset.Recipe{N: 10, Seed: seed}.Generate()
		must(t, err)
		return data
	}
	var lines []string
	for _, order := range []engine.Order{engine.Cycle, engine.Shuffled, engine.Random, engine.First} {
		s := engine.DefaultSettings()
		s.Order, s.Seed, s.Eta, s.Pocket, s.Limit = order, 7, 0.1, true, 50
		regression := s
		regression.Start.LeastSquares = true
		for _, c := range []struct {
			name string
			plan lab.Plan
		}{
			{"test set", lab.Plan{Settings: s, Points: releasedClouds[1].points(t), Test: releasedClouds[6].points(t)}},
			{"fresh points", lab.Plan{Settings: s, Fresh: fresh}},
			{"least squares", lab.Plan{Settings: regression, Fresh: fresh}},
		} {
			var corrections []int
			var values []any
			c.plan.Runs = 12
			must(t, lab.Run(c.plan, nil, func(trial lab.Trial) {
				corrections = append(corrections, trial.Corrections)
				values = append(values, trial.Seed, trial.Halted, fmt.Sprintf("%.6g", []float64{
					trial.TrainError, trial.TestError, trial.PocketTrainError, trial.PocketTestError, trial.Bound,
				}))
			}))
			lines = append(lines, fmt.Sprintf("%s, %s: %v, %s", c.name, order, corrections, digest(values...)))
		}
	}
	checkReleased(t, "lab", lines)
}
