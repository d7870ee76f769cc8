package steps_test

import (
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/steps"
	"plaviz/wasm/internal/testkit"
)

var tie = [][]float64{{0.4, 0, 1}, {-0.2, 0.2, -1}, {0.1, 0.3, 1}}

func train(t *testing.T, rows [][]float64, values settings.Values) *engine.Run {
	t.Helper()
	s, err := settings.With(settings.Default(), values, len(rows[0])-1)
	if err != nil {
		t.Fatal(err)
	}
	run, err := engine.Train(rows, s)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestCopiedTables(t *testing.T) {
	exact, float := train(t, tie, nil), train(t, tie, settings.Values{"arithmetic": "float"})
	for _, c := range []struct {
		table  steps.Table
		format steps.Format
		want   string
	}{
		{steps.Table{Run: exact, Step: 3}, steps.Cells, "t\tpoint\ty\tw·x\tw0\tw1\tw2\n" +
			"1\t1\t1\t0\t1\t0.4\t0\n" +
			"2\t2\t-1\t0.92\t0\t0.6\t-0.2\n" +
			"3\t3\t1\t0\t1\t0.7\t0.1\n"},
		{steps.Table{Run: exact, Step: 1}, steps.LaTeX, `\begin{tabular}{rrrrr}
$t$ & point & $y$ & $w \cdot x$ & $w$ after \\ \hline
1 & 1 & $1$ & $0$ & $(1, 0.4, 0)$ \\
\end{tabular}
`},
		{steps.Table{Run: float, Step: 2, Visits: true}, steps.Markdown, `| pass | point | y | w·x | result | w after |
|--:|--:|--:|--:|--:|--:|
| 1 | 1 | 1 | 0 | wrong | (1, 0.4, 0) |
| 1 | 2 | -1 | 0.92 | wrong | (0, 0.6, -0.2) |
| 1 | 3 | 1 | ≈0 | right | (0, 0.6, -0.2) |
| 2 | 1 | 1 | 0.24 | right | (0, 0.6, -0.2) |
| 2 | 2 | -1 | -0.16 | right | (0, 0.6, -0.2) |
| 2 | 3 | 1 | ≈0 | right | (0, 0.6, -0.2) |
`},
	} {
		got, err := c.table.Text(c.format, testkit.Stage(t, "en").Words)
		if err != nil || got != c.want {
			t.Errorf("%s: %v\n%s", c.format, err, got)
		}
	}
}

func TestRowsFromTheMiddleAreThoseOfTheWhole(t *testing.T) {
	run := train(t, [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}, settings.Values{"limit": 50_000.0})
	for _, visits := range []bool{false, true} {
		table := steps.Table{Run: run, Step: 40_000, Visits: visits}
		var got []int
		for row := range table.Rows(table.Len()-2, 10) {
			got = append(got, row.T)
			if row.Row != run.Row(row.T) || row.W[1] != run.Weights(row.T)[1] {
				t.Errorf("visits %v: %+v", visits, row)
			}
		}
		if len(got) != 2 || got[1] != 40_000 {
			t.Errorf("visits %v: the last rows are of the steps %v", visits, got)
		}
		_, err := table.Text(steps.Cells, testkit.Stage(t, "en").Words)
		if refusal.Code(err) != "copy-long" {
			t.Errorf("visits %v: copying gives %v", visits, err)
		}
	}
}
