package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"testing"

	"plaviz/engine"
	"plaviz/engine/table"
)

// readReference returns a reference file. They are kept beside the repository, not in it.
func readReference(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile("../../shared/data/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("../shared/data/%s is absent", name)
	}
	must(t, err)
	return text
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestExpectedRuns(t *testing.T) {
	var cases []struct {
		File  string
		Set   json.RawMessage
		State map[string]any
	}
	must(t, json.Unmarshal(readReference(t, "expected.json"), &cases))
	for _, c := range cases {
		for _, arithmetic := range []engine.Arithmetic{engine.Float, engine.Exact} {
			// Sonar takes 2.7 million steps, so it runs only in the page's default arithmetic.
			if c.File == "sonar.csv" && arithmetic == engine.Float {
				continue
			}
			t.Run(fmt.Sprint(c.File, string(c.Set), arithmetic), func(t *testing.T) {
				s := engine.DefaultSettings()
				s.Arithmetic = arithmetic
				must(t, json.Unmarshal(c.Set, &s))
				data, err := table.Open(string(readReference(t, c.File)), nil)
				must(t, err)
				checkMatch(t, "state", finalState(t, data.Points, s), c.State)
			})
		}
	}
}

// The answer agrees with scikit-learn's averaged perceptron.
func TestAveragedOnACourseFile(t *testing.T) {
	data, err := table.Open(string(readReference(t, "hw1_18_train.dat")), nil)
	must(t, err)
	for _, arithmetic := range []engine.Arithmetic{engine.Float, engine.Exact} {
		s := engine.DefaultSettings()
		s.Arithmetic, s.Passes, s.Average = arithmetic, 10, true
		p, err := engine.NewProblem(data.Points, s, nil)
		must(t, err)
		r, err := engine.NewRun(p, s, false, nil)
		must(t, err)
		must(t, r.Extend(engine.MaxLimit, nil))
		if r.End() != engine.PassesOut || r.Len() != 1145 || r.Mistakes(1145) != 63 {
			t.Errorf("%s: end %d after %d steps", arithmetic, r.End(), r.Len())
		}
		average, _ := r.Average(r.Len())
		checkMatch(t, "w", r.Weights(r.Len()), []any{3.0, -3.769813, -3.684562026, -1.959608, 2.4132671})
		checkMatch(t, "w", average.W, []any{1.3024, -2.1966903568, -2.6321797602376, -1.532297436, 2.52261787328})
	}
}

// finalState returns the end of a run in the shape of expected.json.
func finalState(t *testing.T, points engine.Points, s engine.Settings) map[string]any {
	p, err := engine.NewProblem(points, s, nil)
	must(t, err)
	v, err := engine.Separate(p, nil, nil)
	must(t, err)
	r, err := engine.NewRun(p, s, v.Answer == engine.Separable, nil)
	must(t, err)
	must(t, r.Extend(engine.MaxLimit, nil))
	last := r.Len()
	state := map[string]any{
		"n": points.Len(), "d": points.Dim(), "t": last, "row": r.Row(last) + 1,
		"w": r.Weights(last), "mistakes": r.Mistakes(last),
		"status":    map[engine.End]any{engine.Halted: "halted", engine.LimitReached: "limit"}[r.End()],
		"separable": map[engine.Answer]any{engine.Separable: true, engine.Inseparable: false}[v.Answer],
		"R":         v.R, "rho": v.Rho, "bound": engine.NewProof(v, nil, s.Eta).Bound(),
	}
	if pocket, on := r.Pocket(last); on {
		state["pocket"] = map[string]any{"t": pocket.T, "mistakes": pocket.Mistakes, "w": r.Weights(pocket.T)}
	}
	best, ok, err := engine.Fewest(p, nil)
	must(t, err)
	if ok {
		state["fewest"] = best.Mistakes
	}
	return state
}

func checkMatch(t *testing.T, name string, got, want any) {
	t.Helper()
	switch got := got.(type) {
	case map[string]any:
		for key, value := range want.(map[string]any) {
			checkMatch(t, key, got[key], value)
		}
	case []float64:
		for j, value := range want.([]any) {
			checkMatch(t, fmt.Sprint(name, j), got[j], value)
		}
	case int:
		if float64(got) != want {
			t.Errorf("%s = %v, want %v", name, got, want)
		}
	case float64:
		tolerance := 1e-9
		if name == "rho" || name == "bound" {
			tolerance = 1e-5
		}
		if want := want.(float64); !(math.Abs(got-want) <= tolerance*math.Abs(want)) {
			t.Errorf("%s = %v, want %v", name, got, want)
		}
	default:
		if got != want {
			t.Errorf("%s = %v, want %v", name, got, want)
		}
	}
}

func TestLabelsOneAndZeroRunAsPlusAndMinus(t *testing.T) {
	data, err := table.Open("1 0 1\n-1 0 0\n", nil)
	must(t, err)
	want := map[string]any{"t": 2.0, "w": []any{0.0, 2.0, 0.0}}
	checkMatch(t, "state", finalState(t, data.Points, engine.DefaultSettings()), want)
}
