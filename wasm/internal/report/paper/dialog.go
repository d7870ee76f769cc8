package paper

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
	"plaviz/wasm/internal/worksheet"
)

// DescribeDialog writes the Worksheets dialog, and the pages that the browser prints while it is open.
func DescribeDialog(s *sheet.Sheet) {
	form := &s.App.Sheets
	open := s.Display.Dialog == display.SheetsDialog
	s.ShowFor("menu-worksheets", true, "worksheets", "")
	s.ShowFor("practice-worksheets", s.Practice.On(), "worksheets", "")
	s.Flag("dialog-sheets", sheet.Modal, open)
	s.HTML("printout", sheet.When(open, form.Printout))
	if !open {
		return
	}
	for _, kind := range problem.Kinds {
		s.Flag("sheets-"+string(kind), sheet.Checked, slices.Contains(form.Kinds, kind))
	}
	s.Value("sheets-names", form.Names)
	s.Value("sheets-seed", form.Seed)
	describeCourse(s, form.Kinds)

	order, err := form.Order(s.Practice.Conventions().Settings)
	s.Flag("sheets-versions", "disabled", form.HasNames())
	if form.HasNames() {
		s.Value("sheets-versions", sheet.When(err == nil, words.Count(len(order.Class.Names))))
	} else {
		s.Value("sheets-versions", form.Versions)
	}
	if err == nil {
		err = form.Failure
	}
	s.Set("sheets-status", "data-kind", sheet.When(err != nil, "error"))
	switch {
	case err != nil:
		s.HTML("sheets-status", s.Explain(err))
	case form.Printout != "": // a reload draws another seed, and the sheets do not show theirs
		s.HTML("sheets-status", s.Say("sheets.keepSeed", order.Seed))
	default:
		s.HTML("sheets-status", summary(s, order))
	}

	s.EnableFor("sheets-print", "sheets-print", "")
	s.EnableFor("sheets-solutions", "sheets-print", "solutions")
	s.EnableFor("sheets-answers", "sheets-answers", "")
	if s.Show("sheets-job", form.Job.Busy()) {
		s.Set("sheets-progress", sheet.Progress, words.Fixed(form.Job.Done(), 2))
	}
}

// describeCourse writes the choice of a course, and says which of the user's settings the sheets do not follow.
func describeCourse(s *sheet.Sheet, kinds []problem.Kind) {
	var options []string
	for _, course := range document.Courses {
		options = append(options, course.Name, s.Words.Plain("course."+course.Name))
	}
	conventions := s.Practice.Conventions()
	s.Choices("sheets-course", conventions.Course().Name, options...)
	chosen := conventions.Settings
	var inTurn, eta, x0 string
	for _, kind := range kinds {
		used := problem.ByHand(kind, chosen)
		corrects := kind == problem.Run || kind == problem.Pocket
		if corrects && used.Order == engine.Cycle && chosen.Order != engine.Cycle {
			inTurn = s.Say("sheets.inTurn")
		}
		if corrects && used.Eta != chosen.Eta {
			eta = s.Say("sheets.eta")
		}
		if used.X0 != chosen.X0 {
			x0 = s.Say("sheets.x0")
		}
	}
	s.HTML("sheets-conventions", sheet.Prose(s.Say("sheets.conventions"), inTurn, eta, x0))
}

// summary says what will be printed, and how the list was read.
func summary(s *sheet.Sheet, order worksheet.Order) string {
	quoted := func(name worksheet.Name) string { return words.Name(name.String(), 40) }
	names := order.Class.Names
	sentences := []string{s.Say(sheet.If(pageCount(order.Kinds) == 1, "sheets.onePage", "sheets.twoPages"), len(names))}
	if names[0] == nil {
		return sentences[0]
	}
	sentences = append(sentences, s.Say(sheet.If(len(names) == 1, "sheets.for", "sheets.fromTo"), quoted(names[0]), quoted(names[len(names)-1])))
	if heading := order.Class.Heading; heading != nil {
		sentences = append(sentences, s.Say("sheets.heading", quoted(slices.Concat(worksheet.Name{order.Class.Title}, heading))))
	}
	if namesake := order.Class.Namesake(); namesake != nil {
		sentences = append(sentences, s.Say("sheets.namesake", quoted(namesake)))
	}
	return sheet.Prose(sentences...)
}
