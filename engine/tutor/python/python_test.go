package python_test

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/table"
	"plaviz/engine/tutor/diagnosis"
	"plaviz/engine/tutor/python"
)

var and = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}

// A sample is a run and its program.
type sample struct {
	python.Program
	run      *engine.Run
	settings engine.Settings
	features []string
}

func newSample(t *testing.T, rows [][]float64, s engine.Settings, features ...string) sample {
	t.Helper()
	run, err := engine.Train(rows, s)
	if err != nil {
		t.Fatal(err)
	}
	words := python.Words{Say: func(key string) string { return key }, Features: features}
	if features != nil {
		words.Positive, words.Negative = features[0], features[1]
	}
	program, err := python.Write(run, s, words, nil)
	if err != nil {
		t.Fatal(err)
	}
	return sample{Program: program, run: run, settings: s, features: features}
}

// output returns what python3 prints for the program. Without python3 the test skips, or fails if REQUIRE_PYTHON is set.
func (s sample) output(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		if os.Getenv("REQUIRE_PYTHON") != "" {
			t.Fatal(err)
		}
		t.Skip("python3 is not installed; `make python` installs it")
	}
	var csv bytes.Buffer
	if err := table.WriteCSV(&csv, dataset.Data{Points: s.run.Problem().Points(), Features: s.features}, nil); err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{"pla.py": []byte(s.Source)}
	if s.ReadsFile {
		files["points.csv"] = csv.Bytes()
	}
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	deadline, cancel := context.WithTimeout(t.Context(), time.Minute) // only for a program that would never end
	defer cancel()
	command := exec.CommandContext(deadline, "python3", "-I", "-S", "pla.py")
	command.Dir = folder
	var complaints strings.Builder
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("python3: %v\n%s\n%s", err, &complaints, s.Source)
	}
	return string(printed)
}

var number = regexp.MustCompile(`-?\d[\d.]*(e[-+]\d+)?`)

// numbersByLine returns the numbers on each line of a text.
func numbersByLine(text string) (lines [][]float64) {
	for line := range strings.Lines(text) {
		var values []float64
		for _, digits := range number.FindAllString(line, -1) {
			v, _ := strconv.ParseFloat(digits, 64)
			values = append(values, v)
		}
		lines = append(lines, values)
	}
	return lines
}

