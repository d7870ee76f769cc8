package control

import (
	"encoding/json"
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
)

// A Call is one use of window.pla.
type Call struct {
	Method   string
	Argument string // JSON
	File     string // the name of Text
	Text     *string
	Refused  error // why Text could not be read
	// Answer takes the result as JSON, or the error.
	Answer func(result []byte, err error)
}

// A Script answers calls, each once the state it reports is worked out.
type Script struct {
	*Controller
	waiting []func()
	reading int // calls whose file is still on its way
}

// WhenSettled calls then as soon as nothing is being read or worked out.
func (s *Script) WhenSettled(then func()) { s.waiting = append(s.waiting, then) }

// Hold makes later calls wait for one that fetch passes to take once it has read its file.
func (s *Script) Hold(fetch func(take func(Call))) {
	s.reading++
	fetch(func(call Call) {
		s.reading--
		s.Take(call)
	})
}

// Poll goes on with the calls that waited for the app to settle.
func (s *Script) Poll() {
	for len(s.waiting) > 0 && s.reading == 0 && s.Settled() {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		next()
	}
}

// Take starts on a call.
func (s *Script) Take(call Call) {
	settled := s.WhenSettled
	answer := func(result any, err error) {
		text, _ := json.Marshal(result)
		call.Answer(text, err)
	}
	finish := func(err error) {
		if err != nil {
			answer(nil, err)
		} else {
			settled(func() { answer(nil, nil) })
		}
	}
	if call.Refused != nil {
		finish(call.Refused)
		return
	}
	var argument any
	json.Unmarshal([]byte(call.Argument), &argument) // a bad one is nil, which each method refuses
	switch call.Method {
	case "load":
		if call.Text == nil {
			finish(app.Refusal("script-load"))
		} else {
			s.Open(call.File, *call.Text, finish)
		}
	case "set":
		if values, ok := argument.(app.Values); ok {
			s.leaveLesson()
			finish(s.Set(values))
		} else {
			finish(app.Refusal("script-set"))
		}
	case "seek":
		t, ok := argument.(float64)
		if !ok || t < 0 || t != math.Trunc(t) {
			finish(app.Refusal("script-seek"))
			return
		}
		if s.Veil != app.NoVeil { // it would answer the lesson's question
			s.leaveLesson()
		}
		s.Seek(int(min(t, engine.MaxLimit)))
		settled(func() {
			if s.Failure != nil && (s.Now == nil || float64(s.Now.T) < t) {
				answer(nil, s.Failure)
			} else {
				answer(nil, nil)
			}
		})
	case "state":
		settled(func() { answer(s.state()) })
	case "points":
		settled(func() { call.Answer(pointsJSON(s.Points), nil) })
	case "link":
		settled(func() { s.MakeLink(func(link string, err error) { answer(link, err) }) })
	case "lab":
		settled(func() { s.runLab(argument, call.Text, answer) })
	}
}

type object = map[string]any

func (s *Script) state() (object, error) {
	m, v := s.Now, s.Verdict
	if m == nil {
		return nil, s.Failure
	}
	state := object{
		"n": s.Points.Len(), "d": s.Points.Dim(), "t": m.T, "status": "limit", "w": m.W, "mistakes": m.Mistakes, "R": v.R,
		"row": nil, "separable": nil, "wf": v.WF, "rho": nil, "bound": nil, "pocket": nil, "fewest": nil,
	}
	if s.End() == engine.Halted {
		state["status"] = "halted"
	} else if s.End() == engine.Unfinished && !s.Failed() {
		state["status"] = "running"
	}
	if m.T > 0 {
		state["row"] = m.Row + 1
	}
	if v.Answer != engine.Undecided {
		state["separable"] = v.Answer == engine.Separable
	}
	if s.Proof != nil {
		state["rho"], state["bound"] = v.Rho, min(s.Proof.Bound(), math.MaxFloat64)
	}
	if m.PocketW != nil {
		state["pocket"] = object{"t": m.Pocket.T, "w": m.PocketW, "mistakes": m.Pocket.Mistakes}
	}
	if s.Best != nil {
		state["fewest"] = s.Best.Mistakes
	}
	return state, nil
}

func pointsJSON(points engine.Points) []byte {
	text := []byte{'['}
	for i := range points.Len() {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, '[')
		for _, v := range points.X(i) {
			text = append(strconv.AppendFloat(text, v, 'g', -1, 64), ',')
		}
		text = append(strconv.AppendInt(text, int64(points.Y(i)), 10), ']')
	}
	return append(text, ']')
}

func (s *Script) runLab(argument any, test *string, answer func(any, error)) {
	runs, ok := argument.(float64)
	if !ok || runs != math.Trunc(runs) || runs < 1 || runs > lab.MaxRuns {
		answer(nil, app.Refusal("runs", lab.MaxRuns))
		return
	}
	setup := s.Document
	run := func(err error) {
		if err != nil {
			answer(nil, err)
			return
		}
		s.RunLab(setup, int(runs), false, func(e *app.Experiment, err error) {
			result := object{}
			for m, summary := range e.Summaries {
				if result[app.Measures[m].Name] = nil; summary.Count > 0 {
					result[app.Measures[m].Name] = object{"mean": summary.Mean, "median": summary.Median, "sd": summary.SD, "min": summary.Min, "max": summary.Max}
				}
			}
			answer(result, err)
		})
	}
	if test == nil {
		run(nil)
		return
	}
	s.StartTask("task.open", func(progress engine.Progress) error {
		data, err := app.ReadTest(setup, *test, false, progress)
		setup.Test = data.Points
		return err
	}, run)
}
