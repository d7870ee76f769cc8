package control

import (
	"encoding/json"
	"slices"
	"strconv"

	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// The commands of Practice.

func whilePractising(c *Controller) bool { return c.Practice.On() }
func whileWorking(c *Controller) bool    { return c.Practice.Working() }

// forConventions is for the controls of the Algorithm drawer. In Practice they set the conventions of the problem.
func forConventions(c *Controller) bool {
	return c.Lesson.Stop == 0 && (!c.Practice.On() || c.Practice.Exercise.Kind != practice.Own)
}

// OpenProblem opens the problem that the parameters of an address name, where the student left off in it.
func (c *Controller) OpenProblem(query string) error {
	choice, err := practice.ParseQuery(query, c.App.Own())
	if err != nil {
		return err
	}
	c.Lesson.Go(0)
	return c.Practice.Resume(choice)
}

func enterPractice(c *Controller, _ Command) { c.began(c.Practice.Enter()) }

// practiseOwn is Let me do it.
func practiseOwn(c *Controller, _ Command) {
	c.takeSceneAsOwn()
	c.began(c.Practice.Choose(practice.Own, c.App.Own()))
}

func anotherProblem(c *Controller, _ Command) { c.began(c.Practice.Another()) }

// began puts the keyboard into a problem that has just opened. A number pad would cover its task, and so waits for a tap.
func (c *Controller) began(err error) {
	switch {
	case c.refuse(err):
	case c.App.Display.Touch:
		c.Browser.Focus("practice-title")
	default:
		c.focusAnswer()
	}
}

func leavePractice(c *Controller, _ Command) {
	back := "practice-enter"
	if c.Practice.Exercise.Kind == practice.Own && c.App.Display.Has(display.Wide) {
		back = "practice-own"
	}
	c.Practice.Leave()
	c.Browser.Focus(back)
}

func chooseKind(c *Controller, command Command) {
	c.refuse(c.Practice.Choose(problem.Kind(command.Value), c.Practice.Conventions()))
}

func typeAnswer(c *Controller, command Command) {
	if cell, err := strconv.Atoi(command.Arg); err == nil {
		c.Practice.Type(cell, command.Value)
	}
}

func enterAnswer(c *Controller, command Command) {
	typeAnswer(c, command)
	c.Practice.GoOn()
	c.focusAnswer()
}

// answering makes a handler of an action after which the keyboard goes to whatever is asked next.
func answering(do func(*practice.Practice)) handler {
	return func(c *Controller, _ Command) {
		do(c.Practice)
		c.focusAnswer()
	}
}

func negateAnswer(c *Controller, cell int) {
	c.Practice.Negate(cell)
	c.focusAnswer()
}

// chooseAnswer presses one of the buttons of a row.
func chooseAnswer(c *Controller, choice int) {
	p := c.Practice
	if p.Question().Ask == practice.Pocket {
		p.ChoosePocket(choice)
	} else if p.Exercise.IsRun() && (choice == 0 || choice == 1) {
		p.Judge(p.Exercise.Verdicts(p.Question().Row)[choice])
	}
	c.focusAnswer()
}

// showAnswer leaves a number pad closed, as it would cover the working.
func showAnswer(c *Controller, _ Command) {
	c.Practice.ShowMe()
	if !c.App.Display.Touch || !c.Practice.Working() {
		c.focusAnswer()
	}
}

func claimNoLine(c *Controller, command Command) { c.Practice.SayNoLine(command.Arg == "true") }

func pickForbidding(c *Controller, point int) { c.Practice.Pick(point) }

func isPractisingRun(c *Controller, _ string) bool { return c.Practice.Exercise.IsRun() }

func isSeparating(c *Controller, _ string) bool { return c.Practice.Exercise.Kind == problem.Separate }

// focusAnswer puts the keyboard where the next answer goes.
func (c *Controller) focusAnswer() {
	p := c.Practice
	switch ask := p.Question().Ask; {
	case p.Attempt.Finished:
		c.Browser.Focus("practice-another")
	case ask == practice.Verdict || ask == practice.Pocket:
		c.Browser.Focus("practice-choice-0")
	case ask == practice.Forbidding:
		c.Browser.Focus("practice-check")
	default:
		c.Browser.Focus("practice-cell-" + strconv.Itoa(p.Cell))
	}
}

// The keys of a row's two buttons, with the button that each presses.
var (
	verdictKeys = map[string]string{"y": "0", "n": "1"}
	outputKeys  = map[string]string{"0": "0", "-": "0", "1": "1", "+": "1"}
)

// pressChoice lets a key answer a question that has buttons, and reports whether it did.
func (c *Controller) pressChoice(key string) bool {
	if !c.Practice.Working() {
		return false
	}
	var choice string
	switch ask := c.Practice.Question().Ask; {
	case ask == practice.Pocket && len(key) == 1 && "0" <= key && key <= "9":
		choice = key
	case ask == practice.Verdict && c.Practice.Exercise.Points.Settings.Update.HasOutputs():
		choice = outputKeys[key]
	case ask == practice.Verdict:
		choice = verdictKeys[key]
	}
	return choice != "" && c.Do(Command{Name: "practice-choose", Arg: choice})
}

// practise serves pla.practice.
func (s *Script) practise(call Call) {
	c := s.Control
	asked := struct {
		Kind problem.Kind
		Seed uint64
	}{Kind: problem.Run, Seed: 1}
	err := json.Unmarshal([]byte(call.Argument), &asked)
	if err != nil || asked.Seed > settings.MaxSeed || !slices.Contains(problem.Kinds, asked.Kind) || hasBadOption(call, "kind", "seed") {
		call.reject(refusal.New("script-practice"))
		return
	}
	c.Lesson.Go(0)
	if err := c.Practice.Open(practice.Choice{Kind: asked.Kind, Seed: asked.Seed, Conventions: c.Practice.Conventions()}); err != nil {
		call.reject(err)
		return
	}
	opened := c.Practice.Exercise.Problem
	points, err := describePoints(c.App, call)
	result := object{"points": points, "set": settings.All(opened.Settings)}
	if opened.WF != nil {
		result["wf"] = opened.WF
	}
	s.WhenSettled(func() { call.answer(result, err) })
}
