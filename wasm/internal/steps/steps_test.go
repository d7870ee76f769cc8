package steps_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/testkit"
)

var (
	tie = [][]float64{{0.4, 0, 1}, {-0.2, 0.2, -1}, {0.1, 0.3, 1}}
	and = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}
	xor = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
)

// train returns the table of all corrections of a run.
func train(t *testing.T, rows [][]float64, values settings.Values) steps.Table {
	t.Helper()
	s, err := settings.With(settings.Default(), values, len(rows[0])-1)
	if err != nil {
		t.Fatal(err)
	}
	run, err := engine.Train(rows, s)
	if err != nil {
		t.Fatal(err)
	}
	return steps.Table{Run: run, Step: run.Len(), Notation: steps.NotationOf(s)}
}

func TestCopiedTables(t *testing.T) {
	for _, c := range []struct {
		name   string
		rows   [][]float64
		values settings.Values
		step   int
		visits bool
		format steps.Format
		want   string
	}{
		{"the lecture", tie, nil, 2, false, steps.Cells, "" +
			"t\tpoint\tx1\tx2\ty\tw·x\tΔw0\tΔw1\tΔw2\tw0\tw1\tw2\n" +
			"start\t\t\t\t\t\t\t\t\t0\t0\t0\n" +
			"1\t1\t0.4\t0\t1\t0\t1\t0.4\t0\t1\t0.4\t0\n" +
			"2\t2\t-0.2\t0.2\t-1\t0.92\t-1\t0.2\t-0.2\t0\t0.6\t-0.2\n"},
		{"b last", tie, settings.Values{"bias": "last"}, 1, false, steps.LaTeX, `\begin{tabular}{rrrrrrrrrrrr}
$t$ & point & $x_{1}$ & $x_{2}$ & $y$ & $w \cdot x + b$ & $\Delta w_{1}$ & $\Delta w_{2}$ & $\Delta b$ & $w_{1}$ & $w_{2}$ & $b$ \\ \hline
start &  &  &  &  &  &  &  &  & $0$ & $0$ & $0$ \\
$1$ & $1$ & $0.4$ & $0$ & $1$ & $0$ & $0.4$ & $0$ & $1$ & $0.4$ & $0$ & $1$ \\
\end{tabular}
`},
		{"rounding", tie, settings.Values{"arithmetic": "float"}, 2, true, steps.Markdown, `| pass | point | x1 | x2 | y | w·x | mistake | Δw0 | Δw1 | Δw2 | w0 | w1 | w2 |
|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|
| start |  |  |  |  |  |  |  |  |  | 0 | 0 | 0 |
| 1 | 1 | 0.4 | 0 | 1 | 0 | yes | 1 | 0.4 | 0 | 1 | 0.4 | 0 |
| 1 | 2 | -0.2 | 0.2 | -1 | 0.92 | yes | -1 | 0.2 | -0.2 | 0 | 0.6 | -0.2 |
| 1 | 3 | 0.1 | 0.3 | 1 | ≈0 | no |  |  |  | 0 | 0.6 | -0.2 |
| 2 | 1 | 0.4 | 0 | 1 | 0.24 | no |  |  |  | 0 | 0.6 | -0.2 |
| 2 | 2 | -0.2 | 0.2 | -1 | -0.16 | no |  |  |  | 0 | 0.6 | -0.2 |
| 2 | 3 | 0.1 | 0.3 | 1 | ≈0 | no |  |  |  | 0 | 0.6 | -0.2 |
`},
		{"a fixed threshold of 0.4", and, settings.Values{
			"update": "error", "zero": "positive", "eta": 0.2, "start": []float64{-0.4, 0.7, 0.1}, "fixedBias": true, "bias": "threshold",
		}, 1, true, steps.Markdown, `| pass | point | x1 | x2 | target | sum | output | error | Δw1 | Δw2 | w1 | w2 |
|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|
| start |  |  |  |  |  |  |  |  |  | 0.7 | 0.1 |
| 1 | 1 | 0 | 0 | 0 | 0 | 0 | 0 |  |  | 0.7 | 0.1 |
| 1 | 2 | 0 | 1 | 0 | 0.1 | 0 | 0 |  |  | 0.7 | 0.1 |
| 1 | 3 | 1 | 0 | 0 | 0.7 | 1 | -1 | -0.2 | 0 | 0.5 | 0.1 |
`},
		{"outputs ±1 and a threshold that learns", and, settings.Values{
			"update": "bipolar", "zero": "positive", "eta": 0.1, "bias": "threshold",
		}, 2, false, steps.Markdown, `| t | point | x1 | x2 | target | sum | output | error | Δw1 | Δw2 | Δ threshold | w1 | w2 | threshold |
|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|
| start |  |  |  |  |  |  |  |  |  |  | 0 | 0 | 0 |
| 1 | 1 | 0 | 0 | -1 | 0 | 1 | -2 | 0 | 0 | 0.2 | 0 | 0 | 0.2 |
| 2 | 4 | 1 | 1 | 1 | 0 | -1 | 2 | 0.2 | 0.2 | -0.2 | 0.2 | 0.2 | 0 |
`},
	} {
		table := train(t, c.rows, c.values)
		table.Step = c.step
		table.Visits = c.visits
		got, err := table.Text(c.format, testkit.Stage(t, "en").Words)
		if err != nil || got != c.want {
			t.Errorf("%s: %v\n%s", c.name, err, got)
		}
	}
}

