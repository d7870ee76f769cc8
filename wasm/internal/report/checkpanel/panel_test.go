package checkpanel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"plaviz/wasm/internal/control"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/testkit"
	"plaviz/wasm/internal/testkit/pagetest"
)

const (
	six = "2,1,1\n-1,3,-1\n3,4,1\n1,2,-1\n4,-1,1\n0,-2,-1"
	xor = "0,0,-1\n0,1,1\n1,0,1\n1,1,-1"

	// Runs on the six points.
	onScreen  = "[1 2 1]\n[0 3 -2]\n[-1 3 0]\n[-2 2 -2]\n[-3 2 0]"
	fromFirst = "[1 2 1]\n[0 3 -2]\n[-1 3 0]\n[-2 2 -2]\n[-1 4 -1]\n[-2 3 -3]\n[-1 6 1]"
	atRandom  = "[-1 1 -3]\n[-2 1 -1]\n[-3 1 1]\n[-2 3 2]\n[-3 2 0]"
)

func do(p *pagetest.Page, name, value string) {
	p.Do(control.Command{Name: name, Value: value})
	settle(p)
}

// settle also does the check, which begins once the run is set up.
func settle(p *pagetest.Page) {
	p.Show()
	p.Show()
}

func load(t *testing.T, language, points string) *pagetest.Page {
	p := pagetest.New(t, language)
	testkit.Load(&p.App.Files, "", points, nil)
	p.Show()
	return p
}

func check(t *testing.T, language, points, text string) *pagetest.Page {
	p := load(t, language, points)
	do(p, "check", "")
	do(p, "check-text", text)
	return p
}

func wantText(t *testing.T, p *pagetest.Page, id string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(p.Text(id), part) {
			t.Errorf("%s lacks %q: %s", id, part, p.Text(id))
		}
	}
}

func TestTheVerdictSaysWhatTheTextShows(t *testing.T) {
	for _, c := range []struct{ points, text, want string }{
		{six, onScreen, "Your program is right. It makes the same run as the page. After 5 corrections"},
		{six, onScreen[:16], "stops at line 2, after 2 corrections, with 1 mistake left"},
		{six, fromFirst, "It starts again from the first point after a correction, while this run goes on to the next point."},
		{six, atRandom, "Your program is right, in an order of its own."},
		{six, "[-1 -2 -1]\n[-2 -5 -5]\n[-3 -9 -4]\n[-2 -9 -6]", "It doesw -= eta * y * xIt should dow += eta * y * x"},
		{six, "[-1 2 1]\n[0 3 -2]\n[1 3 0]\n[2 2 -2]\n[3 2 0]", "but so does one with a slip"},
		{six, "[0.31 -0.27 0.12]\n[1.31 1.73 1.12]\n[0.31 2.73 -1.88]\n[-0.69 2.73 0.12]", "starts from (0.31, −0.27, 0.12)"},
		{six, "w = [2, 0] b = -3", "Your last weights are those of this run."},
		{six, "w = [2, 0.1] b = -3", "Your last weights get every point right."},
		{six, "w = [-2, -0.1] b = 3", "calls the other class +1"},
		{six, "w = [20, 0.1] b = -3", "your last weights make 1 mistake."},
		{six, "w = [7, 0.3]", "its bias was taken to be 0"},
		{six, "w = [1, 2, 3] b = 4", "has 4 weights, and this run has 3, counting the bias. One more suggests"},
		{"1,2,3,1\n3,2,1,-1", "w = [1, 2] b = 4", "One fewer suggests"},
		{six, "w = [0, 0, 0]", "only the starting weights"},
		{six, "[1 2 1]\n[nan inf 3]", "not finite numbers"},
		{six, "[1 2 1]\n[0 3 -2]\n[7.5 -2.25 11]", "The weights on line 3 are not those before it with one point corrected."},
		{six, "[-1 2 1]\n[0 3 -2]\n[1 3 0]\n[2 2 -2]\n[3 2 0]", "If your program made no correction after these, it is the right one"},
		{six, "[-1 2 1]\n[0 3 -2]\n[1 3 0]", "To tell them apart, print"},
		{six, "[1 2 1]\n[0 3 -2]\n[-1 3 0]\n[-1.25 2.75 -0.5]", "Line 4 corrects point 4 by 0.25 times y·x"},
		{six, "[7.5 1.25 3]\n[-3.125 2.25 0.1]", "every point right, but the page cannot follow the steps. The weights on line 1 are not the start"},
		{six, strings.Repeat("w = [0. 0.] b = 0.0\n", 6), "only the starting weights"},
		{xor, strings.Repeat("w = [0, 0, 0]\n", 5), "it goes round in a circle"},
		{six, "Converged after 45 updates", "No weights were found"},
		{six, strings.Repeat("w = [1, 2, 3]\n", 800_000), "longer than 10 MB"},
	} {
		wantText(t, check(t, "en", c.points, c.text), "check-verdict", c.want)
		check(t, "zh-Hant", c.points, c.text) // painting fails on a missing text
	}
}

