package practicepanel_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
	"plaviz/wasm/internal/words"
)

// A student uses the page through its commands. Every step is painted, which fails on a missing text.
type student struct {
	*pagetest.Page
	t *testing.T
}

func newStudent(t *testing.T, query string) student {
	s := student{pagetest.New(t, "en"), t}
	s.open(query)
	return s
}

func (s student) open(query string) {
	s.t.Helper()
	if err := s.OpenProblem(query); err != nil {
		s.t.Fatal(query, err)
	}
	s.Show()
}

func (s student) do(name string, arg any, value string) {
	s.t.Helper()
	if !s.Do(control.Command{Name: name, Arg: fmt.Sprint(arg), Value: value}) {
		s.t.Fatalf("%s is not allowed", name)
	}
	s.Check()
	s.Show()
}

func (s student) press(name string) { s.do(name, "", "") }

// answer types numbers into the fields, and presses Enter in the last.
func (s student) answer(numbers ...float64) {
	for cell, v := range numbers {
		s.Do(control.Command{Name: "practice-type", Arg: strconv.Itoa(cell), Value: words.Short(v)})
	}
	s.do("practice-enter", len(numbers)-1, words.Short(numbers[len(numbers)-1]))
}

func (s student) judge(mistake bool) {
	verdicts := s.Practice.Exercise.Verdicts(s.Practice.Question().Row)
	s.do("practice-choose", slices.Index(verdicts[:], mistake), "")
}

func (s student) wantMessage(parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if got := s.Text("practice-message"); !strings.Contains(got, part) {
			s.t.Errorf("the message %q lacks %q", got, part)
		}
	}
}

// written lists weights as a student of the problem's course would.
func (s student) written(w []float64) []float64 {
	set := s.Practice.Exercise.Problem.Settings
	if set.X0 == 0 || set.FixedBias {
		return w[1:]
	}
	return set.Written(w)
}

// answerRightly answers one question from the problem's own solution.
func (s student) answerRightly() {
	p, q := s.Practice.Exercise.Problem, s.Practice.Question()
	switch q.Ask {
	case practice.Score:
		visit, w := p.Visits[q.Row], p.Start()
		if q.Row > 0 {
			w = p.Visits[q.Row-1].W
		}
		if p.Settings.Bias == engine.Threshold {
			visit.Score -= w[0] * p.Settings.X0
		}
		s.answer(visit.Score)
	case practice.Verdict:
		s.judge(p.Visits[q.Row].Wrong)
	case practice.Weights:
		s.answer(s.written(p.Visits[q.Row].W)...)
	case practice.Halt:
		s.press("practice-halted")
	case practice.Separator:
		if p.Separation.Weights != nil {
			s.answer(s.written(p.Separation.Weights)...)
			break
		}
		s.do("practice-claim", true, "")
		for _, i := range p.Separation.Forbidding {
			s.do("practice-pick", i, "")
		}
		s.press("practice-check")
	case practice.Radius, practice.Rho, practice.Ratio:
		s.answer([]float64{p.Measures.R, p.Measures.Rho, p.Measures.Bound}[q.Row])
	case practice.Count:
		s.answer(float64(len(p.Steps[q.Row].Wrong)))
	case practice.Pocket:
		s.do("practice-choose", p.Steps[q.Row-1].Pocket, "")
	}
	if s.Practice.Feedback.Outcome != practice.Right {
		s.t.Fatalf("%s refuses the right answer to %+v: %s", s.Practice.Query(), q, s.Text("practice-message"))
	}
}

func (s student) finish() {
	for s.Practice.Working() {
		s.answerRightly()
	}
}

var conventions = []string{
	"course=pla", "course=ntu&x0=-1&eta=0.5", "course=lihang&bias=last", "course=caltech&x0=0", "course=binary&bias=threshold&eta=0.1",
	"course=bipolar&repeat=true", "course=threshold&eta=0.25", "course=mit&bias=threshold&x0=0", "course=mit&bias=threshold",
}

func TestRightAnswersPassInEveryNotation(t *testing.T) {
	s := student{pagetest.New(t, "en"), t}
	for seed, convention := range conventions {
		for _, kind := range problem.Kinds {
			s.open(fmt.Sprintf("practice=%s&seed=%d&%s", kind, seed, convention))
			s.finish()
			s.wantMessage("You made no slip.")
		}
	}
	if want := fmt.Sprint(4*len(conventions), " solved without help"); !strings.Contains(s.Text("practice-number"), want) {
		t.Errorf("%q lacks %q", s.Text("practice-number"), want)
	}
}

