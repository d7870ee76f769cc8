package control

import (
	"encoding/json"
	"fmt"
	"slices"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/engine/lab"
	"plaviz/wasm/internal/experiment"
	"plaviz/wasm/internal/opening"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// The methods of window.pla that change the app.

func setByScript(c *Controller, call Call) error {
	values, ok := call.argument().(settings.Values)
	if !ok {
		return refusal.New("script-set")
	}
	c.showOwn()
	return c.App.Set(values)
}

// viewByScript takes a list of one or two different names.
func viewByScript(c *Controller, call Call) error {
	list, _ := call.argument().([]any)
	pair := len(list) == 2 && fmt.Sprint(list[0]) != fmt.Sprint(list[1])
	if len(list) != 1 && !pair {
		return refusal.New("script-view")
	}
	var names []string
	for _, item := range list {
		name, _ := item.(string)
		if !c.App.Suits(name) {
			return refusal.New("view", fmt.Sprint(item))
		}
		names = append(names, name)
	}
	c.App.SetViews(names...)
	return nil
}

func generateByScript(c *Controller, call Call) error {
	recipe, err := parseRecipe(call)
	if err != nil {
		return err
	}
	c.showOwn()
	return c.generateOnce(func(r *dataset.Recipe) { *r = recipe })
}

// bookSeparation is that of the semicircles in problem 3.1 of Learning From Data.
const bookSeparation = 5

// parseRecipe reads the argument of pla.generate. What it leaves out does not depend on the points on screen.
func parseRecipe(call Call) (dataset.Recipe, error) {
	asked := struct {
		Shape string
		N, D  int
		Gap   *float64
		Noise float64
		Seed  uint64
	}{N: 100, D: 2, Seed: 1}
	err := json.Unmarshal([]byte(call.Argument), &asked)
	if err != nil || asked.Seed > settings.MaxSeed || hasBadOption(call, "shape", "n", "d", "gap", "noise", "seed") {
		return dataset.Recipe{}, refusal.New("script-generate")
	}
	if asked.D == 0 { // a recipe would take it for 2
		return dataset.Recipe{}, refusal.New("recipe-d", dataset.MaxFeatures)
	}
	shape := dataset.ShapeNamed(asked.Shape)
	recipe := dataset.Recipe{Shape: shape, N: asked.N, Noise: asked.Noise, Seed: asked.Seed}.WithDim(asked.D)
	if asked.Gap != nil {
		recipe.Gap = *asked.Gap
	} else if recipe.Shape == dataset.Semicircles {
		recipe.Gap = bookSeparation
	}
	return recipe, recipe.Check()
}

// hasBadOption reports whether an option is unknown, or null as NaN and Infinity are in JSON. Decoding would skip both.
func hasBadOption(call Call, known ...string) bool {
	options, _ := call.argument().(object)
	for name, value := range options {
		if value == nil || !slices.Contains(known, name) {
			return true
		}
	}
	return false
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
	arrived := s.Control.Reading.Start(a, call.reject)
	call.Read("", func(text string, err error) {
		wanted := arrived()
		switch {
		case !wanted:
		case err != nil:
			call.reject(a.Notices.Refuse(err))
		default:
			s.Control.load(opening.File{Name: call.File, Read: call.Read}, text, opened)
		}
	})
}

func (s *Script) seek(call Call) {
	t, ok := call.wholeArgument()
	if !ok {
		call.reject(refusal.New("script-seek"))
		return
	}
	if !s.Control.Allows("seek", "") { // it would answer the lesson's question
		s.Control.showOwn()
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

// lab takes the number of runs as its argument, and a test set as its table.
func (s *Script) lab(call Call) {
	a := s.Control.App
	runs, ok := call.wholeArgument()
	if !ok || runs < 1 || runs > lab.MaxRuns {
		call.reject(refusal.New("runs", lab.MaxRuns))
		return
	}
	setup := a.Doc
	run := func(err error) {
		if err != nil {
			call.reject(err)
			return
		}
		finished := func(e *experiment.Experiment, err error) { call.answer(describeExperiment(e), err) }
		a.RunLab(setup, int(runs), false, finished)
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
