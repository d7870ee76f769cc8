// Package report turns the state into what the page's elements should say and show.
//
// [Reporter.Patches] describes the whole page anew whenever anything has happened, as a list of
// patches: this element has this text, that one is hidden. It only reads the state, and knows nothing of
// the browser. Package page applies the patches that differ from the last ones.
//
// This package describes what surrounds the plot, and calls a package for each larger part: card, proof,
// stepstab, checkpanel, data, labtab, lessonpanel, practicepanel and lecturepanel. They all write on a [sheet.Sheet].
package report

import (
	"strconv"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/lesson"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/report/card"
	"plaviz/wasm/internal/report/checkpanel"
	"plaviz/wasm/internal/report/data"
	"plaviz/wasm/internal/report/figure"
	"plaviz/wasm/internal/report/labtab"
	"plaviz/wasm/internal/report/lecturepanel"
	"plaviz/wasm/internal/report/lessonpanel"
	"plaviz/wasm/internal/report/practicepanel"
	"plaviz/wasm/internal/report/proof"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/report/stepstab"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// A Reporter describes one page. Its exported fields must be set.
type Reporter struct {
	App      *app.App
	Lesson   *lesson.Lesson
	Practice *practice.Practice
	Lecture  *lecture.Lecture
	Stage    *scene.Stage
	Words    *words.Catalog

	// The parts that keep slow results from one description to the next.
	scenes  lecturepanel.Panel
	verdict proof.Verdict
	steps   stepstab.Tab
	points  data.Tab
	check   checkpanel.Panel
	drawer  data.Drawer
	columns data.ColumnDialog
	figure  figure.Dialog
}

// Patches describes the whole page, less the content of what is hidden. The result needs [sheet.Resolve].
func (r *Reporter) Patches() []sheet.Patch {
	s := sheet.New(r.App, r.Lesson, r.Practice, r.Lecture, r.Stage, r.Words)
	r.describeHeader(s)
	describeTools(s)
	describePlot(s)
	proof.DescribeImagining(s)
	describeTooltip(s)
	describeMessages(s)
	describeHint(s)
	practicepanel.Describe(s)
	if !s.Practice.On() { // all of these would give answers away
		describeTransport(s)
		card.Describe(s)
		r.describeTabs(s)
		r.check.Describe(s)
	}
	lessonpanel.Describe(s)
	r.scenes.Describe(s)
	r.describeBoard(s)
	r.describeDialogs(s)
	return s.Patches
}

func (r *Reporter) describeTabs(s *sheet.Sheet) {
	for _, tab := range display.Tabs {
		open := tab == s.Display.Tab
		s.Set("tab-"+string(tab), "aria-selected", strconv.FormatBool(open))
		s.Set("tab-"+string(tab), "tabindex", sheet.If(open, "0", "-1"))
		s.Show("panel-"+string(tab), open && !veilsTab(s))
	}
	s.Show("veiled", veilsTab(s))
	s.HTML("widen", s.Say(sheet.If(s.Widened(), "ui.narrow", "ui.widen")))
	s.HTML("widen-on-phone", s.Say(sheet.If(s.Widened(), "ui.showLess", "ui.showMore")))
	if !s.Show("panels", !s.Display.Checking() && s.Lesson.Stop == 0) || s.Display.Present || s.Display.Embed || veilsTab(s) {
		return
	}
	switch s.Display.Tab {
	case display.ProofTab:
		r.verdict.Describe(s)
		proof.DescribeTab(s)
	case display.StepsTab:
		r.steps.Describe(s)
	case display.PointsTab:
		r.points.Describe(s)
	case display.LabTab:
		labtab.Describe(s)
	}
}

// veilsTab reports whether the open tab would give away what a scene asks for.
func veilsTab(s *sheet.Sheet) bool {
	switch s.Display.Tab {
	case display.ProofTab:
		return !s.ShowsProof()
	case display.LabTab:
		return !s.Shows.Length
	}
	return !s.Shows.Results
}
