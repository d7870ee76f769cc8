package diagnosis

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor"
)

var (
	six = [][]float64{{2, 1, 1}, {-1, 3, -1}, {3, 4, 1}, {1, 2, -1}, {4, -1, 1}, {0, -2, -1}}
	and = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}
	xor = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
)

// page returns the settings of a new page.
func page() engine.Settings {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	return s
}

func problemOf(t testing.TB, rows [][]float64, s engine.Settings) *engine.Problem {
	t.Helper()
	points, err := engine.FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	problem, err := engine.NewProblem(points, s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func check(t testing.TB, text string, rows [][]float64, s engine.Settings) *Result {
	t.Helper()
	r, err := Check(text, problemOf(t, rows, s), s, false, nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return r
}

func TestTheReferencePrograms(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/data/programs.json")
	if err != nil {
		t.Skip("../shared/data is absent")
	}
	var cases []struct {
		Name, Text string
		Points     [][]float64
		Set        struct {
			Eta   float64
			Zero  engine.Zero
			Start []float64
		}
		Verdict Verdict
		Slip    tutor.Slip
		Line    int
	}
	if err := json.Unmarshal(data, &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		s := page()
		s.Start.Weights = c.Set.Start
		if c.Set.Eta != 0 {
			s.Eta = c.Set.Eta
		}
		if c.Set.Zero != "" {
			s.Zero = c.Set.Zero
		}
		for _, row := range c.Points {
			row[2] = 2*max(row[2], 0) - 1
		}
		r := check(t, c.Text, c.Points, s)
		if r.Verdict != c.Verdict || r.Slip != c.Slip || c.Line != 0 && r.Line != c.Line {
			t.Errorf("%s: %s %s %v at line %d, want %s %s at line %d", c.Name, r.Verdict, r.Slip, r.Changes, r.Line, c.Verdict, c.Slip, c.Line)
		}
		if r.Verdict == Convention || r.Verdict == Valid {
			if again := check(t, c.Text, c.Points, r.Adopted); again.Verdict != Same {
				t.Errorf("%s: after adopting %v it is %s", c.Name, r.Changes, again.Verdict)
			}
		}
	}
}

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// A student writes a program and prints its weights. The loop is not the tutor's.
type student struct {
	zero                            engine.Zero
	order                           engine.Order
	rate, x0                        float64
	repeat, fixedBias, addsBiasLast bool
	start                           []float64
	cadence                         Cadence
	format                          string
	printsStart, printsBiasLast     bool
	passes                          int
}

func randomStudent(random *rand.Rand, width int) student {
	rarely := func() bool { return random.IntN(6) == 0 }
	s := student{
		zero:  oneOf(random, engine.ZeroMistake, engine.ZeroNegative, engine.ZeroPositive),
		order: oneOf(random, engine.Cycle, engine.Cycle, engine.First, engine.Shuffled),
		rate:  oneOf(random, 1, 1, 1, 0.1, 0.5, 0.2, 2), x0: oneOf(random, 1.0, 1, 1, 1, 0, -1),
		repeat: rarely(), fixedBias: rarely(), addsBiasLast: random.IntN(2) == 0, start: make([]float64, width),
		cadence: oneOf(random, EachCorrection, EachCorrection, EachVisit, EachPass, OnlyLast),
		format:  oneOf(random, "%v", "%v", "%.1f", "%.2f", "%.4f", "%.3g", "%.6e", "%.0f"),
		passes:  oneOf(random, 2, 5, 30, 30), printsStart: rarely(), printsBiasLast: random.IntN(2) == 0,
	}
	if rarely() {
		for j := range s.start {
			s.start[j] = random.Float64() - 0.5
		}
	}
	return s
}

func (s student) line(w []float64) string {
	var numbers []string
	for _, v := range w {
		numbers = append(numbers, fmt.Sprintf(s.format, v))
	}
	if s.printsBiasLast {
		return fmt.Sprintf("w = [%s] b = %s\n", strings.Join(numbers[1:], ", "), numbers[0])
	}
	return fmt.Sprintf("[%s]\n", strings.Join(numbers, " "))
}

func (s student) isWrong(w, row []float64) bool {
	score, last := 0.0, len(row)-1
	if !s.addsBiasLast {
		score = float64(w[0] * s.x0)
	}
	for j, v := range row[:last] {
		score += float64(w[j+1] * v)
	}
	if s.addsBiasLast {
		score += float64(w[0] * s.x0)
	}
	return s.zero.Wrong(score*row[last], int(row[last]))
}

func (s student) run(rows [][]float64, random *rand.Rand) string {
	var text strings.Builder
	w, rows := slices.Clone(s.start), slices.Clone(rows)
	print := func(cadence Cadence) {
		if s.cadence == cadence {
			text.WriteString(s.line(w))
		}
	}
	if s.printsStart {
		print(s.cadence)
	}
	for pass, corrected := 0, true; corrected && pass < s.passes; pass++ {
		corrected = false
		if s.order == engine.Shuffled {
			random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		}
		for _, row := range rows {
			for tries := 0; s.isWrong(w, row) && (tries == 0 || s.repeat); tries++ {
				if tries > 200 {
					return ""
				}
				step := s.rate * row[len(row)-1]
				if !s.fixedBias {
					w[0] += float64(step * s.x0)
				}
				for j := range w[1:] {
					w[j+1] += float64(step * row[j])
				}
				corrected = true
				print(EachCorrection)
				print(EachVisit)
			}
			if !s.isWrong(w, row) {
				print(EachVisit)
			}
			if corrected && s.order == engine.First {
				break
			}
		}
		print(EachPass)
	}
	print(OnlyLast)
	return text.String()
}

func randomPoints(random *rand.Rand) (rows [][]float64) {
	dim, unit, isNoisy := oneOf(random, 2, 2, 3), oneOf(random, 1.0, 2, 10, 1000), random.IntN(5) == 0
	for range oneOf(random, 4, 6, 9, 25) {
		row, score := make([]float64, dim+1), 0.7
		for j := range dim {
			row[j] = float64(random.IntN(int(8*unit)+1)-int(4*unit)) / unit
			score += row[j] * float64(2-3*j)
		}
		row[dim] = 1
		if score < 0 != (isNoisy && random.IntN(5) == 0) {
			row[dim] = -1
		}
		rows = append(rows, row)
	}
	return oneOf(random, rows, rows, rows, rows, and, xor, six)
}

func withLabels(rows [][]float64, isSwapped bool) (labelled [][]float64) {
	for _, row := range rows {
		row = slices.Clone(row)
		if isSwapped {
			row[len(row)-1] *= -1
		}
		labelled = append(labelled, row)
	}
	return labelled
}

func TestNoRightProgramIsCalledASlip(t *testing.T) {
	verdicts := map[Verdict]int{}
	for seed := range *seeds {
		random := rand.New(rand.NewPCG(seed, 2))
		rows := randomPoints(random)
		s := randomStudent(random, len(rows[0]))
		isSwapped := seed%8 == 7 // the student calls the other class +1
		text := s.run(withLabels(rows, isSwapped), random)
		if text == "" {
			continue
		}
		r := check(t, text, rows, page())
		verdicts[r.Verdict]++
		if r.Verdict == Slipped {
			t.Errorf("seed %d: %+v is called %s with %v\n%v\n%.200s", seed, s, r.Slip, r.Changes, rows, text)
		}
		isPlain := s.cadence == EachCorrection && s.format == "%v" && s.start[0] == 0 && s.x0 == 1 && !isSwapped
		if isPlain && r.Verdict == Unexplained && !r.Unmoved {
			t.Errorf("seed %d: %+v is unexplained\n%v\n%.200s", seed, s, rows, text)
		}
		if (r.Verdict == Convention || r.Verdict == Valid) && s.start[0] == 0 && s.format == "%v" {
			if again := check(t, text, rows, r.Adopted); again.Verdict != Same {
				t.Errorf("seed %d: %+v, after adopting %v, is %s %v", seed, s, r.Changes, again.Verdict, again.Changes)
			}
		}
	}
	t.Log(verdicts)
}

var seeds = flag.Uint64("seeds", 200, "how many right programs to check")

// summary writes a result in a few words: the verdict, what it rests on, its line, and the other explanations.
func summary(r *Result) string {
	describe := func(e Explanation) string { return strings.Join(append(slices.Clone(e.Changes), string(e.Slip)), " ") }
	text := fmt.Sprint(r.Verdict, " ", describe(r.Explanation), " ", r.Cadence, " line ", r.Line, " wrong ", r.Mistakes)
	for _, other := range r.Others {
		text += " or " + describe(other)
	}
	return strings.Join(strings.Fields(text), " ")
}

func TestWhatATextShows(t *testing.T) {
	for _, c := range []struct {
		name, text string
		points     [][]float64
		want       string
	}{
		{"cut short", "[1 2 1]\n[0 3 -2]\n[-1 3 0]", six, "same correction line 0 wrong 1"},
		{"the last weights", "w = [2, 0] b = -3", six, "same last line 0 wrong 0"},
		{"last weights that no set order ends at", "w = [2, 0.1] b = -3", six, "unexplained last line 1 wrong 0"},
		{"last weights with mistakes", "w = [20, 0.1] b = -3", six, "unexplained last line 1 wrong 1"},
		{"last weights with another η", "w = [1.2422, 0] b = -1.8633", six, "convention eta last line 1 wrong 0"},
		{"every second correction", "[0 3 -2]\n[-2 2 -2]\n[-3 2 0]", six, "same sometimes line 0 wrong 0"},
		{"no bias printed", "w=[2 1]\nw=[3 -2]\nw=[3 0]\nw=[2 -2]\nw=[2 0]", six, "same correction line 0 wrong 0"},
		{"a threshold for the bias", "[-1 2 1]\n[0 3 -2]\n[1 3 0]\n[2 2 -2]\n[3 2 0]", six, "convention x0 correction line 1 wrong 0 or bias-sign"},
		{"a random start", "[0.31 -0.27 0.12]\n[1.31 1.73 1.12]\n[0.31 2.73 -1.88]\n[-0.69 2.73 0.12]", six, "convention start correction line 1 wrong 1"},
		{"weights that never move", strings.Repeat("w = [0 0 0]\n", 12), [][]float64{{0.5, 0.2, 1}, {0.1, 0.4, -1}}, "unexplained last line 1 wrong 2"},
		{"zeros that a small η also prints", strings.Repeat("w = [0. 0.] b = 0.0\n", 6), six, "unexplained last line 1 wrong 6"},
		{"zeros that passes without a bias come back to", strings.Repeat("w = [0 0 0]\n", 10), and, "unexplained last line 1 wrong 4"},
		{"last weights from a start of ones", "w = [4, -1] b = -4", six, "convention start last line 1 wrong 0"},
		{"two rows that only an odd x0 joins", "[7.5 1.25 3]\n[-3.125 2.25 0.1]", six, "unexplained line 1 wrong 0"},
		{"passes that end where they began", strings.Repeat("w = [0 0 0]\n", 10), xor, "same pass line 0 wrong 4"},
		{"only the start has a name", "Initial weights: [0 0 0]\n[1 2 1]\n[0 3 -2]\n[-1 3 0]", six, "same correction line 0 wrong 1"},
		{"only the end has a name", "[1 2 1]\n[0 3 -2]\n[7 7 7]\nFinal weights: [7 7 7]", six, "unexplained line 3 wrong 2"},
		{"the points, and then the last weights", "[2 1 1]\n[-1 3 -1]\n[3 4 1]\nw = [-3 2 0]", six, "same last line 0 wrong 0"},
		{"the classes swapped", "[-2 -1 -1]\n[-3 2 0]\n[-3 0 1]\n[-2 2 2]\n[-2 0 3]", six, "unexplained line 1 wrong 6"},
		{"an overflow", "[1 2 1]\n[nan inf 3]", six, "unexplained line 2 wrong 0"},
	} {
		if got := summary(check(t, c.text, c.points, page())); got != c.want {
			t.Errorf("%s: %s, want %s", c.name, got, c.want)
		}
	}
}

func TestEachSlipIsNamedOnPointsWhereItShows(t *testing.T) {
	s := page()
	s.Eta = 0.5
	for _, slip := range tutor.ProgramSlips {
		named := 0
		const trials = 8
		for seed := range uint64(trials) {
			random := rand.New(rand.NewPCG(seed, 3))
			var rows [][]float64
			for range 20 {
				a, b := float64(random.IntN(81)-40)/10, float64(random.IntN(81)-40)/10
				rows = append(rows, []float64{a, b, math.Copysign(1, a-b+1.55)})
			}
			x, y := tutor.Inputs(problemOf(t, rows, s))
			var lines []string
			for v := range (tutor.Program{Settings: s, Slip: slip}).Run(make([]float64, 3), x, y) {
				if v.Wrong {
					lines = append(lines, fmt.Sprintf("w = %.3f", v.W))
				}
				if len(lines) == 40 {
					break
				}
			}
			r := check(t, strings.Join(lines, "\n"), rows, s)
			if r.Slip == slip {
				named++
			} else if r.Verdict == Slipped || r.Verdict == Unexplained {
				t.Errorf("%s, seed %d: %s", slip, seed, summary(r))
			}
		}
		if named <= trials/2 {
			t.Errorf("%s is named %d times of %d", slip, named, trials)
		}
	}
}

func TestThePairsLeadToWhereTheRunsPart(t *testing.T) {
	r := check(t, "[0 0 0]\n[1 2 1]\n[0 3 -2]\n[-1 3 0]\n[-2 2 -2]\n[-1 4 -1]\n[-2 3 -3]", six, page())
	last := r.Pairs[len(r.Pairs)-1]
	got := fmt.Sprint(len(r.Pairs), r.Line, last.Text, last.Screen, last.IsMistake, r.WeightsAt(2), r.WeightsAt(5), r.WeightsAt(6))
	if want := "6 6 {0 0 [-1 4 -1]} {5 5 [-3 2 0]} true [0 3 -2] [-1 4 -1] [-2 3 -3]"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestAnUnexplainedTextStraysWhereNoRightProgramFollows(t *testing.T) {
	r := check(t, "[-1 1 -3]\n[-2 1 -1]\n[-3 1 1]\n[-4 1 3]\n[9 9 9]", six, page())
	if r.Verdict != Unexplained || r.Line != 1 || r.Stray != (Stray{Line: 4, Point: 5}) {
		t.Errorf("%s, %+v", summary(r), r.Stray)
	}
}

func TestAStrayIsWhatThePrintedRowsShow(t *testing.T) {
	for text, want := range map[string]Stray{
		// Corrects until y·w·x is 1.
		"w=[0.2 0.1] b=0.1\nw=[0.3 -0.2] b=0.0\nw=[0.6 0.2] b=0.1\nw=[0.500 0.000] b=0.0\nw=[0.5 0.2] b=-0.1\nw=[0.6 -0.1] b=-0.2": {Line: 3, Point: 2},
		"[1 2 1]\n[0 3 -2]\n[-1 3 0]\n[-1.25 2.75 -0.5]": {Line: 4, Point: 3, Rate: 0.25},
		// Has η = 1/t.
		"[1 2 1]\n[0.5 2.5 -0.5]\n[0.1667 2.1667 -1.1667]": {Line: 2, Point: 1, Rate: 0.5},
		"[0 0 0]\n[7.5 1.25 3]\n[9 -4.75 3.5]":             {Line: 2, Point: none, IsFirst: true},
	} {
		if r := check(t, text, six, page()); r.Verdict != Unexplained || r.Stray != want {
			t.Errorf("%q: %s, %+v", text, summary(r), r.Stray)
		}
	}
}

func TestPassesThatOnlyPrintAlikeDoNotGoRound(t *testing.T) {
	s := page()
	s.Eta = 0.001
	if r := check(t, strings.Repeat("w = [0.0 0.0] b = 0.0\n", 3), six, s); r.GoesRound {
		t.Error(summary(r))
	}
}

func TestBareRowsAreRecognizedOnlyIfTheyAreARun(t *testing.T) {
	for text, want := range map[string]bool{"1 2 1\n0 3 -2\n-1 3 0": true, "-1,1,-3\n-2,1,-1\n-3,1,1": true, "2 1 1\n-1 3 -1\n3 4 1": false} {
		if Recognizes(text, problemOf(t, six, page()), page()) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, text := range []string{"[1 2 1]\n[0 3 -2]\n[-1 3 0]", "w=[2 1] b=1\nw=[1e300 nan]", "w1=0.2 w2=.1 theta=3\n1 2 3 4"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Check(text, problemOf(t, six, page()), page(), true, nil)
		if err != nil {
			return
		}
		r.WeightsAt(1)
		if r.Verdict != Unexplained && r.Adopted.Check(2) != nil {
			t.Errorf("%s cannot be adopted: %v", summary(r), r.Adopted.Check(2))
		}
	})
}

func TestStoppingEndsTheCheck(t *testing.T) {
	calls := 0
	_, err := Check("w = [7.5, 1, 2]\nw = [1, 9, 2]", problemOf(t, six, page()), page(), false, func(float64) bool {
		calls++
		return calls < 5
	})
	if !errors.Is(err, engine.ErrCanceled) || calls != 5 {
		t.Errorf("%v after %d reports", err, calls)
	}
}
