package stepstab_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

func TestTheTableEndsAtTheFurthestStepSeen(t *testing.T) {
	p := pagetest.Open(t, "and", nil, 0)
	p.App.Display.Tab = display.StepsTab
	for _, c := range []struct{ seek, rows int }{{0, 0}, {3, 3}, {5, 5}, {2, 5}, {0, 0}, {1, 1}} {
		p.App.Player.Seek(c.seek)
		p.Show()
		rows := strings.Count(p.Content["steps-table"], `data-do="seek"`)
		if rows != c.rows {
			t.Errorf("at step %d the table has %d rows, want %d", c.seek, rows, c.rows)
		}
	}
}

func TestTheTableTurnsItsPagesUntilThePlayheadMoves(t *testing.T) {
	p := pagetest.Open(t, "xor", settings.Values{"limit": 1000.0}, 250)
	p.App.Display.Tab = display.StepsTab
	for _, c := range []struct {
		command control.Command
		want    string
	}{
		{control.Command{Name: "steps-page", Arg: "1"}, "Rows 201–250 of 250"},
		{control.Command{Name: "steps-page", Arg: "-1"}, "Rows 101–200 of 250"},
		{control.Command{Name: "seek", Arg: "7"}, "Rows 1–100 of 250"},
	} {
		p.Do(c.command)
		p.Show()
		if p.Text("steps-range") != c.want {
			t.Errorf("after %+v: %q", c.command, p.Text("steps-range"))
		}
	}
}

// Li Hang's run corrects point 1 at w = 0, and then point 3.
func TestTheTableAndTheChartFollowTheRun(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, 2)
	p.App.Display.Tab = display.StepsTab
	p.Show()
	if got := p.Text("steps-table"); !strings.HasSuffix(got, "1"+"1\u00a0○"+"(1, 3, 3)"+"1"+"2"+"3\u00a0×"+"(0, 2, 2)"+"1") {
		t.Errorf("the table reads %q", got)
	}
	table, curves := p.Content["steps-table"], p.Content["mistakes-curves"]
	edit.OpenExample(p.App, "and")
	p.App.Player.Seek(2)
	p.Show()
	if p.Content["steps-table"] == table || p.Content["mistakes-curves"] == curves {
		t.Error("another run has the same table or chart")
	}
}

// openWide shows a step in the widened Steps tab.
func openWide(t *testing.T, source string, values settings.Values, step int) *pagetest.Page {
	p := pagetest.Open(t, source, values, step)
	do(p, "tab", "steps")
	do(p, "widen", "")
	return p
}

func do(p *pagetest.Page, command, arg string) {
	p.Do(control.Command{Name: command, Arg: arg})
	p.Show()
}

var (
	cellPattern = regexp.MustCompile(`<t[hd](?: [^>]*)?>(.*?)</t[hd]>`)
	tagPattern  = regexp.MustCompile(`<[^>]*>|&nbsp;.*`)
)

// cells returns the texts of a table's cells row by row, without the symbols after the points' numbers.
func cells(p *pagetest.Page, id string) (rows [][]string) {
	for _, row := range strings.Split(p.Content[id], "<tr")[1:] {
		var texts []string
		for _, cell := range cellPattern.FindAllStringSubmatch(row, -1) {
			texts = append(texts, strings.ReplaceAll(tagPattern.ReplaceAllString(cell[1], ""), "−", "-"))
		}
		rows = append(rows, texts)
	}
	return rows
}

func TestACopyHasTheCellsOnScreen(t *testing.T) {
	for _, values := range []settings.Values{
		nil,
		{"bias": "last", "x0": -1.0},
		{"update": "bipolar", "zero": "positive", "bias": "threshold"},
		{"update": "error", "zero": "positive", "fixedBias": true, "start": []float64{-1.5, 0, 0}},
	} {
		p := openWide(t, "and", values, engine.MaxLimit)
		for _, visits := range []string{"false", "true"} {
			do(p, "visits", visits)
			copied, _ := p.App.StepsTable().Text("cells", p.Stage.Words)
			shown := ""
			for _, row := range cells(p, "steps-table") {
				shown += strings.Join(row, "\t") + "\n"
			}
			if shown != copied {
				t.Errorf("%v: the page has\n%s\nand the copy\n%s", values, shown, copied)
			}
		}
	}
}

