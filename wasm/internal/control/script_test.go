package control

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"plaviz/engine"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/testkit"
)

const and = "0 0 -1\n0 1 -1\n1 0 -1\n1 1 1"

func newScript(t *testing.T) *Script {
	c, _ := start(t)
	return &Script{Control: c}
}

// call returns the JSON of the one answer, or the code of its error.
func (s *Script) call(t *testing.T, method, argument string, text ...string) string {
	t.Helper()
	var answers []string
	call := Call{Method: method, Argument: argument, Answer: func(result []byte, err error) {
		if err != nil {
			result = []byte("error " + refusal.Code(err))
		}
		answers = append(answers, string(result))
	}}
	if text != nil {
		call.Read = func(_ string, then func(string, error)) { then(text[0], nil) }
	}
	s.Take(call)
	for s.Poll(); answers == nil && s.Control.App.Busy(); s.Poll() {
		testkit.Slice(s.Control.App)
	}
	if len(answers) != 1 {
		t.Fatalf("%s(%s) got the answers %q", method, argument, answers)
	}
	return answers[0]
}

func (s *Script) wantState(t *testing.T, fields ...string) {
	t.Helper()
	state := s.call(t, "state", "null")
	for _, field := range fields {
		if !strings.Contains(state, field) {
			t.Errorf("no %s in %s", field, state)
		}
	}
}

func TestAScriptRunsToTheHalt(t *testing.T) {
	s := newScript(t)
	s.call(t, "load", "null", and)
	if got := s.call(t, "points", "null"); got != "[[0,0,-1],[0,1,-1],[1,0,-1],[1,1,1]]" {
		t.Errorf("points %s", got)
	}
	s.wantState(t, `"n":4,`, `"d":2,`, `"t":0,`, `"row":null`, `"status":"running"`, `"mistakes":4,`, `"separable":true`, `"R":1.732`, `"pocket":null`, `"fewest":null`)
	s.call(t, "seek", "1")
	s.wantState(t, `"row":1,`, `"w":[-1,0,0]`)
	s.call(t, "seek", "9007199254740991")
	s.wantState(t, `"t":18,`, `"status":"halted"`, `"w":[-4,3,2]`, `"mistakes":0,`)
	s.call(t, "set", `{"pocket": true, "limit": 1}`)
	s.wantState(t, `"t":0,`)
	s.call(t, "seek", "5")
	s.wantState(t, `"status":"limit"`, `"pocket":{"mistakes":1,"t":1,"w":[-1,0,0]}`, `"fewest":0`)
	s.call(t, "load", "null", "1 1\n1 -1")
	s.wantState(t, `"separable":false`, `"wf":null`, `"rho":null`, `"bound":null`, `"fewest":null`, `"pocket":{`)
	if link := s.call(t, "link", "null"); !strings.Contains(link, "#v3.") {
		t.Errorf("link %s", link)
	}
}

func TestBadCallsAreRejectedAndChangeNothing(t *testing.T) {
	s := newScript(t)
	s.call(t, "seek", "2")
	before := s.call(t, "state", "null")
	for _, c := range []struct {
		method, argument, code string
		text                   []string
	}{
		{"load", "null", "script-load", nil},
		{"load", "null", "empty", []string{""}},
		{"load", "null", "saved-newer", []string{"plaviz 4\n"}},
		{"set", "null", "script-set", nil},
		{"set", "[1]", "script-set", nil},
		{"set", "{", "script-set", nil},
		{"set", `{"order": "first", "eta": null}`, "eta", nil},
		{"set", `{"eta": "1"}`, "eta", nil},
		{"set", `{"start": []}`, "start", nil},
		{"set", `{"start": [1, 2, null]}`, "start", nil},
		{"set", `{"seed": -1}`, "seed", nil},
		{"set", `{"limit": 1e300}`, "limit", nil},
		{"set", `{"Order": "first"}`, "unknown-setting", nil},
		{"seek", "-1", "script-seek", nil},
		{"seek", "1.5", "script-seek", nil},
		{"seek", `"3"`, "script-seek", nil},
		{"predict", "null", "predict", nil},
		{"predict", "[1]", "predict", nil},
		{"predict", "[1, 2, 3]", "predict", nil},
		{"predict", "[1, null]", "predict", nil},
		{"predict", `[1, "2"]`, "predict", nil},
		{"predict", "[1, 1e101]", "predict", nil},
		{"lab", "0", "runs", nil},
		{"lab", "2.5", "runs", nil},
		{"lab", "1e9", "runs", nil},
		{"lab", "1", "test-dimension", []string{"1 1\n2 -1"}},
	} {
		if got := s.call(t, c.method, c.argument, c.text...); got != "error "+c.code || s.call(t, "state", "null") != before {
			t.Errorf("%s(%s) gave %s", c.method, c.argument, got)
		}
	}
}

