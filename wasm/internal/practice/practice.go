// Package practice is the mode in which the student works a problem, and the page marks it.
//
// Start with [Practice.Open], which sets the user's work aside and turns a [Choice] into an [Exercise]: a list of
// questions. An [Attempt] is how far the student has come, and answer.go has the actions that carry it on.
// The problems come from package problem, and the marks from package mark.
package practice

import (
	"slices"

	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// Practice is the student's place in a problem. Others read its fields, and change them only through its methods.
type Practice struct {
	App *app.App
	// Exercise is the open problem, or nil outside Practice.
	Exercise *Exercise
	Attempt  Attempt // the one at the open problem, or at the last
	Feedback Feedback
	// Cell is the field that the student is to type in next.
	Cell int
	// Solved has the key of each problem that was solved without Show me.
	Solved []string

	earlier   []Attempt // attempts at other problems, the latest first
	ownBefore string    // the user's own conventions when a problem with a seed was last opened, as a query
}

// On reports whether a problem is open.
func (p *Practice) On() bool { return p.Exercise != nil }

// Open shows a problem from its start, in place of the user's work. On an error nothing changes.
func (p *Practice) Open(choice Choice) error { return p.open(choice, false) }

// Resume is [Practice.Open] that goes on where the student left off in this problem.
func (p *Practice) Resume(choice Choice) error { return p.open(choice, true) }

func (p *Practice) open(choice Choice, resume bool) error {
	e, err := newExercise(choice, p.App.Own())
	if err != nil {
		return err
	}
	if !p.On() {
		p.App.Display.OpenDrawer("")
	}
	p.Exercise = e
	p.Feedback = Feedback{}
	p.Cell = 0
	p.takeUp(e.key)
	if !resume || !p.Attempt.fits(e) {
		p.Attempt = Attempt{Key: e.key}
		p.moveTo(0)
	}
	if e.Kind != Own {
		p.ownBefore = p.ownConventions()
	}
	p.showPoints()
	return nil
}

func (p *Practice) ownConventions() string { return Choice{Conventions: p.App.Own()}.Query() }

// Enter opens the kind of problem that the student had last. Its conventions stay, unless the user has chosen others since.
func (p *Practice) Enter() error {
	kind, conventions := problem.Run, p.App.Own()
	for last := range p.choices() {
		kind = last.Kind
		if p.ownBefore == p.ownConventions() {
			conventions = last.Conventions
		}
		break
	}
	return p.Choose(kind, conventions)
}

// Choose opens a problem of a kind: the latest that is unfinished under these conventions, or else a new one.
func (p *Practice) Choose(kind problem.Kind, conventions document.Document) error {
	if kind == Own {
		err := p.Resume(Choice{Kind: Own})
		if err == nil && p.Attempt.Finished {
			return p.Another()
		}
		return err
	}
	for earlier, attempt := range p.choices() {
		if wanted := (Choice{kind, earlier.Seed, conventions}); wanted.Query() == attempt.Key && !attempt.Finished {
			return p.Resume(wanted)
		}
	}
	return p.Open(Choice{kind, RandomSeed(), conventions})
}

// Conventions returns those of the open problem, or else the user's own.
func (p *Practice) Conventions() document.Document {
	if p.On() && p.Exercise.Kind != Own {
		return p.Exercise.Conventions
	}
	return p.App.Own()
}

// Check takes up what the student has done to the problem's document: a setting in the drawer, or a click on a point.
func (p *Practice) Check() {
	if !p.On() {
		return
	}
	a := p.App
	if a.History.CanUndo() {
		p.adoptConventions()
	}
	if a.Display.Cursor == nil && p.Pick(a.Display.Selected) { // the keyboard selects each point that it passes
		a.Display.Select(-1)
	}
}

// adoptConventions sets the problem of the same seed under the settings that the student has just chosen.
func (p *Practice) adoptConventions() {
	doc, choice := p.App.Doc, p.Exercise.Choice
	chosen := slices.DeleteFunc(slices.Clone(doc.Chosen), func(key string) bool { return !slices.Contains(conventionKeys, key) })
	s, err := settings.With(choice.Conventions.Settings, settings.Some(doc.Settings, chosen), problemDim)
	if err == nil {
		choice.Conventions = document.Document{Settings: s, CourseName: doc.CourseName}
		err = p.Resume(choice)
	}
	if err != nil {
		p.showPoints()
		p.App.Notices.Refuse(err)
	}
}

// Leave brings back the user's own work.
func (p *Practice) Leave() {
	if !p.On() {
		return
	}
	p.Exercise = nil
	p.App.Display.OpenDrawer("")
	p.App.Display.Unstage()
	p.App.ShowOwn()
}

// Query returns the parameters of the open problem's address, or "".
func (p *Practice) Query() string {
	if !p.On() {
		return ""
	}
	return p.Exercise.Query()
}
