package report

import (
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// messages is what floats over the plot: a notice, the progress of long work, or else a hint.
func (r *Reporter) messages() {
	noticed := r.notice()
	working := r.progress()
	hint := r.hint()
	atStep := hint == display.GoalHint || hint == display.GoOnHint
	if r.show("hint", hint != display.NoHint && !noticed && !working && (atStep || !r.Display.Embed)) {
		r.set("hint", "class", pick(atStep, "at-step", ""))
		r.set("hint-text", HTML, r.say("hint."+string(hint), r.Player.OnScreen().Mistakes))
		r.show("hint-close", r.Display.Hint != display.GoalHint)
	}
}

// hint returns the hint that is true of the state on screen, which the user may have led elsewhere.
func (r *Reporter) hint() display.Hint {
	if r.Player.Now == nil || !r.Player.Answered(engine.Separable) || r.Doc.ChosenView() != document.PlaneView || r.Doc.Transformed() {
		return display.NoHint
	}
	solved := r.Player.End() == engine.Halted && r.Player.Beat() == player.AtRest
	switch {
	case solved && (r.Display.Hint == display.GoalHint || r.Display.Hint == display.GoOnHint):
		return display.NoHint // by hand, and the card says so
	case !solved && r.Display.Hint == display.PointHint:
		return display.GoOnHint
	}
	return r.Display.Hint
}

func (r *Reporter) notice() bool {
	n, text := r.App.Notices.Shown, ""
	if n.Err != nil {
		text = words.Escape(r.Words.Error(n.Err))
	} else if n.Key != "" {
		text = prose(r.say(n.Key, r.inWords(n.Args)...), prose(r.notes(n.Notes)...))
	}
	if n.Err == nil {
		text = prose(text, prose(r.notes(r.App.Notices.Losses)...))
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

// inWords returns a text's arguments with each list of settings written out.
func (r *Reporter) inWords(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		keys, isList := arg.(notice.SettingNames)
		if !isList {
			continue
		}
		var names []string
		for _, key := range keys {
			names = append(names, r.say("set.quoted", words.HTML(r.say("set."+key))))
		}
		args[i] = words.HTML(joined(r.say("set.separator"), names...))
	}
	return args
}

func (r *Reporter) progress() bool {
	player, tasks := &r.App.Player, r.App.Tasks()
	busy := slices.IndexFunc(tasks, (*job.Tasks).Busy)
	seeking := player.SeeksFar()
	if busy >= 0 {
		r.set("task-text", HTML, r.say(tasks[busy].Key))
		r.set("task-progress", Progress, strconv.FormatFloat(tasks[busy].Done(), 'f', 2, 64))
	} else if seeking {
		r.set("task-text", HTML, r.say("task.seek", r.Player.Run.Len()))
		r.set("task-progress", Progress, "")
	}
	return r.show("task", busy >= 0 || seeking)
}