func TestThePageGoesToWhereTheRunsPart(t *testing.T) {
	p := check(t, "en", six, "start\r\n"+fromFirst)
	wantText(t, p, "check-parting", "They part at line 6. Points 1 and 6 are both mistakes there")
	wantText(t, p, "check-table", "5(−1, 4, −1)1(−3, 2, 0)6")
	wantText(t, p, "check-reading", "7 rows of the bias and then w1, w2. Printed after each correction.")
	if want := `<div data-line="6" aria-current="true">[<mark>-1</mark> <mark>4</mark> <mark>-1</mark>]</div>`; !strings.Contains(p.Content["check-lines"], want) {
		t.Errorf("the marks are %s", p.Content["check-lines"])
	}
	if state := p.App.State(); state.Player.Now.T != 5 || !slices.Equal(state.Display.Staging.Second.W, []float64{-1, 4, -1}) {
		t.Errorf("step %d has the second line %v", state.Player.Now.T, state.Display.Staging.Second.W)
	}
	do(p, "check-close", "")
	if w := p.App.State().Display.Staging.Second.W; w != nil {
		t.Errorf("the line %v outlasts the panel", w)
	}
}

func TestAdoptingMakesTheRunTheProgramsUntilItIsUndone(t *testing.T) {
	for _, text := range []string{fromFirst, atRandom} {
		p := check(t, "en", six, text)
		before := p.Text("check-verdict")
		do(p, "check-adopt", "")
		if r := p.App.Check.Result; r.Verdict != "same" || p.Allows("check-adopt", "") || p.App.Player.Playing != (text == atRandom) {
			t.Errorf("%s, and playing is %v", r.Verdict, p.App.Player.Playing)
		}
		do(p, "check-undo", "")
		if p.Text("check-verdict") != before || p.Allows("check-undo", "") {
			t.Errorf("after Undo: %s", p.Text("check-verdict"))
		}
	}
}

func TestALongTextShowsThePartWhereTheRunsPart(t *testing.T) {
	p := check(t, "en", six, strings.Repeat("waiting\n", 5000)+fromFirst+"\n")
	wantText(t, p, "check-part", "Lines 4,985–5,007 of 5,007")
	if marks := strings.Count(p.Content["check-lines"], "<mark>"); marks != 21 {
		t.Errorf("%d marks", marks)
	}
	do(p, "check-text", strings.Repeat("語", 100_000)+onScreen)
	if size := len(p.Content["check-lines"]); size > 40_000 {
		t.Errorf("one long line takes %d bytes", size)
	}
}

func TestOnlyWhatIsSurelyWeightsIsNotOpenedAsPoints(t *testing.T) {
	for text, isWeights := range map[string]bool{onScreen: true, "w = [2, 0] b = -3": true, xor: false} {
		p := load(t, "en", six)
		p.OpenFiles([]opening.File{opening.TextFile("pasted", text)}, opening.ForPoints)
		settle(p)
		if p.App.Display.Checking() != isWeights || (p.App.Doc.Points.Len() == 6) != isWeights {
			t.Errorf("%q leaves %d points", text, p.App.Doc.Points.Len())
		}
	}
	p := check(t, "en", six, xor)
	do(p, "check-as-points", "")
	if p.App.Doc.Points.Len() != 4 || p.App.Check.Text != "" {
		t.Errorf("%d points, and the text %q", p.App.Doc.Points.Len(), p.App.Check.Text)
	}
}

func TestStopEndsTheCheckUntilItIsAskedForAgain(t *testing.T) {
	p := check(t, "en", six, "")
	p.Do(control.Command{Name: "check-text", Value: atRandom})
	p.Check()
	do(p, "cancel", "")
	wantText(t, p, "check-verdict", "stopped")
	do(p, "check-again", "")
	wantText(t, p, "check-verdict", "an order of its own")
}

func TestTheCheckFollowsThePoints(t *testing.T) {
	p := check(t, "en", six, onScreen)
	do(p, "clear", "")
	wantText(t, p, "check-verdict", "no run to check against")
	if p.App.Busy() {
		t.Error("the check begins again and again")
	}
	do(p, "undo", "")
	wantText(t, p, "check-verdict", "the same run")
}

func TestTheTextStaysTextAndOutOfTheWork(t *testing.T) {
	p := check(t, "en", six, "")
	before := p.App.Doc
	do(p, "check-text", pagetest.Hostile+" w = [2, 0] b = -3 "+pagetest.Hostile)
	if !p.App.Doc.Equal(before) || p.App.Check.Result == nil {
		t.Error("the document has changed, or the text was not checked")
	}
}

func TestAScriptGetsTheVerdictAndChangesNothing(t *testing.T) {
	p := load(t, "en", six)
	script := control.Script{Control: p.Controller}
	ask := func(text string) (answer string) {
		script.Take(control.Call{Method: "check", Read: opening.TextFile("", text).Read, Answer: func(result []byte, err error) {
			answer = fmt.Sprint(string(result), err)
		}})
		script.Poll()
		settle(p)
		return answer
	}
	for text, want := range map[string]string{
		fromFirst: `{"line":5,"set":{"order":"first"},"slip":null,"verdict":"convention"}<nil>`,
		atRandom:  `{"line":1,"set":{"picks":[2,6,6,1,4]},"slip":null,"verdict":"valid"}<nil>`,
		"hello":   "no weights were found",
	} {
		if got := ask(text); !strings.HasPrefix(got, want) {
			t.Errorf("%q: %s", text, got)
		}
	}
	if a := p.App; a.Display.Checking() || a.Player.Goal != 0 || a.Notices.Shown.Err != nil {
		t.Error("the page has changed")
	}
}