// A student who has only the table must be able to work each row out from the one above.
func TestEveryRowFollowsFromTheOneAbove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tenths := func() float64 { return float64(random.IntN(41)-20) / 10 }
	oneOf := func(values ...any) any { return values[random.IntN(len(values))] }
	for range 300 {
		var points [][]float64
		for i := range 5 {
			points = append(points, []float64{tenths(), tenths(), float64(i%2*2 - 1)})
		}
		values := settings.Values{
			"update": oneOf("error", "bipolar"), "bias": oneOf("first", "last", "threshold"), "fixedBias": oneOf(false, true),
			"zero": "positive", "eta": oneOf(1.0, 0.1), "x0": oneOf(1.0, -1.0, 0.5), "standardize": oneOf(false, false, true),
			"start": []float64{tenths(), tenths(), tenths()}, "limit": 20.0, "order": oneOf("cycle", "first", "shuffled"),
		}
		table := train(t, points, values)
		table.Visits = random.IntN(2) == 0
		n := table.Notation
		w := table.Run.Weights(0)
		if n.Bias == engine.Threshold {
			w[0] *= -n.X0
		}
		// Each row is asked for on its own, as the first of a page is.
		for i := range table.Len() {
			for row := range table.Rows(i, 1) {
				cell := func(kind steps.Kind, j int) float64 { return table.Cell(row, steps.Column{Kind: kind, J: j}).Number }
				expect := func(what string, got, want float64) {
					if math.Abs(got-want) > 1e-9 {
						t.Fatalf("%v, %v: row %d has the %s %v, want %v", points, values, i+1, what, got, want)
					}
				}
				x := []float64{n.X0, cell(steps.Input, 1), cell(steps.Input, 2)}
				sum, threshold := engine.Dot(w, x), 0.0
				if n.Bias == engine.Threshold {
					sum, threshold = engine.Dot(w[1:], x[1:]), w[0]
					x[0] = -n.X0 * n.X0
				}
				expect("sum", cell(steps.Sum, 0), sum)
				if math.Abs(sum-threshold) > 1e-9 && (sum > threshold) != (cell(steps.Output, 0) == 1) {
					t.Fatalf("%v, %v: row %d has the wrong output", points, values, i+1)
				}
				expect("error", cell(steps.Error, 0), cell(steps.Target, 0)-cell(steps.Output, 0))
				for j := len(w) - table.Listed(); j < len(w); j++ {
					change := n.Eta * cell(steps.Error, 0) * x[j]
					if change != 0 {
						expect("change", cell(steps.Change, j), change)
					}
					w[j] += change
					expect("weight", cell(steps.Weight, j), w[j])
				}
			}
		}
	}
}

func TestASumLosesTheRoundingOfItsThreshold(t *testing.T) {
	n := steps.Notation{Bias: engine.Threshold, X0: 1}
	for _, c := range []struct{ score, bias, want float64 }{{-0.3, -0.4, 0.1}, {-999.999, -1000, 0.001}, {0.3, 0.30000000000000004, 0}, {7, 0, 7}} {
		if got := n.Sum(c.score, c.bias); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestRowsFromTheMiddleAreThoseOfTheWhole(t *testing.T) {
	table := train(t, xor, settings.Values{"limit": 50_000.0})
	table.Step = 40_000
	for _, table.Visits = range []bool{false, true} {
		var got []int
		for row := range table.Rows(table.Len()-2, 10) {
			got = append(got, row.T)
			if row.Row != table.Run.Row(row.T) || row.W[1] != table.Run.Weights(row.T)[1] {
				t.Errorf("visits %v: %+v", table.Visits, row)
			}
		}
		if len(got) != 2 || got[1] != 40_000 {
			t.Errorf("visits %v: the last rows are of the steps %v", table.Visits, got)
		}
		_, err := table.Text(steps.Cells, testkit.Stage(t, "en").Words)
		if refusal.Code(err) != "copy-long" {
			t.Errorf("visits %v: copying gives %v", table.Visits, err)
		}
	}
}

func TestCorrectionsInEachPassOfIris(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/data/iris_uci.data")
	if err != nil {
		t.Skip("../shared/data/iris_uci.data is absent")
	}
	var flowers [][]float64
	for _, line := range strings.Fields(string(text))[:100] {
		cells := strings.Split(line, ",")
		sepal, _ := strconv.ParseFloat(cells[0], 64)
		petal, _ := strconv.ParseFloat(cells[2], 64)
		y := 1.0
		if cells[4] == "Iris-setosa" {
			y = -1
		}
		flowers = append(flowers, []float64{sepal, petal, y})
	}
	table := train(t, flowers, settings.Values{"update": "bipolar", "zero": "positive", "eta": 0.1})
	passes, finished := table.Passes()
	if got := table.Corrections(1, passes); !slices.Equal(got, []int{2, 2, 3, 2, 1, 0}) || !finished {
		t.Errorf("the passes have %v corrections; finished: %v", got, finished)
	}
}

// Each pass over XOR corrects all four points.
func TestPassesEndWithTheTable(t *testing.T) {
	for _, c := range []struct {
		values   settings.Values
		step     int
		want     []int
		finished bool
	}{
		{settings.Values{"limit": 10.0}, 0, nil, false},
		{settings.Values{"limit": 10.0}, 5, []int{4, 1}, false},
		{settings.Values{"limit": 10.0}, 10, []int{4, 4, 2}, false},
		{settings.Values{"passes": 2.0}, 8, []int{4, 4}, true},
		{settings.Values{"order": "first"}, 8, nil, false},
	} {
		table := train(t, xor, c.values)
		table.Step = c.step
		passes, finished := table.Passes()
		if got := table.Corrections(1, passes); !slices.Equal(got, c.want) || finished != c.finished {
			t.Errorf("%v at step %d: %v, finished: %v", c.values, c.step, got, finished)
		}
	}
}
