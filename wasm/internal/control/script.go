package control

import (
	"encoding/json"
	"math"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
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

// argument returns the parsed argument. A bad one is nil, which each method refuses.
func (call Call) argument() (value any) {
	json.Unmarshal([]byte(call.Argument), &value)
	return value
}

// wholeArgument returns the argument if it is a whole number, 0 or more.
func (call Call) wholeArgument() (float64, bool) {
	v, ok := call.argument().(float64)
	return v, ok && v >= 0 && v == math.Trunc(v)
}

func (call Call) answer(result any, err error) {
	text, _ := json.Marshal(result) // results hold only finite numbers
	call.Answer(text, err)
}

func (call Call) reject(err error) { call.Answer(nil, err) }

// A Script answers calls, each once the state it reports is worked out.
type Script struct {
	Control *Controller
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
	for len(s.waiting) > 0 && s.reading == 0 && s.Control.App.Settled() {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		next()
	}
}

// Take starts on a call.
func (s *Script) Take(call Call) {
	a := s.Control.App
	if call.Refused != nil {
		call.reject(call.Refused)
		return
	}
	switch call.Method {
	case "load":
		s.load(call)
	case "set":
		s.set(call)
	case "seek":
		s.seek(call)
	case "state":
		s.WhenSettled(func() { call.answer(describeState(a.State())) })
	case "points":
		s.WhenSettled(func() { call.Answer(pointsJSON(a.Doc.Points), nil) })
	case "link":
		s.WhenSettled(func() { s.Control.makeLink(func(link string, err error) { call.answer(link, err) }) })
	case "lab":
		s.WhenSettled(func() { s.lab(call) })
	}
}

// finish rejects a call at once, or resolves it when its change is worked out.
func (s *Script) finish(call Call, err error) {
	if err != nil {
		call.reject(err)
		return
	}
	s.WhenSettled(func() { call.answer(nil, nil) })
}

func (s *Script) load(call Call) {
	if call.Text == nil {
		call.reject(refusal.New("script-load"))
		return
	}
	s.Control.Open(call.File, *call.Text, func(err error) { s.finish(call, err) })
}

func (s *Script) set(call Call) {
	values, ok := call.argument().(settings.Values)
	if !ok {
		call.reject(refusal.New("script-set"))
		return
	}
	s.Control.leaveLesson()
	s.finish(call, s.Control.App.Set(values))
}

func (s *Script) seek(call Call) {
	t, ok := call.wholeArgument()
	if !ok {
		call.reject(refusal.New("script-seek"))
		return
	}
	if !s.Control.Allows("seek", "") { // it would answer the lesson's question
		s.Control.leaveLesson()
	}
	player := &s.Control.App.Player
	player.Seek(int(min(t, engine.MaxLimit)))
	s.WhenSettled(func() {
		if player.Failure != nil && (player.Now == nil || float64(player.Now.T) < t) {
			call.reject(player.Failure)
			return
		}
		call.answer(nil, nil)
	})
}

// lab takes the number of runs as its argument, and a test set as its text.
func (s *Script) lab(call Call) {
	a := s.Control.App
	runs, ok := call.wholeArgument()
	if !ok || runs < 1 || runs > lab.MaxRuns {
		call.reject(errRuns)
		return
	}
	setup := a.Doc
	run := func(err error) {
		if err != nil {
			call.reject(err)
			return
		}
		a.RunLab(setup, int(runs), false, func(e *app.Experiment, err error) { call.answer(describeExperiment(e), err) })
	}
	if call.Text == nil {
		run(nil)
		return
	}
	a.Opening.Replace(func(progress engine.Progress) error {
		data, err := app.ReadTest(setup, *call.Text, false, progress)
		setup.Test = data.Points
		return err
	}, run)
}
