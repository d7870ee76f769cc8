package report

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
)

// describeAlgorithm writes the Algorithm drawer, which has the controls of the settings.
func describeAlgorithm(s *sheet.Sheet) {
	set := s.Doc.Settings
	for _, key := range settings.Keys {
		describeSetting(s, key)
	}
	courses := []string{"", s.Words.Plain("course.none")}
	for _, course := range document.Courses {
		courses = append(courses, course.Name, s.Words.Plain("course."+course.Name))
	}
	s.Choices("set-course", s.Doc.Course(), courses...)
	s.Value("set-order", sheet.If(s.Doc.Picking, "choose", string(set.Order)))
	describeTransform(s)
	s.Flag("set-origin", sheet.Checked, set.X0 == 0)
	start := settings.Text(set, settings.Start)
	if s.Show("start-weights", set.Start.Weights != nil) {
		s.Value("set-weights", start)
		start = "typed"
	}
	s.Value("set-start", start)
	s.Fill("inexact", whyInexact(s))
	changed := settings.UnusualConventions(set)
	s.Fill("changed", sheet.When(changed > 0, s.Say("ui.changed", changed)))
}

// describeSetting writes the control "set-KEY". If the order has no use for it, "unused-KEY" shows the reason.
func describeSetting(s *sheet.Sheet, key string) {
	id, word := "set-"+key, settings.Word(s.Doc.Settings, key)
	switch {
	case settings.HasOwnControl(key):
	case settings.IsSwitch(key):
		s.Flag(id, sheet.Checked, word == "on")
	case word != "":
		s.Value(id, "") // the placeholder says what 0 means
	default:
		s.Value(id, settings.Text(s.Doc.Settings, key))
	}
	if orders := settings.OnlyFor(key); orders != nil {
		unused := !slices.Contains(orders, s.Doc.Settings.Order)
		s.Flag(id, "disabled", unused)
		s.Show("unused-"+key, unused)
	}
}

// algorithmName counts the unusual settings too, so that a closed drawer cannot change a result unnoticed.
func algorithmName(s *sheet.Sheet) string {
	name := withTransform(s, s.Words.Plain(sheet.If(s.Doc.Settings.Pocket, "algorithm.pocket", "algorithm.pla")))
	if s.Doc.Picking {
		name = s.Words.Plain("algorithm.picking", name)
	}
	if changed := settings.Unusual(s.Doc.Settings); changed > 0 {
		return s.Words.Plain("algorithm.changed", name, changed)
	}
	return name
}

// whyInexact says why a run that is meant to be exact is not, or returns "".
func whyInexact(s *sheet.Sheet) string {
	switch {
	case s.Player.Run == nil || s.Player.Run.Exact() || s.Doc.Settings.Arithmetic != engine.Exact:
		return ""
	case s.Doc.Settings.Standardize:
		return s.Say("arithmetic.standardized")
	}
	return s.Say("arithmetic.digits")
}

// describeTransform writes the choice of a transform in the Algorithm drawer, and the field for formulas.
func describeTransform(s *sheet.Sheet) {
	dim := s.Doc.Points.Dim()
	options := []string{"", s.Words.Plain("lift.none")}
	for _, lift := range document.Lifts {
		formulas := lift.Formulas(dim)
		_, err := engine.ParseTransform(formulas, dim)
		if formulas != nil && err == nil {
			options = append(options, lift.Name, s.Words.Plain("lift."+lift.Name))
		}
	}
	options = append(options, document.OwnLift, s.Words.Plain("lift.own"))
	chosen := s.Doc.LiftName()
	own := s.Display.Has(display.OwnFormulas) || s.Doc.Transformed() && chosen == ""
	s.Choices("set-transform", sheet.If(own, document.OwnLift, chosen), options...)
	s.HTML("about-transform", transformStory(s))
	if s.Show("formulas", own) {
		text, draft := settings.Text(s.Doc.Settings, settings.Transform), s.Display.FormulasDraft
		if s.Show("formulas-error", draft != nil) {
			text = draft.Text
			s.Text("formulas-error", s.Words.Error(draft.Err))
		}
		s.Value("set-formulas", text)
		s.Flag("set-formulas", "aria-invalid", draft != nil)
	}
}

// transformStory lists the first features that the learner sees or, without a transform, says what one is for.
func transformStory(s *sheet.Sheet) string {
	const mostListed = 9
	transform, count := s.Doc.Transform(), len(s.Doc.Settings.Transform)
	if transform == nil {
		return s.Say("about.transform")
	}
	return s.Say("about.transformed", sheet.FirstFew(count, mostListed, transform.Name))
}

// withTransform adds the transform to the algorithm's name.
func withTransform(s *sheet.Sheet, name string) string {
	count := len(s.Doc.Settings.Transform)
	switch {
	case count == 0:
		return name
	case count == s.Doc.Points.Dim()+1 && s.Doc.Transform().OnlyAdds():
		return s.Words.Plain("algorithm.with", name, sheet.ShortName(s.Doc.Transform().Name(count-1)))
	}
	return s.Words.Plain("algorithm.withFeatures", name, count)
}
