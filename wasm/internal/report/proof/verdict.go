package proof

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// hugeBound is the size above which a bound comes with a reason for its size.
const hugeBound = 10_000

// A Verdict describes why a line does or does not separate the points. The zero value is ready for use.
type Verdict struct {
	margins sheet.Cache[runStep, geometricMargin] // a margin takes a pass over all points
}

type runStep struct {
	run *engine.Run
	t   int
}

type geometricMargin struct {
	size    float64
	nearest int // the index of the point that is nearest to the line, or -1
}

// Describe writes the head of the Proof tab: the bound and its figures, or the points that no line separates.
func (v *Verdict) Describe(s *sheet.Sheet) {
	if !s.Show("verdict", s.Doc.Points.Len() > 0 && s.Player.Verdict != nil) {
		return
	}
	reason := ""
	if s.Player.Proof != nil {
		reason = boundReason(s)
	} else if s.Player.Answered(engine.Inseparable) {
		reason = witness(s)
	}
	s.HTML("verdict-reason", reason)
	v.describeMargin(s)
	if s.Show("figures", s.Player.Proof != nil) {
		s.HTML("figure-R", words.Math("R = {1}", s.Player.Verdict.R))
		s.HTML("figure-rho", words.Math("ρ = {1}", s.Player.Verdict.Rho))
		s.Press("figure-R", s.Display.Pinned == display.OnR)
		s.Press("figure-rho", s.Display.Pinned == display.OnRho)
	}
	slow := boundIsHuge(s) || s.Player.Answered(engine.Undecided) && !s.Player.Verdict.TooLarge
	s.Show("offer-standardize", slow && !s.Doc.Settings.Standardize && s.Player.Problem.Features().FitsDense())
	if lift := s.Player.Lift; s.ShowFor("offer-lift", lift != "", "lift", lift) {
		s.Set("offer-lift", "data-arg", lift)
		s.HTML("offer-lift", s.Say("offer.lift."+lift))
	}
}

// NoSeparator returns the clause that says that nothing separates the points.
func NoSeparator(s *sheet.Sheet) words.HTML {
	return words.HTML(s.Say("verdict.none", s.BoundaryName()))
}

// VerdictSentence says whether the points can be separated.
func VerdictSentence(s *sheet.Sheet) string {
	switch {
	case s.Doc.Points.Len() == 0:
		return s.Say("verdict.empty")
	case s.Player.Answered(engine.Separable) && s.Doc.Settings.FixedBias:
		return s.Say(sheet.If(s.Doc.Settings.Bias == engine.Threshold, "verdict.fixedThreshold", "verdict.fixedBias"))
	case s.Player.Answered(engine.Separable) && s.ShowsHalt() && s.Player.Now.T > 0:
		return s.Say("verdict.halted", s.BoundaryName())
	case s.Player.Answered(engine.Separable):
		return s.Say("verdict.separable", s.BoundaryName())
	case s.Player.Answered(engine.Inseparable):
		return s.Say("verdict.inseparable", NoSeparator(s))
	case s.Player.Answered(engine.Undecided) && s.Player.Verdict.TooLarge:
		return s.Say(sheet.If(s.ShowsHalt(), "verdict.tooLargeHalted", "verdict.tooLarge"))
	case s.Player.Answered(engine.Undecided):
		return s.Say("verdict.undecided")
	}
	return s.Say("verdict.working")
}

func boundIsHuge(s *sheet.Sheet) bool {
	return s.Player.Proof != nil && s.Player.Proof.Bound() > hugeBound
}

// boundReason says how many corrections the proof allows and, if they are very many, why.
func boundReason(s *sheet.Sheet) string {
	bound := s.Player.Proof.Bound()
	allowed := s.Say("verdict.bound", sheet.BoundText(bound), sheet.WholeBound(bound))
	if formOf(s).start {
		allowed = s.Say("verdict.boundFrom", sheet.WholeBound(bound))
	}
	took, whyHuge := "", ""
	if s.ShowsHalt() {
		took = s.Say("verdict.took", s.Player.Now.T)
	}
	switch ratio := s.Player.Verdict.R / s.Player.Verdict.Rho; {
	case !boundIsHuge(s):
	case ratio*ratio <= hugeBound:
		whyHuge = s.Say("verdict.longStart")
	default:
		whyHuge = s.Say(sheet.If(s.Doc.FarFromOrigin(), "verdict.far", "verdict.thin"))
	}
	return sheet.Prose(allowed, took, sheet.When(s.Player.Verdict.TooLarge, s.Say("verdict.notWidest")), whyHuge)
}

// describeMargin sets the geometric margin of the line on screen beside ρ and, on request, says why they differ.
func (v *Verdict) describeMargin(s *sheet.Sheet) {
	const mostUnasked = 50_000 // for more values than this it is worked out only while its explanation is open
	wanted := s.Display.Has(display.Margin) || s.Doc.Points.Len()*s.Doc.Points.Dim() <= mostUnasked
	margin := geometricMargin{size: math.NaN(), nearest: -1}
	if s.Player.Proof != nil && s.Player.Now != nil && wanted && s.CanRecount() {
		step := runStep{s.Player.Run, s.Player.OnScreen().T}
		margin = v.margins.Get(step, step.margin)
	}
	offered := s.Show("figure-margin", s.Player.Proof != nil && !s.Doc.Transformed())
	s.HTML("figure-margin", sheet.If(wanted, s.Say("margin.figure", margin.size), s.Say("margin.ask")))
	if !s.Unfold("figure-margin", "margin", offered && s.Display.Has(display.Margin)) {
		return
	}
	story := s.Say(sheet.If(margin.size < 0, "margin.negative", "margin.is"), margin.size, margin.nearest+1)
	if margin.nearest < 0 {
		story = s.Say("margin.none")
	}
	why := sheet.If(s.Doc.Settings.Standardize, "margin.whyStandardized", "margin.why")
	s.HTML("margin", sheet.Prose(story, s.Say(why)))
}

// margin returns the step's geometric margin, which is 0 if it is only rounding.
func (step runStep) margin() geometricMargin {
	size, nearest := step.run.GeometricMargin(step.t)
	if nearest >= 0 && step.run.Judge(step.t, nearest).Noise {
		size = 0
	}
	return geometricMargin{size, nearest}
}

// witness names the points that cannot be separated and, while they are ringed, says why.
func witness(s *sheet.Sheet) string {
	const mostNamed = 8
	points := s.Player.Verdict.Witness
	numbers := sheet.FirstFew(len(points), mostNamed, func(k int) string { return words.Count(points[k] + 1) })
	named := s.Say("witness.named", numbers)
	return sheet.Prose(named, sheet.When(s.Shows.Witness, s.Say(witnessKey(s, points), len(points))))
}

// witnessKey returns the text that says why some points cannot be separated.
func witnessKey(s *sheet.Sheet, points []int) string {
	positive := 0
	for _, i := range points {
		if s.Doc.Points.Y(i) > 0 {
			positive++
		}
	}
	switch n := len(points); {
	case n == 1:
		return "witness.origin"
	case s.Doc.Settings.X0 == 0:
		return sheet.If(n == 2, "witness.opposite", "witness.surround")
	case n == 2:
		return "witness.coincide"
	case !s.Doc.HasView(document.PlaneView) || s.Doc.Transformed():
		return "witness.hulls"
	case n == 3:
		return "witness.between"
	case positive == 2:
		return "witness.cross"
	}
	return "witness.inside"
}
