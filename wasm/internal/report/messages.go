package report

import (
	"slices"
	"strconv"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// messages is what floats over the plot: a notice, the progress of long work, or else a hint.
func (r *Reporter) messages() {
	noticed := r.notice()
	working := r.progress()
	atStep := r.Hint == app.GoalHint || r.Hint == app.GoOnHint
	hint := r.hint()
	if r.show("hint", hint != "" && !noticed && !working && len(r.Views) == 1 && r.HasView(app.PlaneView) && (atStep || !r.Embed)) {
		r.set("hint", "class", pick(atStep, "at-step", ""))
		r.set("hint-text", HTML, hint)
		r.show("hint-close", r.Hint != app.GoalHint)
	}
}

func (r *Reporter) hint() string {
	switch {
	case r.Hint == app.NoHint || r.Now == nil:
		return ""
	case r.Now.T == 0 && r.Now.Mistakes == 0 && r.Hint != app.ProofHint:
		return "" // the user has solved it by hand, and the card says so
	case r.Hint == app.GoalHint:
		return r.say("hint.goal", r.Now.Mistakes)
	}
	return r.say("hint." + string(r.Hint))
}

func (r *Reporter) notice() bool {
	n, text := r.App.Notice, ""
	if n.Err != nil {
		text = words.Escape(r.Words.Error(n.Err))
	} else if n.Key != "" {
		text = prose(append([]string{r.say(n.Key, n.Args...)}, r.notes(n.Notes)...)...)
	}
	r.set("notice", "data-kind", pick(n.Err != nil, "error", ""))
	r.set("notice-text", HTML, text)
	var offers markup
	for i, offer := range n.Offers {
		offers.add(`<button id="offer-%d" class="%s" data-do="accept" data-arg="%[1]d" data-once>%[3]s</button>`, i, pick(i == 0, "primary", ""), r.say(offer.Key))
	}
	r.set("notice-offers", HTML, offers.String())
	return r.show("notice", text != "")
}

func (r *Reporter) progress() bool {
	player, tasks := &r.App.Player, r.App.Tasks()
	busy := slices.IndexFunc(tasks, (*app.Tasks).Busy)
	seeking := player.Seeking() && !player.Playing && player.Goal > r.Now.T+1
	if busy >= 0 {
		r.set("task-text", HTML, r.say(tasks[busy].Key))
		r.set("task-progress", Progress, strconv.FormatFloat(tasks[busy].Done(), 'f', 2, 64))
	} else if seeking {
		r.set("task-text", HTML, r.say("task.seek", r.Run.Len()))
		r.set("task-progress", Progress, "")
	}
	return r.show("task", busy >= 0 || seeking)
}