func TestASeekPastAnOverflowIsRejected(t *testing.T) {
	s := newScript(t)
	s.call(t, "load", "null", and)
	s.call(t, "set", `{"eta": 3e99}`)
	if early, late := s.call(t, "seek", "1"), s.call(t, "seek", "99"); early != "null" || late != "error overflow" {
		t.Errorf("got %s and %s", early, late)
	}
	s.wantState(t, `"status":"limit"`)
}

func TestAScriptsLab(t *testing.T) {
	s := newScript(t)
	s.call(t, "load", "null", and)
	var result map[string]map[string]float64
	var last struct{ Weights []map[string]float64 }
	text := []byte(s.call(t, "lab", "3", "5 5 -1\n-5 -5 -1\n6 6 1\n7 7 1"))
	json.Unmarshal(text, &result) // skips the list of weights
	json.Unmarshal(text, &last)
	if len(last.Weights) != 3 || last.Weights[0]["median"] != -4 || last.Weights[1]["mean"] != 3 || result["squaredLength"]["max"] != 29 {
		t.Errorf("AND ends at (−4, 3, 2), but got %s", text)
	}
	if len(result) != 9 || result["startTestError"]["mean"] != 1 || len(result["corrections"]) != 5 || result["corrections"]["median"] != 18 ||
		result["testError"]["mean"] != 0.25 || result["pocketTestError"] != nil || s.Control.App.Doc.Test.Len() != 0 {
		t.Errorf("got %v", result)
	}
}

// A slowLoad is a call of load whose text arrives when the test says so.
type slowLoad struct {
	arrive  func(text string, err error)
	answers []string
}

func (s *Script) startLoad() *slowLoad {
	load := &slowLoad{}
	s.Take(Call{
		Method: "load",
		Read:   func(_ string, then func(string, error)) { load.arrive = then },
		Answer: func(_ []byte, err error) {
			answer := "done"
			if err != nil {
				answer = err.Error()
			}
			load.answers = append(load.answers, answer)
		},
	})
	return load
}

func TestStateWaitsForAFileOnItsWay(t *testing.T) {
	s := newScript(t)
	testkit.Settle(s.Control.App)
	load := s.startLoad()
	var state string
	s.Take(Call{Method: "state", Answer: func(result []byte, _ error) { state = string(result) }})
	s.Poll()
	load.arrive(and, nil)
	testkit.Settle(s.Control.App)
	s.Poll()
	if !strings.Contains(state, `"n":4,`) {
		t.Errorf("state %s", state)
	}
}

func TestANewerLoadCancelsTheOlderAtEveryStage(t *testing.T) {
	for _, stage := range []string{"reading", "opening", "working out"} {
		s := newScript(t)
		a := s.Control.App
		older := s.startLoad()
		if stage != "reading" {
			older.arrive(and, nil)
		}
		for stage == "working out" && a.Opening.Busy() {
			testkit.Slice(a)
		}
		newer := s.startLoad()
		newer.arrive("1 1\n2 -1", nil)
		testkit.Settle(a)
		if stage == "reading" {
			older.arrive(and, nil)
		}
		s.wantState(t, `"n":2,`)
		if !slices.Equal(older.answers, []string{engine.ErrCanceled.Error()}) || !slices.Equal(newer.answers, []string{"done"}) {
			t.Errorf("%s: the older got %q and the newer %q", stage, older.answers, newer.answers)
		}
	}
}

