package table

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"plaviz/engine"
)

func reference(t *testing.T, name string) string {
	t.Helper()
	const folder = "../../../shared/data/"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the reference files in ../shared/data are absent")
	}
	text, err := os.ReadFile(folder + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The weights after a run depend on every value and label that it met.
func TestReferenceRuns(t *testing.T) {
	var runs []struct {
		File  string
		Set   json.RawMessage
		State struct {
			N, D, T int
			W       []float64
		}
	}
	if err := json.Unmarshal([]byte(reference(t, "expected.json")), &runs); err != nil {
		t.Fatal(err)
	}
	for _, want := range runs {
		d := mustOpen(t, reference(t, want.File))
		if n, dim := d.Points.Len(), d.Points.Dim(); want.State.N != 0 && (n != want.State.N || dim != want.State.D) {
			t.Errorf("%s: %d points of %d features", want.File, n, dim)
		}
		if want.State.W == nil {
			continue
		}
		s := engine.DefaultSettings()
		if err := json.Unmarshal(want.Set, &s); err != nil {
			t.Fatal(err)
		}
		problem, err := engine.NewProblem(d.Points, s, nil)
		if err != nil {
			t.Fatal(err)
		}
		run, err := engine.NewRun(problem, s, false, nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := run.Extend(engine.MaxLimit, nil); err != nil {
			t.Fatal(err)
		}
		if w := run.Weights(run.Len()); !slices.EqualFunc(w, want.State.W, func(a, b float64) bool { return math.Abs(a-b) < 1e-8 }) {
			t.Errorf("%s with %s: w = %v, want %v", want.File, want.Set, w, want.State.W)
		}
	}
}

func TestReferenceDigits(t *testing.T) {
	table := mustRead(t, reference(t, "features.train"))
	c, err := table.Suggest()
	if err != nil || c.Label != 0 || len(table.Classes(0)) != 10 {
		t.Fatalf("suggested %v, %v", c, err)
	}
	c.Positive, c.Negative = "1", "5"
	if d, err := table.Select(c, nil); err != nil || d.Points.Len() != 1561 || d.Points.Dim() != 2 {
		t.Errorf("%d points of %d features, %v", d.Points.Len(), d.Points.Dim(), err)
	}
}

func TestReferenceTestSet(t *testing.T) {
	training := mustOpen(t, reference(t, "hw1_18_train.dat"))
	d, err := mustRead(t, reference(t, "hw1_18_test.dat")).SelectLike(*training.Reading, false, nil)
	if err != nil || d.Points.Len() != 500 || d.Points.Dim() != 4 || d.Points.Y(0) != 1 || d.Points.Y(1) != -1 {
		t.Errorf("%d points of %d features, %v", d.Points.Len(), d.Points.Dim(), err)
	}
}

func TestReferenceFilesRaiseNoDoubt(t *testing.T) {
	for _, name := range []string{
		"banknote.txt", "features.train", "heart_scale", "hw1_15_train.dat", "hw1_18_train.dat", "hw1_train_2023fall.dat", "in.dta",
		"iris_kaggle.csv", "iris_kaggle_with_prose.csv", "iris_uci.data", "mlia_ch06_testSet.txt", "rcv1_first200_2024fall.txt", "sonar.csv",
	} {
		table := mustRead(t, reference(t, name))
		if doubts := table.Doubts(table.Guess()); doubts != nil {
			t.Errorf("%s: %v", name, doubts)
		}
	}
}

// Each text or workbook gives its points, is shown first, or is refused.
func TestReferenceReadings(t *testing.T) {
	for _, list := range []string{"reading.json", "misreads.json"} {
		var cases []struct {
			Name, Text, File, Asks, Refused string
			Points                          [][]float64
			Line                            int
			OrRefused                       bool
		}
		if err := json.Unmarshal([]byte(reference(t, list)), &cases); err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			if c.File != "" {
				c.Text = reference(t, c.File)
			}
			d, err := Open(c.Text, nil)
			refusal, _ := errors.AsType[*engine.Error](err)
			right := false
			switch {
			case c.Asks != "":
				table := mustRead(t, c.Text)
				right = table.Doubts(table.Guess()) != nil
			case c.Line > 0:
				right = refusal != nil && refusal.Args[0] == c.Line
			case c.Refused != "":
				right = hasCode(err, "list-cut")
			case c.OrRefused && err != nil:
				right = strings.HasPrefix(refusal.Code, "code-")
			default:
				want, _ := engine.FromRows(c.Points)
				right = show(d.Points) == show(want)
			}
			if !right {
				t.Errorf("%s: %s", c.Name, outcome(d, err))
			}
		}
	}
}

func TestPrintedRunsAreNotOpenedUnseen(t *testing.T) {
	var programs []struct{ Text string }
	if err := json.Unmarshal([]byte(reference(t, "programs.json")), &programs); err != nil {
		t.Fatal(err)
	}
	for _, p := range programs {
		table, err := Read(p.Text, nil)
		// Bare numbers could be anything.
		isBare := !strings.ContainsFunc(p.Text, unicode.IsLetter)
		if isBare && table.Doubts(table.Guess()) == nil || !isBare && !hasCode(err, "weights") {
			t.Errorf("%q: %v", p.Text, err)
		}
	}
}