func TestTheNarrowTableHasTheCorrectionsInTheSheetsOrder(t *testing.T) {
	p := openWide(t, "lihang", settings.Values{"bias": "last"}, engine.MaxLimit)
	do(p, "visits", "true")
	do(p, "widen", "")
	rows := cells(p, "steps-table")
	if len(rows) != 8 || rows[0][2] != "(w, b) after" || rows[7][2] != "(1, 1, -3)" {
		t.Errorf("the table reads %q", rows)
	}
}

// wide returns two points in LIBSVM's form. The first is ○, and its feature j is j + 0.5.
func wide(features int) string {
	var text strings.Builder
	text.WriteString("+1")
	for j := 1; j <= features; j++ {
		fmt.Fprintf(&text, " %d:%d.5", j, j)
	}
	return text.String() + "\n-1 1:-9\n"
}

func openMany(t *testing.T, features int, values settings.Values) *pagetest.Page {
	p := openWide(t, "and", nil, 0)
	testkit.Load(&p.App.Files, "", wide(features), nil)
	p.Show()
	p.App.Set(values)
	do(p, "seek", "1")
	return p
}

func TestEveryWeightCanBeRead(t *testing.T) {
	for _, features := range []int{3, 5, 8, 59} {
		p := openMany(t, features, settings.Values{"bias": "last"})
		var got, want []string
		for j := 1; j <= features; j++ {
			want = append(want, fmt.Sprintf("w%d = %[1]d.5", j))
		}
		for more := true; more; do(p, "weights-page", "1") {
			rows := cells(p, "steps-table")
			for i, start := range rows[1] {
				if start == "0" {
					got = append(got, rows[0][i]+" = "+rows[2][i])
				}
			}
			more = p.Allows("weights-page", "1")
		}
		if !slices.Equal(got, append(want, "b = 1")) {
			t.Errorf("%d features: the pages have %q", features, got)
		}
	}
}

func TestGoingToOneOfManyWeights(t *testing.T) {
	p := openMany(t, 47_000, nil)
	for _, typed := range []string{"47000", "47001", "-1", "x"} {
		p.Do(control.Command{Name: "go-to-weight", Value: typed})
		p.Show()
		rows := cells(p, "steps-table")
		if got := rows[0][4:]; !slices.Equal(got, []string{"w47000"}) || rows[2][4] != "47000.5" {
			t.Errorf("after %q the table reads %q", typed, rows)
		}
		if refused := p.App.Notices.Shown.Err != nil; refused != (typed != "47000") {
			t.Errorf("%q: refused is %v", typed, refused)
		}
	}
	do(p, "steps-part", "changes")
	if rows := cells(p, "steps-table"); rows[0][4] != "Δw47000" {
		t.Errorf("the changes read %q", rows)
	}
	edit.OpenExample(p.App, "and")
	p.Show()
	if rows := cells(p, "steps-table"); len(rows[0]) != 12 {
		t.Errorf("three weights have the columns %q", rows[0])
	}
}

func TestThePassesSpoilNothing(t *testing.T) {
	p := openWide(t, "xor", settings.Values{"limit": 1000.0}, 0)
	for _, c := range []struct{ seek, counts, passes string }{
		{"5", " 4 1…", "pass 1 2"},
		{"2", " 4 1…", "pass 1 2"},
		{"99", " 4 4 4 4 4 4 4 4 4 4 4 3…", "pass 14 15 16 17 18 19 20 21 22 23 24 25"},
		{"1", " 4 4 4 4 4 4 4 4 4 4 4 4", "pass 1 2 3 4 5 6 7 8 9 10 11 12"},
	} {
		do(p, "seek", c.seek)
		rows := cells(p, "passes-table")
		if strings.Join(rows[0], " ") != c.counts || strings.Join(rows[1], " ") != c.passes {
			t.Errorf("at step %s: %q", c.seek, rows)
		}
	}
}

// Li Hang's last line is x1 + x2 = 3, which gets one of these four points wrong.
func TestTheNarrowTabKeepsTheTestError(t *testing.T) {
	p := pagetest.Open(t, "lihang", nil, engine.MaxLimit)
	testkit.Give(p.App, "test", "5,5,1\n0,0,-1\n0,1,-1\n4,4,-1", opening.ForTest)
	do(p, "tab", "steps")
	if got := cells(p, "rates"); len(got) != 2 || !slices.Equal(got[1], []string{"Test error", "25%"}) {
		t.Errorf("the rates read %q", got)
	}
}
