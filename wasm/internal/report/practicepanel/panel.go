// Package practicepanel describes Practice: its part of the header, the task, the table that is filled in, and the one message.
//
// Start with [Describe]. The problems, the marks and the student's progress are in package practice.
package practicepanel

import (
	"fmt"
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/task"
)

// A panel is a sheet with the open problem at hand.
type panel struct {
	*sheet.Sheet
	exercise *practice.Exercise
	settings engine.Settings
	attempt  practice.Attempt
	question practice.Question
}

// Describe writes the open problem, or hides all of Practice.
func Describe(s *sheet.Sheet) {
	describeHeader(s)
	if !s.Show("practice", s.Practice.On()) {
		s.Fill("practice-unfollowed", "")
		return
	}
	s.HTML("announcer", "") // it may still tell of a step of the user's own run
	e := s.Practice.Exercise
	p := panel{Sheet: s, exercise: e, settings: e.Points.Settings, attempt: s.Practice.Attempt, question: s.Practice.Question()}
	p.describeChoices()
	p.Text("practice-title", p.title(e.Kind))
	p.Text("practice-number", p.number())
	p.HTML("practice-task", sheet.Prose(task.Text(p.Words, e.Problem), sheet.When(p.Doc.Transformed(), p.Say("practice.transformed"))))
	if p.Show("practice-claims", e.Kind == problem.Separate && !p.attempt.Finished) {
		p.Press("practice-line", !p.attempt.NoLine)
		p.Press("practice-no-line", p.attempt.NoLine)
	}
	p.Set("practice-tables", "data-problem", string(e.Problem.Kind))
	p.describePoints()
	p.describeTable()
	p.describeFields()
	p.describeMessage()
	p.describeButtons()
}

// describeHeader shows the ways in and out. The Algorithm drawer serves for a problem's conventions.
func describeHeader(s *sheet.Sheet) {
	s.Show("practice-kinds", s.Practice.On())
	s.Show("practice-leave", s.Practice.On())
	s.Show("practice-enter", !s.Practice.On() && s.Lesson.Stop == 0)
	s.Show("menu-practice", !s.Practice.On() && s.Lesson.Stop == 0)
	name := s.Words.Plain(sheet.If(s.Practice.On(), "ui.conventions", "ui.algorithm"))
	s.Text("algorithm-topic", name)
	s.Text("algorithm-title", name)
	s.Flag("conventions", "open", s.Practice.On())
	s.Show("open-algorithm", !s.Practice.On() || s.Practice.Exercise.Kind != practice.Own)
}

// describeChoices writes the header's menu for the kind of problem, and what the drawer must say of the conventions.
func (p panel) describeChoices() {
	var options []string
	for _, kind := range append(slices.Clone(problem.Kinds), practice.Own) {
		options = append(options, string(kind), p.title(kind))
	}
	p.Choices("practice-kind", string(p.exercise.Kind), options...)
	unfollowed := p.exercise.Unfollowed()
	names := p.NameSettings([]any{notice.SettingNames(unfollowed)})
	p.Fill("practice-unfollowed", sheet.When(len(unfollowed) > 0, p.Say("practice.unfollowed", names...)))
}

func (p panel) title(kind problem.Kind) string {
	if kind == practice.Own {
		return p.Words.Plain("practice.own")
	}
	return task.Title(p.Words, kind)
}

// number names the problem, and says how many the student has solved.
func (p panel) number() string {
	var name, solved string
	if p.exercise.Kind != practice.Own {
		name = p.Words.Plain("practice.number", strconv.FormatUint(p.exercise.Seed, 10))
	}
	if count := len(p.Practice.Solved); count > 0 {
		solved = p.Words.Plain("practice.solved", count)
	}
	return sheet.Join(" · ", name, solved)
}

func (p panel) describeButtons() {
	working := !p.attempt.Finished
	hasButtons := p.question.Ask == practice.Verdict || p.question.Ask == practice.Pocket
	if p.Show("practice-check", working && !hasButtons) {
		p.Text("practice-check", p.Words.Plain(sheet.If(p.Practice.NextCell() >= 0, "practice.nextField", "practice.check")))
	}
	p.Show("practice-halted", working && p.exercise.IsRun())
	p.Show("practice-show", working)
	p.Show("practice-another", !working || p.exercise.Kind != practice.Own) // Start again has no way back
	p.Text("practice-another", p.Words.Plain(sheet.If(p.exercise.Kind == practice.Own, "practice.again", "practice.another")))
	p.Set("practice-another", "class", sheet.When(!working, "primary"))
	// On a phone the message and the buttons would be below the screen, or under the number pad.
	f := p.Practice.Feedback
	p.Set("practice-buttons", sheet.InSight, sheet.When(f.Outcome != practice.NoOutcome, fmt.Sprint(f.Outcome, f.Question, f.Numbers)))
}

func (p panel) hasThreshold() bool { return p.settings.Bias == engine.Threshold && p.settings.X0 != 0 }

// variant returns the key of a text's variant for the problem's notation, or else the key itself.
func (p panel) variant(key string) string {
	if p.hasThreshold() && p.Words.Has(key+".threshold") {
		return key + ".threshold"
	}
	if p.settings.Update.HasOutputs() && p.Words.Has(key+".outputs") {
		return key + ".outputs"
	}
	return key
}

// say returns a text as HTML, in the problem's notation.
func (p panel) say(key string, args ...any) string { return p.Say(p.variant(key), args...) }