// Wrong answers reach the texts of the slips, and Show me those of the working.
func TestWrongAnswersAreExplainedAndStayOnTheirQuestion(t *testing.T) {
	s := student{pagetest.New(t, "zh-Hant"), t}
	for seed, convention := range conventions {
		for _, kind := range problem.Kinds {
			s.open(fmt.Sprintf("practice=%s&seed=%d&%s", kind, 20+seed, convention))
			for s.Practice.Working() {
				q := s.Practice.Question()
				if cells := len(s.Practice.Attempt.Typed); cells > 0 {
					s.answer(slices.Repeat([]float64{0}, cells)...)
				}
				if f := s.Practice.Feedback; f.Outcome == practice.Wrong && s.Practice.Question() != q {
					t.Fatalf("%s moved on after %+v", s.Practice.Query(), f)
				}
				if s.Practice.Working() {
					s.press("practice-show")
				}
			}
		}
	}
	if len(s.Practice.Solved) > 0 {
		t.Errorf("Show me counts as solved: %v", s.Practice.Solved)
	}
}

func TestEverySlipHasItsExplanation(t *testing.T) {
	texts := testkit.Stage(t, "en").Words
	for ask, slips := range map[practice.Ask]string{
		practice.Score:      "no-bias gave-margin gave-net stale",
		practice.Weights:    "added sign zero-label bias-sign bias-rate bias-kept no-rate half-step replaced rescored",
		practice.Separator:  "tie swapped bias-sign no-line bias-last shifted",
		practice.Forbidding: "one-class too-many",
		practice.Radius:     "no-x0 no-root not-farthest",
		practice.Rho:        "not-divided short-norm no-root no-label not-nearest no-bias rounded",
		practice.Ratio:      "not-squared rho-not-squared r-not-squared inverted not-divided rounded",
		practice.Count:      "tie counted-right no-bias counted-negatives",
		practice.Pocket:     "kept-last kept-equal",
	} {
		for slip := range strings.FieldsSeq(slips + " wrong") {
			if key := fmt.Sprint("practice.", ask, ".", slip); !texts.Has(key) || !texts.Has(key+".why") {
				t.Errorf("%s lacks a name or an explanation", key)
			}
		}
	}
}

// ownRun opens Let me do it on a table.
func ownRun(t *testing.T, table string, values settings.Values) student {
	s := student{pagetest.Open(t, table, values, 2), t}
	s.press("practice-own")
	return s
}

const fivePoints = "2,1,1\n-1,3,-1\n3,4,1\n1,1,-1\n4,-1,1"

func TestASlipIsNamedWithItsNumbersAndDrawn(t *testing.T) {
	s := ownRun(t, fivePoints, nil)
	s.answer(0)
	s.judge(false)
	s.wantMessage("You read a tie the other way.", "exactly 0 is a mistake")
	s.judge(true)
	s.answer(1, 2, 1)
	s.answer(1)
	s.wantMessage("You left the bias out", "1·1 + 2·(−1) + 1·3")
	for range 5 {
		s.answerRightly()
	}
	s.press("practice-halted")
	s.wantMessage("too soon", "Points 1, 2, 4, 5 have")
	s.answer(1)
	s.judge(true)
	s.answer(1, 4, -1)
	s.wantMessage("You added x.", "from 1 to 4")
	if got := s.App.Display.Staging.Second.W; !slices.Equal(got, []float64{1, 4, -1}) {
		t.Errorf("the second line is %v", got)
	}
	s.answer(-1, 7, 7)
	s.wantMessage("w1 = 3 + (−1)·1, which is not 7.")
	if got := s.Having("aria-invalid", "true"); !slices.Equal(got, []string{"practice-cell-1"}) {
		t.Errorf("%v are marked, want the first wrong cell", got)
	}
	s.do("practice-enter", 2, pagetest.Hostile)
	s.wantMessage("does not read as one number")
	s.finish()
	s.wantMessage("PLA halts after", "You read a tie the other way. You left the bias out of the score. You stopped too soon. You added x.")
}

