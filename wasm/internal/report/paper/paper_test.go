package paper_test

import (
	"encoding/csv"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/task"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
	"plaviz/wasm/internal/words"
)

const seed = "quiz987"

var (
	tags       = regexp.MustCompile(`<[^>]*>`)
	pointRow   = regexp.MustCompile(`<td>\((−?\d), (−?\d)\)</td><td><span class="(\w+)">`)
	workedSum  = regexp.MustCompile(`<small>(−\()?([^<]*) =</small> ([^<]*)`)
	section    = regexp.MustCompile(`<section.*?</section>`)
	subscripts = regexp.MustCompile(`<sub>.*?</sub>`)
)

func text(markup string) string { return html.UnescapeString(tags.ReplaceAllString(markup, "")) }

// open returns the page with the dialog open, and all kinds ticked for these names.
func open(t *testing.T, language, names string) *pagetest.Page {
	p := pagetest.New(t, language)
	p.Do(control.Command{Name: "worksheets"})
	for _, kind := range problem.Kinds {
		p.Do(control.Command{Name: "sheets-kind", Arg: string(kind), Value: "true"})
	}
	p.Do(control.Command{Name: "sheets-names", Value: names})
	p.Do(control.Command{Name: "sheets-seed", Value: seed})
	return p
}

func browser(p *pagetest.Page) *testkit.Browser { return p.Browser.(*testkit.Browser) }

func printed(p *pagetest.Page, arg string) string {
	p.Do(control.Command{Name: "sheets-print", Arg: arg})
	p.Show()
	return p.Content["printout"]
}

// answers returns the CSV's rows, each by its headings.
func answers(t *testing.T, p *pagetest.Page) (rows []map[string]string) {
	p.Do(control.Command{Name: "sheets-answers"})
	p.Show()
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(browser(p).Files["answers.csv"]), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for j, heading := range lines[0] {
			row[heading] = line[j]
		}
		rows = append(rows, row)
	}
	return rows
}

func sections(printout string) []string { return section.FindAllString(printout, -1) }

// pointsOn reads a problem's points from the paper.
func pointsOn(section string) (rows [][]float64) {
	for _, match := range pointRow.FindAllStringSubmatch(section, -1) {
		label := map[string]float64{"positive": 1, "negative": -1}[match[3]]
		rows = append(rows, append(pagetest.Numbers(match[1]+" "+match[2]), label))
	}
	return rows
}

func numbers(cells ...string) []float64 {
	return pagetest.Numbers(words.Signed(strings.Join(cells, " ")))
}

// lastNumbers returns the numbers that follow the last lead in a solution.
func lastNumbers(section, lead string) []float64 {
	plain := text(subscripts.ReplaceAllString(section, ""))
	return pagetest.Numbers(plain[strings.LastIndex(plain, lead)+len(lead):])
}

func near(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 })
}

// A marking is one student's problem as it is on the sheet, in the solution and in the CSV.
type marking struct {
	kind     problem.Kind
	sheet    string
	solution string
	row      map[string]string
	settings engine.Settings
}

func (m marking) weights() []float64 {
	var cells []string
	for _, name := range task.WeightNames(m.settings, 2) {
		cells = append(cells, m.row[string(m.kind)+"_"+strings.NewReplacer("_", "", "θ", "threshold").Replace(name)])
	}
	return numbers(cells...)
}

// inEngine turns weights as they are listed back into the engine's.
func (m marking) inEngine(listed []float64) []float64 {
	if m.settings.X0 == 0 {
		return append([]float64{0}, listed...)
	}
	return m.settings.FromWritten(listed)
}

