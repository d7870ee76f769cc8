package report

import (
	"slices"
	"strconv"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/card"
	"plaviz/wasm/internal/report/proof"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/stepstab"
)

// describeBoard writes the panel beside the plot in present mode and in an embed.
// The step's panel is the card and the lesson's is its own, so the board stays hidden for those.
func (r *Reporter) describeBoard(s *sheet.Sheet) {
	panel := shownPanel(s)
	s.Show("side", panel == display.StepPanel || panel == "" && !s.Display.Embed && s.Lesson.Stop == 0 && !s.Practice.On())
	if s.Show("panel-tabs", panel != "" && !embedsStop(s)) {
		panelTabs(s, panel)
	}
	hasExamples := s.Show("examples-holder", s.Display.Present && s.Lesson.Stop == 0)
	if hasExamples && s.Unfold("open-examples", "menu-examples", s.Display.Menu == display.ExamplesMenu) {
		examplesMenu(s)
	}
	if !s.Show("board", panel != "" && panel != display.StepPanel && panel != display.LessonPanel) {
		return
	}
	veiled := veilsPanel(s, panel)
	ready := s.HasRun() && !veiled
	s.HTML("board-title", s.Say("board.title."+string(panel)))
	note, end := "", card.Message{}
	if s.Show("board-proof", ready && panel == display.ProofPanel && s.Player.Proof != nil) {
		titles, conclusion := proof.Titles(s)
		for i, plot := range proof.Charts(s) {
			id := "board-" + strconv.Itoa(i+1)
			s.HTML(id+"-title", titles[i])
			s.HTML(id+"-caption", plot.Caption)
			s.Plot(id, plot)
		}
		end = card.Message{Text: conclusion, Kind: card.Good}
	} else if ready && panel == display.ProofPanel {
		note, end = s.Say(sheet.If(s.Doc.Settings.FixedBias, "proof.fixedBias", "board.noProof")), card.Message{Text: proof.VerdictSentence(s), Kind: card.Warning}
	} else if ready {
		end = card.EndingOf(s)
	}
	if s.Show("board-mistakes", ready && panel == display.MistakesPanel) {
		plot := stepstab.Chart(s, 330)
		s.HTML("board-4-caption", plot.Caption)
		s.Plot("board-4", plot)
		note = sheet.When(s.Player.Curves.Sampled, s.Say("mistakes.sampled"))
	}
	rows := ""
	if ready && panel == display.TablePanel {
		rows = r.steps.LatestRows(s)
		note = sheet.When(rows == "", s.Say("steps.none"))
	}
	s.Fill("board-table", rows)
	if veiled {
		note = s.Say("scene.veiled")
	} else if !ready {
		note = s.Say(sheet.If(s.Doc.Points.Len() == 0, "card.empty", "card.working"))
	}
	s.Fill("board-note", note)
	s.Fill("board-end", end.Text)
	s.Set("board-end", "data-kind", end.Kind)
}

// veilsPanel reports whether a panel would give away what a scene asks for.
func veilsPanel(s *sheet.Sheet, panel display.Panel) bool {
	switch panel {
	case display.ProofPanel:
		return !s.ShowsProof()
	case display.MistakesPanel:
		return !s.ShowsCurve()
	}
	return !s.Shows.Results
}

// embedsStop reports whether an embedded lecture is at a stop of the lesson, which is then its only panel.
func embedsStop(s *sheet.Sheet) bool { return s.Display.Embed && s.Lesson.Stop > 0 }

// shownPanel returns the panel of present mode or an embed. Practice has its own in place of any.
func shownPanel(s *sheet.Sheet) display.Panel {
	if embedsStop(s) {
		return display.LessonPanel
	}
	return sheet.If(s.Practice.On(), "", s.Display.ShownPanel())
}

func panelTabs(s *sheet.Sheet, shown display.Panel) {
	panels := display.RunPanels
	if s.Display.Present && (!s.Lecture.Showing || s.Lesson.Stop > 0) { // a stray click must not leave a lecture for the lesson
		panels = append(slices.Clone(panels), display.LessonPanel)
	}
	var html sheet.Markup
	for _, panel := range panels {
		html.Add(`<button id="show-panel-%s" data-do="panel" data-arg="%[1]s" aria-label="%s">%s</button>`,
			panel, s.Attribute("board.show", s.Words.Plain("board."+string(panel))), s.Say("board."+string(panel)))
	}
	s.HTML("panel-tabs", html.String())
	for _, panel := range panels {
		s.Press("show-panel-"+string(panel), panel == shown)
		s.EnableFor("show-panel-"+string(panel), "panel", string(panel))
	}
}

func examplesMenu(s *sheet.Sheet) {
	var html sheet.Markup
	for _, group := range document.ExampleGroups {
		for _, id := range group.IDs {
			html.Add(`<button data-do="example" data-arg="%s" data-once>%s</button>`, id, s.Say("example."+id))
		}
	}
	html.Add(`<button data-do="lectures" data-once>%s</button>`, s.Say("lecture.open"))
	s.HTML("menu-examples", html.String())
}