func TestNaturalSlipsArePutRight(t *testing.T) {
	for _, c := range []struct {
		query   string
		answers [][]float64 // all but the last are right
		want    string
	}{
		{"separate&seed=14&course=pla", [][]float64{{0, 0, 0}}, "made no line"},
		{"separate&seed=14&course=pla", [][]float64{{1, 1, 0}}, "You put the bias last."},
		{"separate&seed=11&course=pla", [][]float64{{3, -1, 0}}, "x2 = 2x1 + 3 with ○ above it becomes −2x1 + x2 − 3 > 0, so w = (−3, −2, 1)."},
		{"separate&seed=11&course=pla&x0=-1", [][]float64{{0, 0, 0}}, "x2 = 2x1 − 3 with ○ above it becomes −2x1 + x2 + 3 > 0, so w = (−3, −2, 1)."},
		{"separate&seed=11&course=pla&x0=0", [][]float64{{0, 0}}, "x2 = 2x1 with ○ above it becomes −2x1 + x2 > 0, so w = (−2, 1)."},
		{"separate&seed=12&course=threshold", [][]float64{{0, 0, 0}}, "− 3 > 0, so w = (−2, 1), θ = 3."},
		{"separate&seed=12&course=threshold", [][]float64{{2, 1, 3}}, "Change only the threshold"},
		{"separate&seed=12&course=threshold", [][]float64{{-2, -1, 1}}, "= 0, against the threshold 1. Change the sign"},
		{"bound&seed=11&course=pla", [][]float64{{3}, {-0.55}}, "You left y out of the margin."},
		{"bound&seed=13&course=threshold", [][]float64{{3}, {-0.22}}, "You left y out of the margin."},
		{"bound&seed=13&course=threshold", [][]float64{{3}, {0.2}}, "You rounded ρ too much."},
		{"bound&seed=13&course=threshold", [][]float64{{3}, {0.22}, {182}}, "You rounded R²/ρ²."},
		{"pocket&seed=13&course=ntu", [][]float64{{5}}, "Exactly 0 reads as ×."},
		{"pocket&seed=13&course=ntu", [][]float64{{0}}, "Exactly 0 reads as ×."},
		{"pocket&seed=12&course=threshold", [][]float64{{2}}, "compared the sums with 0. The threshold is 3"},
	} {
		s := newStudent(t, "practice="+c.query)
		for _, numbers := range c.answers {
			s.answer(numbers...)
		}
		s.wantMessage(c.want)
	}
}

func TestTheNextProblemExercisesTheSlip(t *testing.T) {
	s := newStudent(t, "practice=run&seed=1")
	for range 5 {
		s.answer(0)
		s.judge(false)
		s.finish()
		s.wantMessage("The next problem has a tie.")
		s.press("practice-another")
		if !slices.ContainsFunc(s.Practice.Exercise.Problem.Visits[1:], func(v engine.Visit) bool { return v.Score == 0 }) {
			t.Errorf("%s has no tie after the start", s.Practice.Query())
		}
	}
}

func TestTheSummarySaysWhichOfSeveralSlipsComesAgain(t *testing.T) {
	s := newStudent(t, "practice=bound&seed=11&course=pla")
	s.answer(9)
	s.answer(2.83)
	s.finish()
	s.wantMessage("another try at this one: You gave R² for R.")
}

func TestRoundingIsFollowedByABoundWithDecimals(t *testing.T) {
	for range 8 {
		s := newStudent(t, "practice=bound&seed=11&course=pla")
		s.answer(3)
		s.answer(0.5)
		s.finish()
		s.press("practice-another")
		if m := s.Practice.Exercise.Problem.Measures; m.Bound == float64(int(m.Bound)) {
			t.Errorf("%s has the bound %v", s.Practice.Query(), m.Bound)
		}
	}
}

func TestTheNextSeparateProblemExercisesTheSlipUnannounced(t *testing.T) {
	pickOne := func(s student) {
		s.do("practice-claim", true, "")
		s.do("practice-pick", 0, "")
		s.press("practice-check")
		s.do("practice-claim", false, "")
	}
	for name, c := range map[string]struct {
		seed                 int // 11 is inseparable, and 14 separable
		slip                 func(student)
		separable, needsBias bool
	}{
		"swapped":       {14, func(s student) { s.answer(0, -1, -1) }, true, false},
		"bias last":     {14, func(s student) { s.answer(1, 1, 0) }, true, true},
		"one class":     {14, pickOne, false, true},
		"a missed line": {14, func(s student) { s.answer(1, 1, -1) }, true, false},
		"a vain line":   {11, func(s student) { s.answer(3, -1, 0) }, false, true},
	} {
		for range 8 {
			s := newStudent(t, fmt.Sprint("practice=separate&course=pla&seed=", c.seed))
			c.slip(s)
			s.finish()
			if message := s.Text("practice-message"); strings.Contains(message, "next problem") {
				t.Fatalf("%s: %q gives the answer away", name, message)
			}
			s.press("practice-another")
			next := s.Practice.Exercise.Problem
			next.Settings.X0 = 0
			throughOrigin, _ := engine.NewProblem(next.Points, next.Settings, nil)
			verdict, _ := engine.Separate(throughOrigin, nil, nil)
			if (next.Separation.Weights != nil) != c.separable || c.needsBias && verdict.Answer != engine.Inseparable {
				t.Errorf("%s is followed by %s", name, s.Practice.Query())
			}
		}
	}
}

