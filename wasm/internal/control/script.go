package control

import (
	"encoding/json"
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// A Call is one use of window.pla.
type Call struct {
	Method   string
	Argument string // JSON
	// Read is the [app.File.Read] of the call's table. It is nil if there is none.
	Read func(encoding string, then func(text string, err error))
	File string // the table's name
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

// numbersArgument returns the argument if it is a list of numbers, and else nil.
func (call Call) numbersArgument() []float64 {
	list, _ := call.argument().([]any)
	var numbers []float64
	for _, item := range list {
		v, ok := item.(float64)
		if !ok {
			return nil
		}
		numbers = append(numbers, v)
	}
	return numbers
}

func (call Call) answer(result any, err error) {
	text, _ := json.Marshal(result) // results hold only finite numbers
	call.Answer(text, err)
}

func (call Call) reject(err error) { call.Answer(nil, err) }

// A Script answers calls, each once the state it reports is worked out.
type Script struct {
	Control *Controller
	// Reading is shared by scripts and the user, so that the last to open something wins.
	Reading Reading

	waiting  []func()
	testSets int // of labs, still on their way
	loads    int // so far
}

// WhenSettled calls then as soon as nothing is being read or worked out.
func (s *Script) WhenSettled(then func()) { s.waiting = append(s.waiting, then) }

// Poll goes on with the calls that waited for the app to settle.
func (s *Script) Poll() {
	for len(s.waiting) > 0 && s.settled() {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		next()
	}
}

func (s *Script) settled() bool {
	return !s.Reading.Busy() && s.testSets == 0 && s.Control.App.Settled()
}

// OnlyReads reports whether the call is sure to change nothing on the page.
func (call Call) OnlyReads() bool {
	return slices.Contains([]string{"state", "points", "predict", "steps", "alphas"}, call.Method)
}

// Take starts on a call.
func (s *Script) Take(call Call) {
	a := s.Control.App
	switch call.Method {
	case "load":
		s.load(call)
	case "generate":
		s.generate(call)
	case "set":
		s.set(call)
	case "seek":
		s.seek(call)
	case "state":
		s.WhenSettled(func() { call.answer(describeState(a.State())) })
	case "points":
		s.WhenSettled(func() { call.Answer(describePoints(a.Doc.Points)) })
	case "predict":
		s.WhenSettled(func() { s.predict(call) })
	case "steps":
		s.WhenSettled(func() { s.steps(call) })
	case "alphas":
		s.WhenSettled(func() { s.alphas(call) })
	case "view":
		s.view(call)
	case "link":
		s.WhenSettled(func() { s.Control.makeLink(func(link string, err error) { call.answer(link, err) }) })
	case "lab":
		s.WhenSettled(func() { s.lab(call) })
	}
}

func (s *Script) load(call Call) {
	a := s.Control.App
	if call.Read == nil {
		call.reject(refusal.New("script-load"))
		return
	}
	s.loads++
	number := s.loads
	opened := func(err error) {
		if err != nil {
			call.reject(err)
			return
		}
		s.WhenSettled(func() {
			if number < s.loads {
				call.reject(engine.ErrCanceled)
			} else {
				call.answer(nil, nil)
			}
		})
	}
	arrived := s.Reading.Start(a, call.reject)
	call.Read("", func(text string, err error) {
		wanted := arrived()
		switch {
		case !wanted:
		case err != nil:
			call.reject(a.Notices.Refuse(err))
		default:
			s.Control.Load(opening.File{Name: call.File, Read: call.Read}, text, opened)
		}
	})
}

func (s *Script) set(call Call) {
	values, ok := call.argument().(settings.Values)
	if !ok {
		call.reject(refusal.New("script-set"))
		return
	}
	s.Control.leaveLesson()
	if err := s.Control.App.Set(values); err != nil {
		call.reject(err)
		return
	}
	s.WhenSettled(func() { call.answer(nil, nil) })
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
	p := &s.Control.App.Player
	p.Seek(int(min(t, engine.MaxLimit)))
	s.WhenSettled(func() {
		if p.Failure != nil && (p.Now == nil || float64(p.Now.T) < t) {
			call.reject(p.Failure)
			return
		}
		call.answer(nil, nil)
	})
}

// predict takes the features of a point as its argument.
func (s *Script) predict(call Call) {
	p := &s.Control.App.Player
	if p.Now == nil {
		call.reject(p.Failure)
		return
	}
	prediction, err := p.Run.Predict(p.Now.T, call.numbersArgument())
	if err != nil {
		call.reject(err)
		return
	}
	// Adding 0 turns −0 into 0.
	result := object{"score": prediction.Score + 0, "label": prediction.Label, "distance": nil}
	if !math.IsNaN(prediction.Distance) {
		result["distance"] = max(-math.MaxFloat64, min(prediction.Distance+0, math.MaxFloat64)) // JSON has no infinity
	}
	call.answer(result, nil)
}

// lab takes the number of runs as its argument, and a test set as its table.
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
		a.RunLab(setup, int(runs), false, func(e *experiment.Experiment, err error) { call.answer(describeExperiment(e), err) })
	}
	if call.Read == nil {
		run(nil)
		return
	}
	s.testSets++
	call.Read(setup.TestOptions().Encoding, func(text string, err error) {
		s.testSets--
		if err != nil {
			call.reject(a.Notices.Refuse(err))
			return
		}
		a.Opening.Add(func(progress engine.Progress) error {
			data, err := opening.ReadTest(setup, text, progress)
			setup.Test = data.Points
			return err
		}, run)
	})
}
