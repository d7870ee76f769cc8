package control

import (
	"math/rand/v2"

	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/document"
)

// The generator's commands.

// generate changes the recipe and draws the points again. Changes in a row, as from a slider, are undone as one.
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

func setSize(c *Controller, index int) {
	c.refuse(c.generate(func(r *dataset.Recipe) { r.N = stopAt(document.CloudSizes, index) }))
}

func setFeatures(c *Controller, index int) {
	c.refuse(c.generate(func(r *dataset.Recipe) { *r = r.WithDim(stopAt(document.FeatureCounts, index)) }))
}

func setGap(c *Controller, gap float64) {
	c.refuse(c.generate(func(r *dataset.Recipe) { r.Gap = gap }))
}

func setNoise(c *Controller, noise float64) {
	c.refuse(c.generate(func(r *dataset.Recipe) { r.Noise = noise }))
}

func setShape(c *Controller, command Command) {
	c.refuse(c.generateOnce(func(r *dataset.Recipe) { *r = document.Reshaped(*r, dataset.ShapeNamed(command.Value)) }))
}

// drawAgain generates points from a new seed.
func drawAgain(c *Controller, _ Command) {
	c.refuse(c.generateOnce(func(r *dataset.Recipe) { r.Seed = uint64(rand.Uint32()) }))
}
