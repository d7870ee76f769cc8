package control

import (
	"encoding/json"
	"math"

	"plaviz/wasm/internal/app"
)

// A Call is one use of window.pla.
type Call struct {
	Method   string
	Argument string // JSON
	// Read reads the call's table, as [opening.File.Read] does. It is nil if there is none.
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
	text, isJSON := result.(json.RawMessage)
	if !isJSON {
		text, _ = json.Marshal(result) // results hold only finite numbers
	}
	call.Answer(text, err)
}

func (call Call) reject(err error) { call.Answer(nil, err) }

// A Script answers calls, each once the state it reports is worked out.
type Script struct {
	Control *Controller

	waiting  []func() // what to call once the app has settled
	testSets int      // how many test sets of pla.lab are being read
	loads    int      // how often pla.load was called, so that an overtaken call can tell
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
	return !s.Control.Reading.Busy() && s.testSets == 0 && s.Control.App.Settled()
}

// queries are the methods that change nothing. Each is asked once the app has settled.
var queries = map[string]func(*app.App, Call) (any, error){
	"state":   describeState,
	"points":  describePoints,
	"predict": predict,
	"steps":   describeSteps,
	"alphas":  describeAlphas,
}

// changes are the methods that change the app at once, and answer with nothing when it has settled.
var changes = map[string]func(*Controller, Call) error{
	"generate": generateByScript,
	"set":      setByScript,
	"view":     viewByScript,
}

// OnlyReads reports whether the call is sure to change nothing on the page.
func (call Call) OnlyReads() bool { return queries[call.Method] != nil || call.Method == "svg" }

// Take starts on a call.
func (s *Script) Take(call Call) {
	query, change := queries[call.Method], changes[call.Method]
	switch {
	case query != nil:
		s.WhenSettled(func() { call.answer(query(s.Control.App, call)) })
	case change != nil:
		if err := change(s.Control, call); err != nil {
			call.reject(err)
		} else {
			s.WhenSettled(func() { call.answer(nil, nil) })
		}
	case call.Method == "load":
		s.load(call)
	case call.Method == "seek":
		s.seek(call)
	case call.Method == "practice":
		s.practise(call)
	case call.Method == "lecture":
		s.lecture(call)
	case call.Method == "link":
		s.WhenSettled(func() { s.Control.makeLink(func(link string, err error) { call.answer(link, err) }) })
	case call.Method == "svg":
		s.WhenSettled(func() { call.answer(s.Control.plotAsSVG()) })
	case call.Method == "check":
		s.WhenSettled(func() { s.check(call) })
	case call.Method == "lab":
		s.WhenSettled(func() { s.lab(call) })
	}
}
