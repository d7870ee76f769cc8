package report

import (
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/scene"
)

// lesson is the stop on screen, and those parts of the stage that it offers.
func (r *Reporter) lesson() {
	l := r.Lesson
	teaching := l.Stop > 0
	r.show("transport", !teaching || l.Offers(display.Stepping))
	r.show("clear", !teaching && !r.Display.Embed)
	r.show("views", !teaching)
	r.show("view-holder", !teaching)
	r.show("lesson-view", teaching && r.lostSight())
	if !r.show("lesson", teaching && (!r.Display.Present || r.Display.Panel == display.LessonPanel)) {
		return
	}
	stop := l.Here()
	r.set("open-stops", Text, r.Words.Plain("lesson.place", r.Words.Plain("lesson.chapter."+stop.Chapter), l.Stop, len(lesson.Stops)))
	r.set("lesson-progress", Progress, strconv.FormatFloat(float64(l.Stop)/float64(len(lesson.Stops)), 'f', 2, 64))
	if r.unfold("open-stops", "menu-stops", r.Display.Menu == display.StopsMenu) {
		r.set("menu-stops", HTML, r.contents())
	}
	r.set("lesson-title", HTML, r.say("lesson."+stop.Name+".title"))
	r.set("lesson-text", HTML, r.say("lesson."+stop.Name+".text"))
	if r.Player.Now != nil { // else the last one stays, so that nothing jumps during a drag
		r.fill("lesson-figure", r.figure(stop.Figure))
	}
	r.show("lesson-handles", stop.Figure == lesson.Handles && !r.Display.Present)
	r.task()
	r.lessonButtons()
}

// lostSight reports whether a point of the scene has been panned or zoomed out of the plot.
func (r *Reporter) lostSight() bool {
	if r.Player.Now == nil || r.Display.Glide.Left > 0 {
		return false
	}
	for i := range r.Doc.Points.Len() {
		_, visible := r.Stage.Spot(i)
		if !visible {
			return true
		}
	}
	if r.Display.Staging.Probe == nil {
		return false
	}
	_, visible := r.Stage.PlaceOnScreen(r.State, r.Display.Staging.Probe[:])
	return !visible
}

// contents lists the stops under their chapters.
func (r *Reporter) contents() string {
	var html markup
	chapter := ""
	for i, stop := range lesson.Stops {
		if stop.Chapter != chapter {
			chapter = stop.Chapter
			html.add(`<h3 class="eyebrow">%s</h3>`, r.say("lesson.chapter."+chapter))
		}
		html.add(`<a href="?lesson=%s" data-do="stop" data-arg="%[1]s" data-once%s>%s</a>`,
			stop.Name, pick(i+1 == r.Lesson.Stop, ` aria-current="step"`, ""), r.say("lesson."+stop.Name+".title"))
	}
	return html.String()
}

// task is the question or the deed, and what is said once it is solved.
func (r *Reporter) task() {
	l := r.Lesson
	key, options, figures := l.Task()
	r.set("lesson-task", HTML, r.say(key, figures...))
	var buttons markup
	for i := range options {
		buttons.add(`<button id="option-%d" data-do="answer" data-arg="%[1]d" data-once>%s</button>`, i, r.option(key, i))
	}
	r.fill("lesson-options", buttons.String())
	for i := range options {
		id := "option-" + strconv.Itoa(i)
		r.pressed(id, l.Solved && l.Answer == i)
		r.enable(id, !l.Solved)
		r.set(id, "data-kind", pick(l.Solved && l.Truth == i, "good", pick(l.Solved && l.Answer == i, "warning", "")))
	}

	feedback, kind := "", ""
	switch {
	case l.Astray != "":
		feedback, kind = r.say(l.Astray), "warning"
	case l.Solved:
		feedback, kind = prose(r.judgement(options), r.say(key+".after", figures...)), "good"
	}
	r.set("lesson-feedback", HTML, feedback)
	r.set("lesson-feedback", "data-kind", pick(l.Answer == l.Truth || l.Answer == lesson.NoAnswer, kind, "warning"))
	// A stop opens at its top, and scrolls to whatever is new after that.
	r.set("lesson-now", "aria-current", pick(feedback != "" || !l.FirstTask(), "step", ""))
	r.set("lesson-body", Reveal, key+" "+l.Astray+strconv.FormatBool(l.Solved))
}

// option returns the text of an option. The cases that are held against the conditions all have the same.
func (r *Reporter) option(key string, i int) string {
	if r.Lesson.Here().Figure == lesson.Conditions {
		key = "lesson." + r.Lesson.Here().Name
	}
	return r.say(key + "." + strconv.Itoa(i+1))
}

func (r *Reporter) judgement(options int) string {
	l := r.Lesson
	switch {
	case options == 0:
		return r.say("lesson.done")
	case l.Answer == lesson.NoAnswer:
		return ""
	}
	return r.say(pick(l.Answer == l.Truth, "lesson.right", "lesson.wrong"))
}

func (r *Reporter) lessonButtons() {
	l := r.Lesson
	key, _, _ := l.Task()
	r.set("lesson-again", "data-arg", l.Here().Name)
	ownDeed := r.Words.Has(key + ".do") // the button is then the only way to do it
	r.show("lesson-show", l.CanShow() && !ownDeed)
	if r.show("lesson-do", l.CanShow() && ownDeed) {
		r.set("lesson-do", Text, r.Words.Plain(key+".do"))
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
	r.set("lesson-next", Text, r.Words.Plain(next))
	r.set("lesson-next", "class", pick(l.Solved, "primary", ""))
}

// lessonLegend returns the key of a legend's item in the words of the stop, or "" if the stop has no use for it.
func (r *Reporter) lessonLegend(item scene.LegendItem) string {
	if r.Lesson.Stop == 0 {
		return item.Key
	}
	stop := r.Lesson.Here()
	namesLine := item.Key == "legend.line" || item.Key == "legend.yourLine" || item.Key == "legend.plane"
	pastFit := r.Doc.Settings.Start.LeastSquares && r.Player.Now != nil && r.Player.Now.T > 0 // the line is PLA's again
	switch {
	case item.Swatch == "" && !r.Shows.Arrows: // the notes are about arrows and their angles
		return ""
	case namesLine && stop.Line != "" && !pastFit:
		return stop.Line
	case item.Key == "legend.target" && stop.Target != "":
		return stop.Target
	}
	return item.Key
}
