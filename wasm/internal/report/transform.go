package report

import (
	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

// transformControls is the choice of a transform in the Algorithm drawer, and the field for formulas.
func (r *Reporter) transformControls() {
	dim := r.Doc.Points.Dim()
	options := []string{"", r.Words.Plain("lift.none")}
	for _, lift := range document.Lifts {
		formulas := lift.Formulas(dim)
		_, err := engine.ParseTransform(formulas, dim)
		if formulas != nil && err == nil {
			options = append(options, lift.Name, r.Words.Plain("lift."+lift.Name))
		}
	}
	options = append(options, document.OwnLift, r.Words.Plain("lift.own"))
	chosen := r.Doc.LiftName()
	own := r.Display.Has(display.OwnFormulas) || r.Doc.Transformed() && chosen == ""
	r.choices("set-transform", pick(own, document.OwnLift, chosen), options...)
	r.set("about-transform", HTML, r.transformStory())
	if r.show("formulas", own) {
		text := settings.Text(r.Doc.Settings, settings.Transform)
		if r.Display.FormulasDraft != nil {
			text = r.Display.FormulasDraft.Text
		}
		r.set("set-formulas", Value, text)
		r.flag("set-formulas", "aria-invalid", r.Display.FormulasDraft != nil)
		r.show("formulas-error", r.Display.FormulasDraft != nil)
		if r.Display.FormulasDraft != nil {
			r.set("formulas-error", Text, r.Words.Error(r.Display.FormulasDraft.Err))
		}
	}
}

// transformStory lists the first features that the learner sees or, without a transform, says what one is for.
func (r *Reporter) transformStory() string {
	const mostListed = 9
	transform, count := r.Doc.Transform(), len(r.Doc.Settings.Transform)
	if transform == nil {
		return r.say("about.transform")
	}
	var names []string
	for j := range min(count, mostListed) {
		names = append(names, transform.Name(j))
	}
	return r.say("about.transformed", joined(", ", append(names, pick(count > mostListed, "…", ""))...))
}

// withTransform adds the transform to the algorithm's name.
func (r *Reporter) withTransform(name string) string {
	count := len(r.Doc.Settings.Transform)
	switch {
	case count == 0:
		return name
	case count == r.Doc.Points.Dim()+1 && r.Doc.Transform().OnlyAdds():
		return r.Words.Plain("algorithm.with", name, shortFormula(r.Doc.Transform().Name(count-1)))
	}
	return r.Words.Plain("algorithm.withFeatures", name, count)
}

// offerLift offers the simplest transform that separates the points.
func (r *Reporter) offerLift() {
	if r.show("offer-lift", r.Player.Lift != "" && r.Allows("lift", r.Player.Lift)) {
		r.set("offer-lift", "data-arg", r.Player.Lift)
		r.set("offer-lift", HTML, r.say("offer.lift."+r.Player.Lift))
	}
}

// isFormula reports whether weight j, counted from 1, belongs to something else than the data's feature j.
func (r *Reporter) isFormula(j int) bool {
	return r.Doc.Transformed() && (j > r.Doc.Points.Dim() || !r.Player.Problem.Space().Transform.OnlyAdds())
}

// formulaName returns the heading of weight j, counted from 1, under a transform.
func (r *Reporter) formulaName(j int) string {
	name := words.Escape(r.Player.Problem.Space().Transform.Name(j - 1))
	return `<span class="name math" title="` + name + `">` + name + "</span>"
}

// formulaFactor returns that formula as it stands after its weight.
func (r *Reporter) formulaFactor(j int) string {
	return `<span class="math">` + words.Escape(shortFormula(r.Player.Problem.Space().Transform.Factor(j-1))) + "</span>"
}

func shortFormula(text string) string { return words.Name(text, 24) }