// train runs the engine on the points of the sheet. A fixed threshold is the one in the answer.
func (m marking) train(t *testing.T, rows [][]float64) *engine.Run {
	s := m.settings
	if s.FixedBias {
		s.Start.Weights = []float64{m.inEngine(m.weights())[0], 0, 0}
	}
	if m.kind == problem.Pocket {
		s.Pocket = true
		s.Limit = len(numbers(m.row["pocket_mistakes"])) - 1
	}
	run, err := engine.Train(rows, s)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// agreesWithTheEngine works the problem out anew, from what a student can read on the sheet.
func (m marking) agreesWithTheEngine(t *testing.T) bool {
	rows := pointsOn(m.sheet)
	if !near(slices.Concat(rows...), numbers(m.row[string(m.kind)+"_points"])) || !near(slices.Concat(rows...), slices.Concat(pointsOn(m.solution)...)) {
		return false
	}
	run := m.train(t, rows)
	switch m.kind {
	case problem.Run:
		last := task.Listed(m.settings, run.Weights(run.Len()))
		const headingAndStart = 2
		_, visits, _ := strings.Cut(m.solution, `class="visits"`)
		_, blanks, _ := strings.Cut(m.sheet, `class="visits"`)
		return near(m.weights(), last) && near(lastNumbers(m.solution, "Final weights")[:len(last)], last) &&
			m.row["run_corrections"] == strconv.Itoa(run.Len()) && lastNumbers(m.solution, "Corrections")[0] == float64(run.Len()) &&
			strings.Count(visits, "<tr>") == headingAndStart+run.VisitCount(run.Len()) && strings.Count(blanks, "<tr>") == headingAndStart+4*len(rows)
	case problem.Separate:
		if m.row["separate_separable"] == "1" {
			w := m.inEngine(m.weights())
			wrong := func(row []float64) bool { return row[2]*engine.Dot(w, []float64{m.settings.X0, row[0], row[1]}) <= 0 }
			return !slices.ContainsFunc(rows, wrong) && near(lastNumbers(m.solution, "for example"), m.weights())
		}
		var few [][]float64
		forbidding := numbers(m.row["separate_forbidding_points"])
		for _, number := range forbidding {
			few = append(few, rows[int(number)-1])
		}
		verdict, _ := engine.Separate(m.train(t, few).Problem(), nil, nil)
		return verdict.Answer == engine.Inseparable && near(lastNumbers(m.solution, "because of the points")[:len(few)], forbidding)
	case problem.Bound:
		rule := m.inEngine(lastNumbers(m.sheet, "The rule")[:len(task.WeightNames(m.settings, 2))])
		verdict, _ := engine.Separate(run.Problem(), run.Problem().Space().Rule(rule), nil)
		want := []float64{verdict.R, verdict.Rho, engine.NewProof(verdict, nil, 1).Bound()}
		shown := lastNumbers(m.solution, "R =") // R, ‖w_f‖, the two parts of ρ, and the bound
		return near(numbers(m.row["bound_R"], m.row["bound_rho"], m.row["bound"]), want) && near([]float64{shown[0], shown[2] / shown[3], shown[4]}, want)
	}
	var mistakes []float64
	for step := range run.Steps(0, run.Len()) {
		mistakes = append(mistakes, float64(step.Mistakes()))
	}
	pocket, _ := run.Pocket(run.Len())
	best := task.Listed(m.settings, run.Weights(pocket.T))
	return near(numbers(m.row["pocket_mistakes"]), mistakes) && near(m.weights(), best) && near(lastNumbers(m.solution, "pocket holds"), best)
}

// checkArithmetic works out every sum of products that a solution writes out.
func checkArithmetic(t *testing.T, solutions string) {
	sums := workedSum.FindAllStringSubmatch(solutions, -1)
	if len(sums) < 50 {
		t.Errorf("only %d worked sums", len(sums))
	}
	for _, match := range sums {
		sum := 0.0
		for pair := range slices.Chunk(pagetest.Numbers(match[2]), 2) {
			sum += pair[0] * pair[1]
		}
		if match[1] != "" {
			sum = -sum
		}
		if !near([]float64{sum}, pagetest.Numbers(match[3])) {
			t.Errorf("%s is %v", text(match[0]), sum)
		}
	}
}

func TestSolutionsAndAnswersAgreeWithTheEngineInEveryCourse(t *testing.T) {
	variants := []settings.Values{{"x0": 0.0, "eta": 0.25}, {"bias": "last", "repeat": true, "eta": 0.1}, {"bias": "threshold"}, {"x0": -2.0}}
	for k, course := range document.Courses {
		for _, variant := range []settings.Values{{}, variants[k%len(variants)]} {
			p := open(t, "en", "")
			p.Do(control.Command{Name: "sheets-versions", Value: "6"})
			p.Do(control.Command{Name: "sheets-seed", Value: fmt.Sprint(course.Name, len(variant))})
			p.Do(control.Command{Name: "sheets-course", Value: course.Name})
			if err := p.App.Set(variant); err != nil {
				t.Fatal(err)
			}
			sheets, solutions, rows := sections(printed(p, "")), printed(p, "solutions"), answers(t, p)
			if len(sheets) != 24 || len(rows) != 6 {
				t.Fatalf("%d problems and %d rows", len(sheets), len(rows))
			}
			checkArithmetic(t, solutions)
			for i, solution := range sections(solutions) {
				kind := problem.Kinds[i%4]
				m := marking{kind: kind, sheet: sheets[i], solution: solution, row: rows[i/4], settings: problem.ByHand(kind, p.App.Doc.Settings)}
				if !m.agreesWithTheEngine(t) {
					t.Fatalf("%s %v: %s\n%v", course.Name, variant, text(solution), m.row)
				}
			}
		}
	}
}

func TestASheetGivesNothingAway(t *testing.T) {
	p := open(t, "en", "")
	sheets := printed(p, "")
	for _, secret := range []string{seed, "<circle", "<polyline", " =</small>", `class="gap">w`} {
		if strings.Contains(sheets, secret) {
			t.Errorf("a sheet has %q", secret)
		}
	}
	// Without the given numbers and labels, problems of one kind and size are the same, whatever their answers.
	given := regexp.MustCompile(`<td>\([^<]*</td>|<td><span class="\w+">[^/]*/span>[^<]*</td>|<p>.*?</p>`)
	shapes := map[string]string{}
	for i, section := range sections(sheets) {
		size := fmt.Sprint(problem.Kinds[i%4], len(pointsOn(section)), strings.Count(section, "<td>("))
		shape := given.ReplaceAllString(section, "")
		if earlier, seen := shapes[size]; seen && earlier != shape {
			t.Errorf("%s:\n%s\n%s", size, earlier, shape)
		}
		shapes[size] = shape
	}
	if !strings.Contains(printed(p, "solutions"), seed) {
		t.Error("the solutions lack the seed")
	}
}

func TestNamesStayTextAndOutOfLinks(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans", "zh-Hant"} {
		p := open(t, language, "ID\t@Name\n007\t=1+1\n008\t"+pagetest.Hostile+"\n\t王小明\tx\n\t王小明\tx")
		for _, arg := range []string{"", "solutions"} {
			if pages := text(printed(p, arg)); strings.Count(pages, "008 "+pagetest.Hostile) != 2 || strings.Contains(pages, words.Missing) {
				t.Errorf("%s: %s", language, pages)
			}
		}
		rows := answers(t, p)
		got := []string{rows[0]["ID"], rows[0]["'@Name"], rows[1]["'@Name"], rows[2]["ID"], rows[2]["'@Name"], rows[2]["name_3"], rows[3]["sheet"], rows[3]["seed"]}
		if want := []string{"'007", "'=1+1", "'" + pagetest.Hostile, "", "王小明", "x", "4", seed}; !slices.Equal(got, want) {
			t.Errorf("the CSV has %q", got)
		}
		plain := pagetest.New(t, language)
		for _, page := range []*pagetest.Page{p, plain} {
			page.Show()
			page.Do(control.Command{Name: "share"})
			page.Show()
		}
		if link := browser(p).Clipboard; link == "" || link != browser(plain).Clipboard {
			t.Errorf("the link is %s, not %s", link, browser(plain).Clipboard)
		}
	}
}