// compare fails unless the program prints the run: bit for bit, or nearly where a caveat speaks of digits.
func (s sample) compare(t *testing.T, printed string) {
	t.Helper()
	var want [][]float64
	add := func(step int, counters ...float64) {
		want = append(want, append(counters, s.settings.Written(s.run.Weights(step))...))
	}
	if engine.Norm(s.run.Weights(0)) > 0 {
		add(0, 0)
	}
	for step := 1; step <= s.run.Len(); step++ {
		add(step, float64(step), float64(s.run.Row(step)+1))
	}
	if pocket, ok := s.run.Pocket(s.run.Len()); ok {
		add(pocket.T, float64(pocket.Mistakes))
	}
	tolerance := 0.0
	if strings.Contains(strings.Join(s.Caveats, ""), "igits") {
		tolerance = 1e-9
	}
	same := func(a, b float64) bool { return math.Abs(a-b) <= tolerance }
	got := numbersByLine(printed)
	for k := range min(len(got), len(want)) {
		if !slices.EqualFunc(got[k], want[k], same) {
			t.Fatalf("line %d has %v, want %v\n%+v\n%s", k+1, got[k], want[k], s.settings, s.Source)
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%d lines, want %d\n%+v\n%s", len(got), len(want), s.settings, s.Source)
	}
}

// wantVerdict fails unless the check of a printed run gives the program's output one of some verdicts.
func (s sample) wantVerdict(t *testing.T, printed string, verdicts ...diagnosis.Verdict) {
	t.Helper()
	if s.run.Len() == 0 {
		return // there is no step to check
	}
	r, err := diagnosis.Check(printed, s.run.Problem(), s.settings, false, nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	if !slices.Contains(verdicts, r.Verdict) {
		t.Errorf("the check says %s %s %v at line %d\n%+v\n%.300s", r.Verdict, r.Slip, r.Set, r.Line, s.settings, printed)
	}
}

func TestThePlainProgram(t *testing.T) {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	const want = `# python.title

points = [([0, 0], -1), ([0, 1], -1), ([1, 0], -1), ([1, 1], 1)]
points = [([1] + x, y) for x, y in points]  # python.x0
eta = 1
w = [0] * 3

def score(x):
    total = 0
    for j in range(len(w)):
        total += w[j] * x[j]
    return total

t = 0  # python.t
done = False
while not done:
    done = True  # python.done
    for i, (x, y) in enumerate(points):
        if y * score(x) <= 0:
            for j in range(len(w)):
                w[j] += eta * y * x[j]
            t += 1
            print(f"t={t} point={i + 1} w={w}")
            done = False
`
	program := newSample(t, and, s)
	if program.Source != want {
		t.Errorf("got\n%s", program.Source)
	}
	if printed := program.output(t); !strings.HasSuffix(printed, "\nt=18 point=2 w=[-4, 3, 2]\n") {
		t.Errorf("printed\n%s", printed)
	}
}

func oneOf[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

// drawRows returns n points on a grid so coarse that ties are common, a few of them on the wrong side of a line.
func drawRows(r *rand.Rand, n int) (rows [][]float64) {
	grid, noise := oneOf(r, 1.0, 10), oneOf(r, 0, 0.2)
	for range n {
		x1, x2, y := r.IntN(9)-4, r.IntN(9)-4, -1.0
		if x1+2*x2 > 0 != (r.Float64() < noise) {
			y = 1
		}
		rows = append(rows, []float64{float64(x1) / grid, float64(x2) / grid, y})
	}
	return rows
}

// drawSettings returns settings in one of the given orders, each of the others at its default more often than not.
func drawSettings(t *testing.T, r *rand.Rand, rows [][]float64, orders ...engine.Order) engine.Settings {
	sometimes := func() bool { return r.IntN(4) == 0 }
	s := engine.Settings{
		Order:      oneOf(r, orders...),
		Zero:       oneOf(r, engine.ZeroMistake, engine.ZeroNegative, engine.ZeroPositive),
		Arithmetic: oneOf(r, engine.Exact, engine.Float),
		Bias:       oneOf(r, engine.BiasFirst, engine.BiasLast, engine.Threshold),
		Eta:        oneOf(r, 1, 1, 0.1, 0.25),
		X0:         oneOf(r, 1, 1, 1, 0, -1, 0.3),
		Limit:      oneOf(r, 0, 0, 7),
		Passes:     oneOf(r, 0, 0, 2),
		Patience:   oneOf(r, 0, 500),
		Seed:       r.Uint64(),
		Repeat:     sometimes(), Pocket: sometimes(), Standardize: sometimes(), FixedBias: sometimes(), Average: sometimes(),
	}
	if s.Zero != engine.ZeroMistake {
		s.Update = oneOf(r, engine.ByLabel, engine.ByError, engine.Bipolar)
	}
	if s.Repeat && s.Passes > 0 {
		s.Limit = 300 // a point that no correction can put right would take ten million
	}
	if sometimes() {
		s.Transform = []string{"x1^2", "x1*x2 - x2/2"}
	}
	s.Start = oneOf(r, engine.Start{}, engine.Start{}, engine.Start{LeastSquares: true}, engine.Start{Weights: []float64{-0.2, 0.35, 1}})
	for range oneOf(r, 0, 0, 3) {
		run, err := engine.Train(rows, s)
		if err != nil {
			t.Fatal(err)
		}
		if step, i := len(s.Picks), r.IntN(len(rows)); step < run.Len() && run.Judge(step, i).Wrong {
			s.Picks = append(s.Picks, i)
		}
	}
	return s
}

func TestProgramsMakeTheEnginesRun(t *testing.T) {
	for seed := range uint64(120) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(seed, 0))
			rows := drawRows(r, oneOf(r, 4, 6, 12, 160))
			program := newSample(t, rows, drawSettings(t, r, rows, engine.Cycle, engine.Cycle, engine.First))
			if program.ReadsFile != (len(rows) > 150) {
				t.Errorf("ReadsFile is %v for %d points", program.ReadsFile, len(rows))
			}
			for _, key := range program.Caveats {
				if !strings.Contains(program.Source, "# "+key+"\n") {
					t.Errorf("the program does not say %s", key)
				}
			}
			printed := program.output(t)
			// On this grid the last digit decides many a tie, so those caveats come true.
			if !slices.Contains(program.Caveats, "python.transformDigits") && !slices.Contains(program.Caveats, "python.thresholdDigits") {
				program.compare(t, printed)
				program.wantVerdict(t, printed, diagnosis.Same)
			}
		})
	}
}

