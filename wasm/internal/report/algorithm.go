package report

import (
	"plaviz/engine"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
)

// algorithmDrawer is the controls of the settings.
func (r *Reporter) algorithmDrawer() {
	s := r.Doc.Settings
	r.set("set-order", Value, pick(r.Doc.Picking, "choose", string(s.Order)))
	for _, key := range settings.Keys {
		switch {
		case key == settings.Order || key == settings.Start || key == settings.Transform || key == settings.Picks: // these have controls of their own kind
		case settings.IsSwitch(key):
			r.flag("set-"+key, Checked, settings.Word(s, key) == "on")
		case settings.Word(s, key) != "":
			r.set("set-"+key, Value, "") // the placeholder says what 0 means
		default:
			r.set("set-"+key, Value, settings.Text(s, key))
		}
	}
	courses := []string{"", r.Words.Plain("course.none")}
	for _, course := range document.Courses {
		courses = append(courses, course.Name, r.Words.Plain("course."+course.Name))
	}
	r.choices("set-course", r.Doc.Course(), courses...)
	r.transformControls()
	r.flag("set-origin", Checked, s.X0 == 0)
	cyclic := s.Order == engine.Cycle || s.Order == engine.Shuffled
	r.applies(settings.Passes, cyclic)
	r.applies(settings.Average, cyclic)
	r.applies(settings.Patience, s.Order == engine.Random)
	start := settings.Text(s, settings.Start)
	if r.show("start-weights", s.Start.Weights != nil) {
		r.set("set-weights", Value, start)
		start = "typed"
	}
	r.set("set-start", Value, start)
	r.fill("inexact", r.whyInexact())
	r.fill("changed", r.changedConventions())
}

// applies disables a setting that the order has no use for, and shows the reason under it.
func (r *Reporter) applies(key string, on bool) {
	r.flag("set-"+key, "disabled", !on)
	r.show("unused-"+key, !on)
}

// whyInexact says why a run that is meant to be exact is not, or returns "".
func (r *Reporter) whyInexact() string {
	switch {
	case r.Player.Run == nil || r.Player.Run.Exact() || r.Doc.Settings.Arithmetic != engine.Exact:
		return ""
	case r.Doc.Settings.Standardize:
		return r.say("arithmetic.standardized")
	}
	return r.say("arithmetic.digits")
}

// changedConventions counts the unusual settings that are folded away under Conventions.
func (r *Reporter) changedConventions() string {
	s, usual := r.Doc.Settings, settings.Default()
	usual.Order = s.Order
	usual.Pocket = s.Pocket
	usual.Average = s.Average
	usual.Standardize = s.Standardize
	usual.Picks = s.Picks
	usual.Transform = s.Transform
	if s.X0 == 0 {
		usual.X0 = 0
	}
	changed := len(settings.Changed(s, usual))
	return pick(changed > 0, r.say("ui.changed", changed), "")
}
