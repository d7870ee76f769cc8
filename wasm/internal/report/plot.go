package report

import (
	"fmt"
	"slices"
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/report/data"
	"plaviz/wasm/internal/report/lessonpanel"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/view"
	"plaviz/wasm/internal/words"
)

func viewButtons(s *sheet.Sheet, id, prefix string) {
	var html sheet.Markup
	for _, view := range view.All {
		name := view.Name()
		html.Add(`<button id="%s%s" data-do="view" data-arg="%[2]s">%s</button>`, prefix, name, s.Say("view."+name))
	}
	s.HTML(id, html.String())
	for _, view := range view.All {
		name := view.Name()
		s.Press(prefix+name, s.Doc.ChosenView() == name)
		s.EnableFor(prefix+name, "view", name)
		s.Set(prefix+name, "title", s.Words.Plain(sheet.If(s.App.Suits(name), "tip."+name, "tip.unsuited")))
	}
}

// describePlot writes the legend, what a screen reader is told of the views, and the button that belongs to one of them.
func describePlot(s *sheet.Sheet) {
	describeLegend(s)
	s.ShowFor("look-along", true, "look-along", "")
	if s.App.Player.Playing {
		return // nobody listens at that pace
	}
	var sentences []string
	for _, item := range s.Stage.Describe(s.State()) {
		sentences = append(sentences, s.Say(item.Key, item.Args...))
	}
	s.HTML("plot-description", sheet.Prose(sentences...))
}

// viewMenu writes the choice of a view, of a second one beside the chosen one, and the layers.
func viewMenu(s *sheet.Sheet) {
	viewButtons(s, "menu-views", "menu-view-")
	if s.Show("beside-field", !s.Display.Narrow) {
		options := []string{"", s.Words.Plain("ui.alone")}
		for _, view := range view.All {
			if view.Name() != s.Doc.ChosenView() && s.App.Suits(view.Name()) {
				options = append(options, view.Name(), s.Words.Plain("view."+view.Name()))
			}
		}
		s.Choices("beside", sheet.When(len(s.Doc.Views) > 1, s.Doc.Views[0]), options...)
	}
	var html sheet.Markup
	for _, layer := range display.Switches {
		html.Add(`<label class="switch"><input id="layer-%s" type="checkbox" data-change="layer" data-arg="%[1]s">`, layer.Name)
		html.Add("<span>%s</span></label>", s.Say("layer."+layer.Name))
	}
	s.HTML("layers", html.String())
	for _, layer := range display.Switches {
		s.Flag("layer-"+layer.Name, sheet.Checked, *layer.Of(&s.Shows))
		s.FlagUnless("layer-"+layer.Name, "disabled", "layer", layer.Name)
	}
}

// describeLegend names the two classes and what the views draw. The views' notes wait behind a button.
func describeLegend(s *sheet.Sheet) {
	var html sheet.Markup
	for _, y := range []int{1, -1} {
		if name := s.ClassName(y); name != "" {
			html.Add("<span>%s <bdi>%s</bdi></span>", words.Symbol(y), name)
		}
	}
	var notes []string
	for _, item := range s.Stage.Legend(s.State()) {
		key := lessonpanel.LegendKey(s, item)
		if key == "" {
			continue
		}
		text := s.Say(key, item.Args...)
		if item.Swatch == "" {
			notes = append(notes, text)
		} else {
			html.Add(`<span><i class="swatch %s"></i>%s</span>`, item.Swatch, text)
		}
	}
	s.HTML("legend", html.String())
	open := s.Display.Menu == display.NotesMenu
	s.Flag("notes-holder", "data-empty", len(notes) == 0 && !open)
	s.Unfold("open-notes", "menu-notes", open)
	s.HTML("menu-notes", sheet.Each("li", notes...))
}

// describeTooltip writes about the point or the empty place that the user points at.
func describeTooltip(s *sheet.Sheet) {
	var at geom.Vec2
	var text string
	var visible bool
	i := sheet.If(s.Display.Pointing.Point >= 0, s.Display.Pointing.Point, s.Display.Selected)
	atPlace := s.Display.Pointing.Point < 0 && data.CanPredict(s, s.Display.Pointing.Place)
	if atPlace {
		at, visible = s.Stage.PlaceOnScreen(s.State(), s.Display.Pointing.Place)
		text = data.AboutPlace(s, s.Display.Pointing.Place)
	} else if 0 <= i && i < s.Doc.Points.Len() {
		at, visible = s.Stage.Spot(i)
		text = data.AboutPoint(s, i)
	}
	if !s.Show("tooltip", visible) {
		return
	}
	s.Set("tooltip", "class", sheet.When(atPlace, "place"))
	s.HTML("tooltip", text)
	// The tip leans toward the middle, and so never leaves the plot. It keeps clear of a finger.
	clearance := sheet.If(s.Display.Touch, 44.0, 22.0)
	vertical := fmt.Sprintf("%.0fpx", at.Y+clearance)
	if at.Y > clearance+68 { // it fits above
		vertical = fmt.Sprintf("calc(%.0fpx - 100%%)", at.Y-clearance)
	}
	s.Set("tooltip", sheet.Place, fmt.Sprintf("calc(%.0fpx - %.0f%%) %s", at.X, 100*at.X/s.Stage.Size.X, vertical))
}

// describeMessages writes what stands beside the plot for a while: a notice, the progress of long work, and the keys of the cursor.
func describeMessages(s *sheet.Sheet) {
	describeNotice(s)
	describeProgress(s)
	if s.Show("cursor-help", s.Display.Cursor != nil) {
		s.HTML("cursor-help", s.Say("hint.cursor", sheet.Coordinates(s.Display.Cursor)))
	}
}

// describeHint writes the hint under the plot. Its place stays until the hints end, so that the plot does not jump.
func describeHint(s *sheet.Sheet) {
	hint := trueHint(s)
	atStep := hint == display.GoalHint || hint == display.GoOnHint
	if !s.Show("hint", s.Display.Hint != display.NoHint && !s.Lecture.Headed() && (atStep || !s.Display.Embed)) {
		return
	}
	s.Set("hint", "class", sheet.When(atStep, "at-step")+sheet.When(hint == display.NoHint, "idle"))
	if hint != display.NoHint {
		s.HTML("hint-text", s.Say("hint."+string(hint), s.Player.OnScreen().Mistakes))
		s.Show("hint-close", s.Display.Hint != display.GoalHint)
	}
}

// trueHint returns the hint that is true of the state on screen, which the user may have led elsewhere.
func trueHint(s *sheet.Sheet) display.Hint {
	if s.Player.Now == nil || s.Player.Proof == nil || s.Doc.ChosenView() != document.PlaneView || s.Doc.Transformed() {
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

// describeNotice writes the notice, if there is one.
func describeNotice(s *sheet.Sheet) {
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
	s.Show("notice", text != "")
}

// describeProgress writes the progress of long work, if there is any.
func describeProgress(s *sheet.Sheet) {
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
	s.Show("task", busy >= 0 || seeking)
}