func TestAfterPrintingTheDialogSaysToKeepTheSeed(t *testing.T) {
	p := open(t, "en", "Week 3\nID\tName\n1\tAnn")
	p.Show()
	if got := p.Text("sheets-status"); strings.Contains(got, seed) || !strings.Contains(got, "“Week 3 ID Name” is taken as a heading") {
		t.Errorf("before: %s", got)
	}
	printed(p, "")
	if got := p.Text("sheets-status"); !strings.Contains(got, "Keep the seed “"+seed+"”") {
		t.Errorf("after: %s", got)
	}
}

func TestStoppingChangingOrClosingPrintsNothing(t *testing.T) {
	for _, command := range []control.Command{
		{Name: "sheets-stop"}, {Name: "sheets-seed", Value: "2"}, {Name: "sheets-course", Value: "ntu"}, {Name: "closed", Arg: "sheets"},
	} {
		p := open(t, "en", "")
		printed(p, "solutions")
		p.Do(control.Command{Name: "sheets-print"})
		testkit.Slice(p.App)
		if p.Do(control.Command{Name: "sheets-print"}) {
			t.Error("a second click starts again")
		}
		p.Do(command)
		p.Show()
		if browser(p).Printed != 1 || p.Content["printout"] != "" {
			t.Errorf("%v: printed %d times", command, browser(p).Printed)
		}
	}
}

func TestTheDialogSaysHowItReadTheListAndWhatItDoesNotFollow(t *testing.T) {
	p := open(t, "en", "Name\nAnn\nBob\nAnn")
	p.App.Set(settings.Values{"order": "random", "eta": 0.001, "x0": 0.3})
	p.Show()
	said := p.Text("sheets-status") + p.Text("sheets-conventions")
	for _, want := range []string{"3 sheets of two pages", "“Name” is taken", "“Ann” comes more", "in turn", "η = 1", "it is 1"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q lacks %q", said, want)
		}
	}
}