func TestAnEditDropsAFileOnItsWay(t *testing.T) {
	s := newScript(t)
	load := s.startLoad()
	edit.Clear(s.Control.App)
	load.arrive(and, nil)
	s.wantState(t, `"n":0,`)
	if !slices.Equal(load.answers, []string{engine.ErrCanceled.Error()}) {
		t.Errorf("got %q", load.answers)
	}
}

func TestPredictUsesTheStepOnScreen(t *testing.T) {
	s := newScript(t)
	s.call(t, "load", "null", "3 4 1\n-3 -4 -1")
	for _, c := range []struct{ settings, step, x, want string }{
		{`{}`, "0", "[1, 1]", `{"distance":null,"label":0,"score":0}`},
		{`{"zero": "negative"}`, "0", "[-1, -1]", `{"distance":null,"label":-1,"score":0}`},
		// From here w = (1, 3, 4), whose normal has the length 5.
		{`{"zero": "mistake"}`, "1", "[3, 0]", `{"distance":2,"label":1,"score":10}`},
		{`{}`, "1", "[-2, 0]", `{"distance":-1,"label":-1,"score":-5}`},
		{`{}`, "1", "[-0.2, -0.1]", `{"distance":0,"label":0,"score":0}`},
	} {
		s.call(t, "set", c.settings)
		s.call(t, "seek", c.step)
		got := s.call(t, "predict", c.x)
		if got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}

func TestAScriptDoesNotRunAheadUnderAVeil(t *testing.T) {
	s := newScript(t)
	s.Control.Do(Command{Name: "stop", Arg: "angle"})
	s.call(t, "seek", "99")
	if s.Control.App.Display.Staging.Veil != display.NoVeil || s.Control.Lesson.Stop != 0 {
		t.Errorf("veil %v at stop %d", s.Control.App.Display.Staging.Veil, s.Control.Lesson.Stop)
	}
}

func TestAScriptReadsTheRunsTable(t *testing.T) {
	s := newScript(t)
	s.call(t, "load", "null", "3 3 1\n4 3 1\n1 1 -1")
	s.call(t, "seek", "2")
	for argument, want := range map[string]string{
		"null":                               `[{"t":1,"row":1,"score":0,"w":[1,3,3]},{"t":2,"row":3,"score":7,"w":[0,2,2]}]`,
		`{"from":1,"count":5}`:               `[{"t":2,"row":3,"score":7,"w":[0,2,2]}]`,
		`{"from":9}`:                         `[]`,
		`{"visits":true,"from":1,"count":1}`: `[{"pass":1,"row":2,"score":22,"wrong":false,"w":[1,3,3]}]`,
		`{"from":-1}`:                        "error script-steps",
		`{"count":1.5}`:                      "error script-steps",
	} {
		got := s.call(t, "steps", argument)
		if got != want {
			t.Errorf("steps(%s) = %s", argument, got)
		}
	}
	alphas := s.call(t, "alphas", "null")
	s.call(t, "load", "null", "1 1\n1 -1")
	s.call(t, "set", `{"limit": 100001, "order": "random"}`)
	s.call(t, "seek", "100001")
	long, visits := s.call(t, "steps", "null"), s.call(t, "steps", `{"visits":true}`)
	if alphas != "[1,0,1]" || long != "error script-rows" || visits != "error script-visits" {
		t.Errorf("got %s, %.40s and %.40s", alphas, long, visits)
	}
}

func TestAScriptChoosesTheViews(t *testing.T) {
	s := newScript(t)
	s.call(t, "view", `["angle","plane"]`)
	s.call(t, "load", "null", "1 2 3 4 1\n4 3 2 1 -1")
	s.wantState(t, `"views":["angle"]`)
	for argument, code := range map[string]string{`[]`: "script-view", `["angle","angle"]`: "script-view", `["plane"]`: "view", `[7]`: "view"} {
		got := s.call(t, "view", argument)
		if got != "error "+code {
			t.Errorf("view(%s) gave %s", argument, got)
		}
	}
	s.call(t, "load", "null", and)
	s.call(t, "view", `["angle","plane"]`)
	s.wantState(t, `"views":["angle","plane"]`)
	s.Control.App.Display.Narrow = true
	s.wantState(t, `"views":["plane"]`)
}
