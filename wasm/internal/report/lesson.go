package report

import (
	"strconv"

	"plaviz/wasm/internal/lesson"
)

func (r *Reporter) lesson() {
	l := r.Lesson
	if !r.show("lesson", l.Stop > 0) {
		return
	}
	stop := "lesson." + strconv.Itoa(l.Stop)
	key, options, figures := l.Task()
	r.set("lesson-place", HTML, r.say("lesson.place", l.Stop, lesson.Stops))
	r.set("lesson-title", HTML, r.say(stop+".title"))
	r.set("lesson-text", HTML, r.say(stop+".text"))
	r.set("lesson-task", HTML, r.say(key, figures...))
	var buttons, links markup
	for i := range options {
		buttons.add(`<button id="option-%d" data-do="answer" data-arg="%[1]d">%s</button>`, i, r.say(key+"."+strconv.Itoa(i+1)))
	}
	r.fill("lesson-options", buttons.String())
	for i := range options {
		r.pressed("option-"+strconv.Itoa(i), l.Solved && l.Answer == i)
		r.enable("option-"+strconv.Itoa(i), !l.Solved)
	}
	feedback, right := "", l.Answer == l.Truth
	if l.Solved {
		feedback = prose(r.say(pick(options == 0, "lesson.done", pick(right, "lesson.right", "lesson.wrong"))), r.say(key+".after", figures...))
	}
	r.set("lesson-feedback", HTML, feedback)
	r.set("lesson-feedback", "data-kind", pick(l.Solved, pick(right, "good", "warning"), ""))
	next := pick(l.Solved && !l.LastTask(), "lesson.goOn", pick(l.Stop == lesson.Stops, "lesson.finish", pick(l.Solved, "lesson.next", "lesson.skip")))
	r.set("lesson-next", Text, r.Words.Plain(next))
	r.set("lesson-again", "data-arg", strconv.Itoa(l.Stop))
	r.set("lesson-next", "class", pick(l.Solved, "primary", ""))
	for n := 1; n <= lesson.Stops; n++ {
		links.add(`<a id="stop-%d" href="?lesson=%[1]d" data-do="stop" data-arg="%[1]d"%s>%[1]d</a>`, n, pick(n == l.Stop, ` aria-current="step"`, ""))
	}
	r.set("lesson-stops", HTML, links.String())
}