func TestNothingSpoilsTheAnswer(t *testing.T) {
	spoiler := regexp.MustCompile(`mistake|score|sum|w_?f|hidden|separat|pocket|θ|°|ρ`)
	look := func(s student) {
		t.Helper()
		s.App.Display.PointAt(0)
		s.Show()
		said := strings.Join([]string{s.Text("tooltip"), s.Text("plot-description"), s.Text("announcer"), s.Text("notice-text"), s.Text("menu-notes")}, " ")
		if s.Practice.Exercise.Kind != problem.Bound {
			said += s.Text("legend")
		}
		for _, label := range s.Stage.Draw(s.App.State()).Labels {
			said += " " + label.Words
		}
		if spoiler.MatchString(said) || !strings.Contains(s.Text("tooltip"), "1") {
			t.Fatalf("%s, %+v: %s", s.Practice.Query(), s.Practice.Question(), said)
		}
		shown := s.Having("hidden", "")
		for _, id := range []string{"side", "board", "transport", "tools", "panel-tabs", "hint"} {
			if slices.Contains(shown, id) {
				t.Fatalf("%s is shown", id)
			}
		}
		for _, command := range []string{"step", "end", "seek", "layer", "view", "tab", "undo", "panel", "copy-steps"} {
			if s.Allows(command, "") {
				t.Fatalf("%s is allowed", command)
			}
		}
	}
	students := []student{
		ownRun(t, fivePoints, settings.Values{"pocket": true}),
		ownRun(t, "1,0,2,1\n0,1,1,-1\n2,2,0,1", nil),
		ownRun(t, "1,0,2,1,1\n0,1,1,3,-1\n2,2,0,0,1", nil),
		ownRun(t, "1,1\n3,-1\n4,-1", nil),
		ownRun(t, "xor", nil),
	}
	for _, kind := range problem.Kinds {
		students = append(students, newStudent(t, fmt.Sprint("practice=", kind, "&seed=3")))
	}
	for _, s := range students {
		for s.Practice.Working() {
			look(s)
			s.answerRightly()
		}
	}
}

func TestAPocketProblemDrawsALineOnlyWithItsScores(t *testing.T) {
	s := newStudent(t, "practice=pocket&seed=7")
	wantLegend := func(want string) {
		t.Helper()
		if got := s.Text("legend"); got != want {
			t.Errorf("at %+v the legend is %q", s.Practice.Question(), got)
		}
	}
	s.answerRightly()
	wantLegend("")
	s.answer(9)
	wantLegend("the line of step 1")
	s.answerRightly()
	wantLegend("")
	s.press("practice-show")
	wantLegend("the line of step 2")
	if want := s.Practice.Exercise.Problem.Steps[2].W; !slices.Equal(s.App.Player.Now.W, want) {
		t.Errorf("the plot has %v, not %v", s.App.Player.Now.W, want)
	}
}

func TestPointsThatForbidALineAreDescribed(t *testing.T) {
	s := newStudent(t, "practice=separate&seed=11")
	s.finish()
	s.wantMessage("Point 4 is ○, and lies in the triangle of the × points 1, 2, 3.") // (2, 4) in (0, 5), (4, 4), (5, −5)
}

func TestOwnPointsKeepTheirPassesAndTheirPlace(t *testing.T) {
	s := ownRun(t, fivePoints, settings.Values{"passes": 1.0})
	if task := s.Text("practice-task"); !strings.Contains(task, "Make at most 1 pass.") {
		t.Errorf("the task is %q", task)
	}
	s.answerRightly()
	s.do("practice-kind", "", "bound")
	s.do("practice-kind", "", "own")
	if s.Practice.Attempt.At != 1 {
		t.Errorf("the run came back at %+v", s.Practice.Attempt)
	}
	s.finish()
	s.wantMessage("The table ends here")
}

