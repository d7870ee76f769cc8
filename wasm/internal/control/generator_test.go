package control

import (
	"testing"

	"plaviz/engine/dataset"
)

func TestScriptsGenerate(t *testing.T) {
	s := newScript(t)
	for argument, want := range map[string]dataset.Recipe{
		`null`:                                    {N: 100, Seed: 1},
		`{"shape":"line","d":2,"n":7,"seed":0}`:   {N: 7},
		`{"d":100,"gap":0.1,"noise":0.2}`:         {N: 100, Features: 100, Gap: 0.1, Noise: 0.2, Seed: 1},
		`{"shape":"semicircles"}`:                 {Shape: dataset.Semicircles, N: 100, Gap: 5, Seed: 1},
		`{"shape":"semicircles","gap":-5}`:        {Shape: dataset.Semicircles, N: 100, Gap: -5, Seed: 1},
		`{"shape":"xor","seed":9007199254740991}`: {Shape: dataset.XOR, N: 100, Seed: 1<<53 - 1},
	} {
		answer, doc := s.call(t, "generate", argument), &s.Control.App.Doc
		if answer != "null" || doc.Source.Recipe != want || doc.Points.Len() != want.N || doc.Points.Dim() != want.Dim() {
			t.Errorf("%s: %s, %+v", argument, answer, doc.Source.Recipe)
		}
	}
	before := s.Control.App.Doc.Points
	for argument, code := range map[string]string{
		`"circle"`:                  "script-generate",
		`{"points":5}`:              "script-generate",
		`{"n":2.5}`:                 "script-generate",
		`{"n":null}`:                "script-generate",
		`{"seed":-1}`:               "script-generate",
		`{"seed":9007199254740992}`: "script-generate",
		`{"shape":"square"}`:        "recipe-shape",
		`{"n":0}`:                   "recipe-n",
		`{"d":0}`:                   "recipe-d",
		`{"shape":"circle","d":3}`:  "recipe-d",
		`{"n":1000000,"d":100}`:     "recipe-values",
		`{"gap":-1}`:                "recipe-gap",
	} {
		answer := s.call(t, "generate", argument)
		if answer != "error "+code || !s.Control.App.Doc.Points.Same(before) {
			t.Errorf("%s: %s, want %s", argument, answer, code)
		}
	}
}

func TestEveryShapeFollowsEveryOther(t *testing.T) {
	c, _ := start(t)
	for _, from := range dataset.Shapes() {
		for _, to := range dataset.Shapes() {
			c.Do(Command{Name: "shape", Value: "line"})
			c.Do(Command{Name: "features", Value: "5"})
			c.Do(Command{Name: "shape", Value: from.Name()})
			c.Do(Command{Name: "shape", Value: to.Name()})
			if c.App.Notices.Shown.Err != nil || c.App.Doc.Target.Shape != to {
				t.Errorf("%s to %s: %v", from.Name(), to.Name(), c.App.Notices.Shown.Err)
			}
			c.App.Undo()
			if c.App.Doc.Target.Shape != from {
				t.Errorf("%s to %s is not one step to undo", from.Name(), to.Name())
			}
		}
	}
}