// A program in a random order makes a run of its own, which the engine must accept as picks.
func TestRandomOrdersCorrectOnlyMistakes(t *testing.T) {
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 1))
		rows := drawRows(r, 8)
		s := drawSettings(t, r, rows, engine.Random, engine.Shuffled)
		s.X0 = 1
		s.Picks = nil
		program := newSample(t, rows, s)
		if !slices.Contains(program.Caveats, "python.random") {
			t.Errorf("seed %d has the caveats %v", seed, program.Caveats)
		}
		printed := program.output(t)
		program.wantVerdict(t, printed, diagnosis.Same, diagnosis.Convention, diagnosis.Valid)
		for _, match := range regexp.MustCompile(`point=(\d+)`).FindAllStringSubmatch(printed, -1) {
			point, _ := strconv.Atoi(match[1])
			s.Picks = append(s.Picks, point-1)
		}
		// Only the passes may end it before the limit or the last mistake.
		if s.Passes > 0 && s.Order == engine.Shuffled {
			s.Limit = len(s.Picks)
		}
		s.Passes = 0
		newSample(t, rows, s).compare(t, printed)
	}
}

// finePoints returns points with all the digits of a float, among which there is no tie.
func finePoints(n int) (rows [][]float64) {
	r := rand.New(rand.NewPCG(1, 2))
	for range n {
		rows = append(rows, []float64{r.Float64() + 0.1, r.NormFloat64(), oneOf(r, -1.0, 1)})
	}
	return rows
}

func TestCaveatsAreOnlyAboutTheLastDigits(t *testing.T) {
	for key, change := range map[string]func(*engine.Settings){
		"python.thresholdDigits": func(s *engine.Settings) { s.Bias, s.X0 = engine.Threshold, 0.3 },
		"python.transformDigits": func(s *engine.Settings) {
			s.Transform = []string{"sqrt(x1)", "log(x1)", "exp(-x2^2)", "sin(3x2)", "cos(x2)", "tanh(x2)", "|x1-x2|", "(-x2)^3", "x1^-2", "1/(x1*x1)", "x1-(x2-1)", "2^x1^2"}
		},
	} {
		s := engine.DefaultSettings()
		s.Limit = 50
		change(&s)
		program := newSample(t, finePoints(200), s)
		if !slices.Equal(program.Caveats, []string{key}) {
			t.Errorf("the caveats are %v, want %s", program.Caveats, key)
		}
		program.compare(t, program.output(t))
	}
}

func TestAnExactRunWithMoreDigitsThanAFloatSaysSo(t *testing.T) {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	program := newSample(t, [][]float64{{0.12345678, 0.7, 1}, {0.3, 0.87654321, -1}}, s)
	if !program.run.Exact() || !slices.Equal(program.Caveats, []string{"python.digits"}) {
		t.Errorf("exact is %v, and the caveats are %v", program.run.Exact(), program.Caveats)
	}
	program.compare(t, program.output(t))
}

func TestNamesStayText(t *testing.T) {
	s := engine.DefaultSettings()
	s.Limit = 5
	for _, names := range [][]string{
		{"a\nprint(1)", "b\rprint(2)\u2028\x00\f"},
		{"coding: rot13", `"""\`},
		{"花瓣, 長度", "label\n1,2,1\n"},
		{"%s{w}", "#!"},
	} {
		for _, n := range []int{4, 200} {
			program := newSample(t, finePoints(n), s, names...)
			program.compare(t, program.output(t))
		}
	}
}
