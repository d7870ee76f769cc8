package report

import (
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/data"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// describeHeader writes the page's modes, and the buttons for the drawers and the menu.
func (r *Reporter) describeHeader(s *sheet.Sheet) {
	teaching := s.Lesson.Stop > 0
	if s.Practice.On() { // the Algorithm drawer then has what was chosen, not what the problem made of it
		defer func(onScreen document.Document) { s.Doc = onScreen }(s.Doc)
		conventions := s.Practice.Conventions()
		conventions.Data = s.Doc.Data
		s.Doc = conventions
	}
	s.Set("page", "class", sheet.Join(" ",
		sheet.When(s.Display.Present, "present"),
		sheet.When(teaching, "teaching"),
		sheet.When(s.Widened() || s.Display.Checking(), "widened"),
		sheet.When(s.Display.Checking(), "checking"),
		sheet.When(s.Practice.On(), "practising"),
		sheet.When(shownPanel(s) != "", "with-panel"),
		sheet.When(openDrawer(s) != "", "drawer-open"),
		sheet.When(s.Display.Menu != "", "menu-open"),
	))
	s.Text("lesson-invitation", s.Words.Plain(sheet.If(teaching, "ui.leaveLesson", "ui.startLesson")))
	s.Text("data-name", data.SourceName(s, s.Doc.Source))
	s.Text("algorithm-name", algorithmName(s))
	s.Text("algorithm-short", shortAlgorithmName(s))
	s.Flag("algorithm-short", "data-changed", len(s.Doc.Departures()) > 0)
	s.EnableFor("share", "share", "")
	s.EnableFor("menu-share", "share", "")
	s.ShowFor("menu-check", true, "check", "")
	s.EnableFor("menu-redo", "redo", "")
	s.Unfold("open-more", "menu-more", s.Display.Menu == display.MoreMenu)
	if s.Unfold("open-data", "drawer-data", openDrawer(s) == display.DataDrawer) {
		r.drawer.Describe(s)
	}
	if s.Unfold("open-algorithm", "drawer-algorithm", openDrawer(s) == display.AlgorithmDrawer) {
		describeAlgorithm(s)
	}
}

// openDrawer returns the drawer that shows. The lesson stands in the place of any but a scene's.
func openDrawer(s *sheet.Sheet) display.Drawer {
	if s.Lesson.Stop > 0 && s.Display.Drawer != display.SceneDrawer {
		return ""
	}
	return s.Display.Drawer
}

// describeTools writes the bar above the plot, and the buttons of an embed.
func describeTools(s *sheet.Sheet) {
	offered := s.Show("tools", s.Display.Staging.Withheld&display.Placing == 0)
	s.Flag(sheet.FrameRoot, "data-reading", s.Display.Embed && !offered)
	if s.Show("embed-buttons", s.Display.Embed) {
		s.Press("edit", offered)
		s.EnableFor("edit", "edit", "")
		s.EnableFor("restore", "restore", "")
	}
	editable := s.Stage.Editable(s.State()) && s.Display.May(display.Placing)
	for _, tool := range []display.Tool{display.AddPositive, display.AddNegative, display.Flip, display.Erase} {
		id := "tool-" + string(tool)
		s.Press(id, editable && s.Display.Tool == tool)
		s.EnableFor(id, "tool", string(tool))
		if tool == display.AddPositive || tool == display.AddNegative {
			s.Set(id, "title", sheet.When(!s.App.Suits(document.PlaneView), s.Words.Plain("tip.noPlane")))
		}
	}
	for _, y := range []int{1, -1} {
		id, name := sheet.If(y > 0, "tool-positive", "tool-negative"), s.Words.Plain("ui.add", s.Target(y))
		s.Set(id, "aria-label", name)
		s.Text(id+"-name", name)
		s.Text(id+"-label", s.Target(y))
	}
	s.EnableFor("undo", "undo", "")
	s.Flag("undo", "data-waiting", s.Display.Hint == display.GoalHint && !s.App.History.CanUndo())
	s.Show("undo-without-tools", s.Display.Present && s.Lesson.Stop == 0 && s.App.History.CanUndo())
	s.EnableFor("clear", "clear", "")
	s.Show("redo", s.App.History.CanRedo() || s.Lecture.RedoesNext())
	viewButtons(s, "views", "view-")
	if s.Unfold("open-view", "menu-view", s.Display.Menu == display.ViewMenu) {
		viewMenu(s)
	}
	s.Set(sheet.FrameRoot, "data-cursor", cursorShape(s, editable))
}

func cursorShape(s *sheet.Sheet, editable bool) string {
	switch {
	case s.Display.Pointing.Point >= 0 && (s.Stage.Editable(s.State()) && s.Display.May(display.Dragging) || s.Doc.Picking):
		return "pointer"
	case s.Display.Pointing.Grip == display.LineGrip:
		return "move"
	case s.Display.Pointing.Grip == display.TipGrip:
		return "turn"
	case editable, s.Display.Staging.Probe != nil && !s.Display.Locked():
		return "crosshair"
	}
	return "grab"
}

// describeTransport writes the buttons and the scrubber that move through the run.
func describeTransport(s *sheet.Sheet) {
	for _, command := range []string{"reset", "back", "step", "play", "end"} {
		s.EnableFor(command, command, "")
	}
	s.Text("play", s.Words.Plain(sheet.If(s.App.Player.Playing, "ui.pause", "ui.play")))

	t, length, total := 0, 0, "0+"
	if s.Player.Now != nil {
		t, length = s.Player.OnScreen().T, s.Player.Run.Len()
		total = words.Count(length) + sheet.When(s.Player.Run.End() == engine.Unfinished && s.Player.Failure == nil, "+")
	}
	step := words.Count(t)
	if !s.Shows.Length {
		length, total = t, "?"
	}
	if !s.Shows.Results && s.Display.Hides(document.Count) { // this step is the last
		t, length, step = 1, 1, "?"
	}
	// Without the run's length, the thumb has no true place.
	s.Flag("scrubber", "data-veiled", !s.Shows.Length && s.Display.Hides(document.Count))
	s.FlagUnless("scrubber", "disabled", "seek", "")
	s.Set("scrubber", "max", strconv.Itoa(max(length, 1)))
	s.Value("scrubber", strconv.Itoa(t))
	s.Text("position", step+" / "+total)

	var speeds []string
	for i, speed := range player.Speeds {
		name := s.Words.Plain("ui.perSecond", speed)
		if i <= player.FastestAnimated {
			name = words.Exact(speed/player.Speeds[player.NormalSpeed]) + "×"
		}
		speeds = append(speeds, strconv.Itoa(i), name)
	}
	s.Choices("speed", strconv.Itoa(s.App.Player.Speed), speeds...)
}
