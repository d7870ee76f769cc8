package control

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// The generator's commands, and the script's call.

func (c *Controller) generate(change func(*dataset.Recipe)) error {
	recipe := c.App.Doc.Recipe()
	change(&recipe)
	return edit.Generate(c.App, recipe)
}

// generateOnce is generate as a step of its own to undo.
func (c *Controller) generateOnce(change func(*dataset.Recipe)) error {
	c.App.History.EndGesture()
	defer c.App.History.EndGesture()
	return c.generate(change)
}

// stopAt returns the value of a slider's stop.
func stopAt(stops []int, index int) int { return stops[max(0, min(index, len(stops)-1))] }

func setSize(c *Controller, index int) error {
	return c.generate(func(r *dataset.Recipe) { r.N = stopAt(document.CloudSizes, index) })
}

func setFeatures(c *Controller, index int) error {
	return c.generate(func(r *dataset.Recipe) { *r = r.WithDim(stopAt(document.FeatureCounts, index)) })
}

func setGap(c *Controller, gap float64) error {
	return c.generate(func(r *dataset.Recipe) { r.Gap = gap })
}

func setNoise(c *Controller, noise float64) error {
	return c.generate(func(r *dataset.Recipe) { r.Noise = noise })
}

func setShape(c *Controller, command Command) error {
	return c.generateOnce(func(r *dataset.Recipe) { *r = document.Reshaped(*r, dataset.ShapeNamed(command.Value)) })
}

// drawAgain generates points from a new seed.
func drawAgain(c *Controller, _ Command) error {
	return c.generateOnce(func(r *dataset.Recipe) { r.Seed = uint64(rand.Uint32()) })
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
	if err != nil || asked.Seed > settings.MaxSeed || hasBadOption(call) {
		return dataset.Recipe{}, refusal.New("script-generate")
	}
	if asked.D == 0 { // a recipe would take it for 2
		return dataset.Recipe{}, refusal.New("recipe-d", dataset.MaxFeatures)
	}
	recipe := dataset.Recipe{Shape: dataset.ShapeNamed(asked.Shape), N: asked.N, Noise: asked.Noise, Seed: asked.Seed}.WithDim(asked.D)
	if asked.Gap != nil {
		recipe.Gap = *asked.Gap
	} else if recipe.Shape == dataset.Semicircles {
		recipe.Gap = bookSeparation
	}
	return recipe, recipe.Check()
}

// hasBadOption reports whether an option is unknown, or null as NaN and Infinity are in JSON. Decoding would skip both.
func hasBadOption(call Call) bool {
	options, _ := call.argument().(object)
	for name, value := range options {
		if value == nil || !slices.Contains([]string{"shape", "n", "d", "gap", "noise", "seed"}, name) {
			return true
		}
	}
	return false
}

func (s *Script) generate(call Call) {
	recipe, err := parseRecipe(call)
	if err == nil {
		s.Control.leaveLesson()
		err = s.Control.generateOnce(func(r *dataset.Recipe) { *r = recipe })
	}
	if err != nil {
		call.reject(err)
		return
	}
	s.WhenSettled(func() { call.answer(nil, nil) })
}
