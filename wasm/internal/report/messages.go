package report

import (
	"slices"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/report/sheet"
)

// describeMessages writes what floats over the plot: a notice, the progress of long work, or else a hint.
func describeMessages(s *sheet.Sheet) {
	noticed := describeNotice(s)
	working := describeProgress(s)
	hint := trueHint(s)
	atStep := hint == display.GoalHint || hint == display.GoOnHint
	if s.Show("hint", hint != display.NoHint && !noticed && !working && (atStep || !s.Display.Embed)) {
		s.Set("hint", "class", sheet.When(atStep, "at-step"))
		s.HTML("hint-text", s.Say("hint."+string(hint), s.Player.OnScreen().Mistakes))
		s.Show("hint-close", s.Display.Hint != display.GoalHint)
	}
}

// trueHint returns the hint that is true of the state on screen, which the user may have led elsewhere.
func trueHint(s *sheet.Sheet) display.Hint {
	if s.Player.Now == nil || !s.Player.Answered(engine.Separable) || s.Doc.ChosenView() != document.PlaneView || s.Doc.Transformed() {
		return display.NoHint
	}
	solved := s.ShowsHalt()
	switch {
	case solved && (s.Display.Hint == display.GoalHint || s.Display.Hint == display.GoOnHint):
		return display.NoHint // the user has solved it by hand, and the card says so
	case !solved && s.Display.Hint == display.PointHint:
		return display.GoOnHint
	}
	return s.Display.Hint
}

// describeNotice writes the notice, and reports whether there is one.
func describeNotice(s *sheet.Sheet) bool {
	n := s.App.Notices.Shown
	text := s.Explain(n.Err)
	if n.Err == nil {
		if n.Key != "" {
			text = sheet.Prose(s.Say(n.Key, s.NameSettings(n.Args)...), sheet.Prose(s.Notes(n.Notes)...))
		}
		text = sheet.Prose(text, sheet.Prose(s.Notes(s.App.Notices.Losses)...))
	}
	s.Set("notice", "data-kind", sheet.When(n.Err != nil, "error"))
	s.HTML("notice-text", text)
	var offers sheet.Markup
	for i, offer := range n.Offers {
		offers.Add(`<button id="offer-%d" class="%s" data-do="accept" data-arg="%[1]d" data-once>%[3]s</button>`,
			i, sheet.When(i == 0, "primary"), s.Say(offer.Key))
	}
	s.HTML("notice-offers", offers.String())
	return s.Show("notice", text != "")
}

// describeProgress writes the progress of long work, and reports whether there is any.
func describeProgress(s *sheet.Sheet) bool {
	player, tasks := &s.App.Player, s.App.Tasks()
	busy := slices.IndexFunc(tasks, (*job.Tasks).Busy)
	seeking := player.SeeksFar()
	if busy >= 0 {
		s.HTML("task-text", s.Say(tasks[busy].Key))
		s.Set("task-progress", sheet.Progress, strconv.FormatFloat(tasks[busy].Done(), 'f', 2, 64))
	} else if seeking {
		s.HTML("task-text", s.Say("task.seek", s.Player.Run.Len()))
		s.Set("task-progress", sheet.Progress, "")
	}
	return s.Show("task", busy >= 0 || seeking)
}