func TestWorksheetsTakeTheConventionsOfPractice(t *testing.T) {
	s := newStudent(t, "practice=bound&seed=5&course=caltech")
	s.press("worksheets")
	if note := s.Text("sheets-conventions"); !strings.Contains(note, "in turn") {
		t.Errorf("the dialog says %q of a random order", note)
	}
	s.do("sheets-course", "", "ntu")
	if s.Practice.Query() != "practice=bound&seed=5&course=ntu" || s.App.Own().Course().Name != "pla" {
		t.Errorf("the problem is %s, and the user's course %s", s.Practice.Query(), s.App.Own().Course().Name)
	}
}

func TestARunThatCannotHaltEndsWhereItRepeats(t *testing.T) {
	s := ownRun(t, "xor", nil)
	s.finish()
	s.wantMessage("PLA never halts here.")
}

func TestLetMeDoItSaysWhyItCannot(t *testing.T) {
	for want, s := range map[string]student{
		"This has 21 points and 3 weights": ownRun(t, strings.Repeat("1,2,1\n2,1,-1\n3,3,1\n", 7), nil),
		"This has 2 points and 6 weights":  ownRun(t, "1,2,3,4,5,1\n5,4,3,2,2,-1", nil),
		"too many digits":                  ownRun(t, fivePoints, settings.Values{"standardize": true}),
	} {
		if s.Practice.On() || !strings.Contains(s.Text("notice-text"), want) {
			t.Errorf("%q lacks %q", s.Text("notice-text"), want)
		}
	}
}

func TestLeavingBringsBackTheWorkWithItsOwnConventions(t *testing.T) {
	s := student{pagetest.Open(t, fivePoints, nil, 0), t}
	edit.UseCourse(s.App, "ntu")
	s.App.Player.Seek(2)
	s.Show()
	own := s.App.Shown()
	s.press("practice")
	seed := s.Practice.Exercise.Seed
	for _, c := range []struct{ command, arg, value, want string }{
		{"set", "eta", "0.5", "ntu&eta=0.5"},
		{"course", "", "caltech", "caltech&eta=0.5"},
		{"course", "", "mit", "mit&eta=0.5"},
		{"order", "", "choose", "mit&eta=0.5"},
		{"set", "limit", "1", "mit&eta=0.5"},
		{"update", "", "error", "binary&eta=0.5"},
	} {
		s.do(c.command, c.arg, c.value)
		if want := fmt.Sprint("practice=run&seed=", seed, "&course=", c.want); s.Practice.Query() != want {
			t.Errorf("after %+v the address is %s", c, s.Practice.Query())
		}
		if unfollowed := s.Text("practice-unfollowed"); (unfollowed != "") != (c.value == "caltech") {
			t.Errorf("after %+v the drawer says %q", c, unfollowed)
		}
	}
	s.answerRightly()
	s.press("practice-leave")
	if !s.App.Shown().Equal(own) || !s.App.History.CanUndo() {
		t.Errorf("the work is now %+v", s.App.Shown())
	}
	s.press("practice")
	if s.Practice.Exercise.Seed != seed || s.Practice.Attempt.At != 1 {
		t.Errorf("Practice came back at %+v", s.Practice.Attempt)
	}
}

func TestAReloadKeepsThePlaceInEachProblem(t *testing.T) {
	before := newStudent(t, "practice=run&seed=5")
	before.press("practice-show")
	before.do("practice-type", 0, "−1/")
	before.open("practice=bound&seed=5")
	saved := before.Practice.Saved()
	damaged := []string{
		"", "{", `{"Attempts":[]}`, strings.ReplaceAll(saved, `"At":3`, `"At":999`), strings.ReplaceAll(saved, `["−1/"]`, "[]"),
		strings.NewReplacer(`"At":3`, `"At":0`, `"Finished":false`, `"Finished":true`).Replace(saved),
	}
	for _, text := range append(damaged, saved) {
		after := student{pagetest.New(t, "en"), t}
		after.Practice.Restore(text)
		after.open("practice=run&seed=5")
		attempt := after.Practice.Attempt
		if kept := attempt.At == 3 && attempt.Typed[0] == "−1/"; kept != (text == saved) || !kept && attempt.At != 0 {
			t.Errorf("%s gives %+v", text, attempt)
		}
	}
}

func TestABadAddressChangesNothing(t *testing.T) {
	s := newStudent(t, "practice=run&seed=5")
	for _, query := range []string{"x", "run&seed=-1", "run&seed=1.5", "run&course=x", "run&eta=0", "run&update=error", "own"} {
		if err := s.OpenProblem("practice=" + query); err == nil || s.Practice.Query() != "practice=run&seed=5&course=pla" {
			t.Errorf("%s gives %v and %s", query, err, s.Practice.Query())
		}
	}
}
