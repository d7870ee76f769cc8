package report

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/notice"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
)

// describeAlgorithm writes the Algorithm drawer, which has the controls of the settings.
func describeAlgorithm(s *sheet.Sheet) {
	set := s.Doc.Settings
	for _, key := range settings.Keys {
		describeSetting(s, key)
	}
	describeCourse(s)
	describeStart(s)
	describeTie(s)
	s.Value("set-order", sheet.If(s.Doc.Picking, "choose", string(set.Order)))
	describeTransform(s)
	s.Fill("inexact", whyInexact(s))
}

// describeCourse writes the choice of a course, what it takes for granted, and where the settings depart from it.
func describeCourse(s *sheet.Sheet) {
	var options []string
	for _, course := range document.Courses {
		options = append(options, course.Name, s.Words.Plain("course."+course.Name))
	}
	name, departures := s.Doc.Course().Name, s.Doc.Departures()
	s.Choices("set-course", name, options...)
	s.HTML("about-course", s.Say("conventions."+name))
	if s.Show("departures", len(departures) > 0) {
		s.HTML("changed", s.Say("ui.changed", s.NameSettings([]any{notice.SettingNames(departures)})...))
	}
}

// describeTie words the rule for a score of 0 as the course would. With outputs, such a score must have one.
func describeTie(s *sheet.Sheet) {
	set := s.Doc.Settings
	label, negative, positive := "set.zero", "zero.negative", "zero.positive"
	if set.Bias == engine.Threshold {
		label = "set.zeroAtThreshold"
	}
	if set.Update == engine.ByError {
		negative, positive = "zero.output0", "zero.output1"
	}
	s.HTML("zero-label", s.Say(label))
	s.Flag("zero-mistake", "disabled", set.Update.HasOutputs())
	s.Text("zero-negative", s.Words.Plain(negative))
	s.Text("zero-positive", s.Words.Plain(positive))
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

// shortAlgorithmName is what a phone's header has room for.
func shortAlgorithmName(s *sheet.Sheet) string {
	switch set := s.Doc.Settings; {
	case set.Pocket:
		return s.Words.Plain("algorithm.pocket")
	case set.Update == engine.ByError:
		return "0/1"
	case set.Update == engine.Bipolar:
		return "±1"
	}
	return s.Words.Plain("algorithm." + s.Doc.Course().Name)
}

// algorithmName names the course and what is added to it. It also tells of any
// other change, so that a closed drawer cannot change a result unnoticed.
func algorithmName(s *sheet.Sheet) string {
	set, course := s.Doc.Settings, s.Doc.Course()
	name := s.Words.Plain("algorithm." + course.Name)
	if set.Pocket && course.Name == document.PlainCourse {
		name = s.Words.Plain("algorithm.pocket")
	} else if set.Pocket {
		name = s.Words.Plain("algorithm.withPocket", name)
	}
	name = withTransform(s, name)
	if set.FixedBias && set.Bias == engine.Threshold {
		name = s.Words.Plain("algorithm.fixedThreshold", name)
	} else if set.FixedBias {
		name = s.Words.Plain("algorithm.fixedBias", name)
	}
	if s.Doc.Picking {
		name = s.Words.Plain("algorithm.picking", name)
	}
	if len(s.Doc.Departures()) > 0 {
		name = s.Words.Plain("algorithm.changed", name)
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
