// Package lessonpanel describes the lesson's panel: the words of a stop, its figure, its task and its buttons.
//
// Start with [Describe]. The stops themselves, and the learner's progress, are in package lesson.
package lessonpanel

import (
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/scene"
)

// Describe writes the stop on screen, and hides the controls that it does not offer.
func Describe(s *sheet.Sheet) {
	l := s.Lesson
	teaching := l.Stop > 0
	s.Show("transport", !teaching && !s.Practice.On() || teaching && l.Offers(display.Stepping))
	s.Show("clear", !teaching && !s.Display.Embed)
	s.Show("views", !teaching)
	s.Show("view-holder", !teaching)
	s.Show("lesson-view", teaching && lostSight(s))
	if !s.Show("lesson", teaching && (!s.Display.Present || s.Display.Panel == display.LessonPanel)) {
		return
	}
	s.Show("lesson-close", !s.Lecture.Showing || !s.Display.Present) // it would put the lecturer's own work before the class
	stop := l.Here()
	chapter := s.Words.Plain("lesson.chapter." + stop.Chapter)
	s.Text("open-stops", s.Words.Plain("lesson.place", chapter, l.Stop, len(lesson.Stops)))
	s.Set("lesson-progress", sheet.Progress, strconv.FormatFloat(float64(l.Stop)/float64(len(lesson.Stops)), 'f', 2, 64))
	if s.Unfold("open-stops", "menu-stops", s.Display.Menu == display.StopsMenu) {
		s.HTML("menu-stops", contents(s))
	}
	s.HTML("lesson-title", s.Say("lesson."+stop.Name+".title"))
	s.HTML("lesson-text", s.Say("lesson."+stop.Name+".text"))
	if s.Player.Now != nil { // else the last one stays, so that nothing jumps during a drag
		s.Fill("lesson-figure", figure(s, stop.Figure))
	}
	s.Show("lesson-handles", stop.Figure == lesson.Handles && !s.Display.Present)
	describeTask(s)
	describeButtons(s)
}

// lostSight reports whether a point of the scene has been panned or zoomed out of the plot.
func lostSight(s *sheet.Sheet) bool {
	if s.Player.Now == nil || s.Display.Glide.Left > 0 {
		return false
	}
	for i := range s.Doc.Points.Len() {
		if _, visible := s.Stage.Spot(i); !visible {
			return true
		}
	}
	if s.Display.Staging.Probe == nil {
		return false
	}
	_, visible := s.Stage.PlaceOnScreen(s.State(), s.Display.Staging.Probe[:])
	return !visible
}

// contents lists the stops under their chapters.
func contents(s *sheet.Sheet) string {
	var html sheet.Markup
	chapter := ""
	for i, stop := range lesson.Stops {
		if stop.Chapter != chapter {
			chapter = stop.Chapter
			html.Add(`<h3 class="eyebrow">%s</h3>`, s.Say("lesson.chapter."+chapter))
		}
		html.Add(`<a href="?lesson=%s" data-do="stop" data-arg="%[1]s" data-once%s>%s</a>`,
			stop.Name, sheet.When(i+1 == s.Lesson.Stop, ` aria-current="step"`), s.Say("lesson."+stop.Name+".title"))
	}
	return html.String()
}

// describeTask writes the stop's question or what it asks the learner to do, and what is said once it is solved.
func describeTask(s *sheet.Sheet) {
	l := s.Lesson
	key, options, figures := l.Task()
	s.HTML("lesson-task", s.Say(key, figures...))
	var buttons sheet.Markup
	for i := range options {
		buttons.Add(`<button id="option-%d" data-do="answer" data-arg="%[1]d" data-once>%s</button>`, i, option(s, key, i))
	}
	s.Fill("lesson-options", buttons.String())
	for i := range options {
		id := "option-" + strconv.Itoa(i)
		s.Press(id, l.Solved && l.Answer == i)
		s.Enable(id, !l.Solved)
		kind := sheet.If(l.Truth == i, "good", sheet.When(l.Answer == i, "warning"))
		s.Set(id, "data-kind", sheet.When(l.Solved, kind))
	}

	feedback, kind := "", ""
	switch {
	case l.Astray != "":
		feedback, kind = s.Say(l.Astray), "warning"
	case l.Solved:
		feedback, kind = sheet.Prose(feedbackLead(s, options), s.Say(key+".after", figures...)), "good"
	}
	s.HTML("lesson-feedback", feedback)
	s.Set("lesson-feedback", "data-kind", sheet.If(l.Answer == l.Truth || l.Answer == lesson.NoAnswer, kind, "warning"))
	// A stop opens at its top, and scrolls to whatever is new after that.
	s.Set("lesson-now", "aria-current", sheet.When(feedback != "" || !l.FirstTask(), "step"))
	s.Set("lesson-body", sheet.Reveal, key+" "+l.Astray+strconv.FormatBool(l.Solved))
}

// option returns the text of an option. All questions about the conditions for learning share their options.
func option(s *sheet.Sheet, key string, i int) string {
	if s.Lesson.Here().Figure == lesson.Conditions {
		key = "lesson." + s.Lesson.Here().Name
	}
	return s.Say(key + "." + strconv.Itoa(i+1))
}

// feedbackLead returns the first words after a task with so many options is solved: done, right or wrong.
func feedbackLead(s *sheet.Sheet, options int) string {
	l := s.Lesson
	switch {
	case options == 0:
		return s.Say("lesson.done")
	case l.Answer == lesson.NoAnswer:
		return ""
	}
	return s.Say(sheet.If(l.Answer == l.Truth, "lesson.right", "lesson.wrong"))
}

func describeButtons(s *sheet.Sheet) {
	l := s.Lesson
	key, _, _ := l.Task()
	s.Set("lesson-again", "data-arg", l.Here().Name)
	hasOwnButton := s.Words.Has(key + ".do") // pressing that button is then the task itself
	s.Show("lesson-show", l.CanShow() && !hasOwnButton)
	if s.Show("lesson-do", l.CanShow() && hasOwnButton) {
		s.Text("lesson-do", s.Words.Plain(key+".do"))
	}
	next := "lesson.skip"
	switch {
	case l.Solved && !l.LastTask():
		next = "lesson.goOn"
	case l.Stop == len(lesson.Stops):
		next = "lesson.finish"
	case l.Solved:
		next = "lesson.next"
	}
	s.Text("lesson-next", s.Words.Plain(next))
	s.Set("lesson-next", "class", sheet.When(l.Solved, "primary"))
}

// LegendKey returns the key of a legend's item in the words of the stop, or "" if the stop has no use for it.
func LegendKey(s *sheet.Sheet, item scene.LegendItem) string {
	if s.Lesson.Stop == 0 {
		return item.Key
	}
	stop := s.Lesson.Here()
	namesLine := item.Key == "legend.line" || item.Key == "legend.yourLine" || item.Key == "legend.plane"
	pastFit := s.Doc.Settings.Start.LeastSquares && s.Player.Now != nil && s.Player.Now.T > 0 // the line is PLA's again
	switch {
	case item.Swatch == "" && !s.Shows.Arrows: // the notes are about arrows and their angles
		return ""
	case namesLine && stop.Line != "" && !pastFit:
		return stop.Line
	case item.Key == "legend.target" && stop.Target != "":
		return stop.Target
	}
	return item.Key
}
