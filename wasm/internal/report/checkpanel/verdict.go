package checkpanel

import (
	"math"
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor/diagnosis"
	"plaviz/engine/tutor/printout"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

// A verdict is the box at the top of the panel.
type verdict struct {
	kind   string // its colour: "good", "warning", or "" for neither
	text   string
	button string // the name of the button that adopts the program's ways, or ""
}

func verdictOf(s *sheet.Sheet, r *diagnosis.Result) verdict {
	var v verdict
	others := listOthers(s, r)
	switch {
	case !r.Reading.Fits():
		v = verdict{kind: "warning", text: sheet.Each("p", misfit(s, r.Reading.Width()))}
	case r.Verdict == diagnosis.Slipped:
		lead := s.Say(sheet.If(others != "", "check.slip.perhaps", "check.slip"), words.HTML(s.Say("check.slip."+string(r.Slip))))
		besides := sheet.When(r.OwnOrder, s.Say("check.ownOrderToo")) + contrast(s, r.Explanation)
		v = verdict{kind: "warning", text: sheet.Each("p", lead) + mend(s, r.Slip)}
		v.text += sheet.Each("p", sheet.When(besides != "", sheet.Prose(s.Say("check.besides"), besides)))
	case r.Verdict == diagnosis.Unexplained:
		v = unexplained(s, r)
	default:
		v = right(s, r)
	}
	v.text += others
	return v
}

// misfit says what another number of weights suggests.
func misfit(s *sheet.Sheet, width int) string {
	ours := s.Doc.Width()
	var hint string
	switch width {
	case ours + 1:
		hint = s.Say("check.oneMore")
	case ours - 1:
		hint = s.Say("check.oneFewer")
	}
	return sheet.Prose(s.Say("check.misfit", width, ours), hint, s.Say("check.samePoints"))
}

// right words the verdict on a text that a right program prints. It claims no more than the text shows.
func right(s *sheet.Sheet, r *diagnosis.Result) verdict {
	v := verdict{kind: "good"}
	hasSlip := func(e diagnosis.Explanation) bool { return e.Slip != "" }
	lead := "check." + string(r.Verdict)
	switch {
	case slices.ContainsFunc(r.Others, hasSlip):
		v.kind = ""
		lead = "check.undecided"
	case r.Cadence == diagnosis.OnlyLast:
		lead += ".last"
	case r.Mistakes > 0:
		lead += ".soFar"
	}
	ways := contrast(s, r.Explanation)
	switch r.Verdict {
	case diagnosis.Valid:
		v.button = s.Say("check.replay")
		ways = sheet.Prose(s.Say(sheet.If(r.Cyclic, "check.cyclic", "check.eachMistake")), ways)
		if count := len(r.Adopted.Picks); count < r.Steps {
			ways = sheet.Prose(ways, s.Say("check.replaysFirst", count))
		}
	case diagnosis.Convention:
		v.button = s.Say(sheet.If(slices.Equal(r.Set, []string{settings.Order}), "check.useOrder", "check.useSettings"))
		ways = sheet.If(ways == "", s.Say("check.goesOn"), ways)
	}
	v.text = sheet.Each("p", sheet.Prose(s.Say(lead), ways, sheet.When(r.HasOwnStart(), s.Say("check.ownStart")), extent(s, r)))
	return v
}

// extent says how far a right text goes, and how it ends.
func extent(s *sheet.Sheet, r *diagnosis.Result) string {
	if r.Mistakes == 0 {
		return s.Say("check.halts", r.Steps)
	}
	if r.GoesRound {
		return s.Say("check.goesRound", r.Mistakes)
	}
	stops := s.Say("check.stops", r.Reading.Line(r.Reading.Len()-1), r.Steps, r.Mistakes)
	switch {
	case s.Player.Answered(engine.Inseparable) && r.Settings.X0 == s.Doc.Settings.X0:
		return sheet.Prose(stops, s.Say("check.neverHalts"))
	case r.Settings.X0 == 0 || r.Settings.FixedBias:
		return sheet.Prose(stops, s.Say("check.mayNotHalt"))
	case !s.Player.Answered(engine.Separable):
		return stops
	}
	return sheet.Prose(stops, s.Say("check.tooEarly"))
}

// unexplained says what is known of a text that no program on the list prints, and what to try next.
func unexplained(s *sheet.Sheet, r *diagnosis.Result) verdict {
	v := verdict{kind: "warning"}
	last := r.Reading.Weights(r.Reading.Len() - 1)
	hasNoBias := r.Reading.Bias == printout.NoBias
	var facts, advice string
	switch {
	case slices.ContainsFunc(last, func(w float64) bool { return math.IsNaN(w) || math.IsInf(w, 0) }):
		facts = s.Say("check.overflow")
	case r.Unmoved:
		facts = sheet.Prose(s.Say("check.unmoved"), sheet.When(!s.Player.Answered(engine.Separable), s.Say("check.mayReturn")))
	case r.Mistakes == s.Doc.Points.Len() && engine.Norm(last) > 0:
		facts = s.Say("check.swapped")
	case r.Cadence == diagnosis.OnlyLast && r.Mistakes == 0:
		v.kind = "good"
		facts = s.Say("check.separates")
		advice = s.Say("check.printMore")
	case r.Stray.IsFirst && r.Stray.Point < 0 && r.Mistakes == 0:
		// As after shuffled passes: nothing speaks against the program, and its steps cannot be seen.
		v.kind = ""
		facts = sheet.Prose(s.Say("check.separatesUnseen"), stray(s, r.Stray))
		advice = s.Say("check.printEach")
	case r.Cadence == diagnosis.OnlyLast:
		facts = s.Say("check.separatesNot", r.Mistakes)
		advice = sheet.Prose(sheet.When(s.Player.Answered(engine.Inseparable), s.Say("check.neverHalts")), s.Say("check.printMore"))
	default:
		facts = sheet.Prose(s.Say("check.unexplained"), stray(s, r.Stray), sheet.When(r.Mistakes == 0, s.Say("check.separatesStill")))
		advice = sheet.When(r.Stray.Point < 0, s.Say("check.printEach"))
	}
	v.text = sheet.Each("p",
		sheet.Prose(facts, sheet.When(hasNoBias, s.Say("check.noBias"))),
		sheet.Prose(sheet.When(v.kind == "warning", s.Say("check.samePoints")), sheet.When(len(r.Others) == 0, advice)))
	return v
}

// stray says what the first row does that no right program prints.
func stray(s *sheet.Sheet, at diagnosis.Stray) string {
	switch {
	case at.Rate != 0:
		return s.Say("check.strayRate", at.Line, at.Point+1, words.Short(at.Rate))
	case at.Point >= 0:
		return s.Say("check.strayPoint", at.Line, at.Point+1)
	case at.IsFirst:
		return s.Say("check.strayFirst", at.Line)
	}
	return s.Say("check.stray", at.Line)
}

// listOthers lists the other programs that print the same text, and says what to print to tell them apart.
func listOthers(s *sheet.Sheet, r *diagnosis.Result) string {
	var items []string
	apart := 0
	// A program that has halted has no more to print, but that it halted tells it from those that go on.
	onlyItHalts := r.Verdict != diagnosis.Unexplained && r.Slip == "" && r.Mistakes == 0 && r.Cadence != diagnosis.OnlyLast
	for _, other := range r.Others {
		ways := portrait(s, other)
		item := s.Say(sheet.If(other.Slip == "", "check.otherRight", "check.otherSlip"), ways)
		if ways != "" && ways != portrait(s, r.Explanation) && !slices.Contains(items, item) {
			items = append(items, item)
			apart = max(apart, other.Apart)
			onlyItHalts = onlyItHalts && other.Apart > r.Steps
		}
	}
	if items == nil {
		return ""
	}
	advice := s.Say(sheet.If(apart > 1, "check.apartAt", "check.apart"), apart)
	if onlyItHalts {
		advice = s.Say("check.apartAtEnd")
	}
	return sheet.Each("p", s.Say("check.others")) + sheet.Each("ul", sheet.Each("li", items...)) + sheet.Each("p", advice)
}
