package report

import (
	"math"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// hugeBound is where a bound needs its reason.
const hugeBound = 10_000

// wholeBound is the most corrections that a bound allows, forgiving its rounding.
func wholeBound(bound float64) float64 { return math.Floor(bound * (1 + 1e-12)) }

// boundText writes a bound with enough digits that rounding it down gives [wholeBound], or a huge one to three digits.
func boundText(bound float64) string {
	whole := wholeBound(bound)
	if math.IsInf(bound, 1) {
		return words.Number(bound)
	}
	if bound >= 1e6 { // ρ is not known to that many digits
		return strings.Replace(words.Scientific(bound, 3), "e0", "e", 1)
	}
	if bound-whole < 1e-9*whole {
		return words.Number(whole)
	}
	decimals := 1
	for math.Round(bound*math.Pow10(decimals)) >= (whole+1)*math.Pow10(decimals) {
		decimals++
	}
	return words.Fixed(bound, decimals)
}

// verdict says in one sentence whether a line separates the points and, on request, why.
func (r *Reporter) verdict() {
	if !r.show("verdict", r.Lesson.Stop == 0 && r.Display.Tab != display.LabTab && !r.tableOnly()) { // the lab may use other points
		return
	}
	kind, reason := "", ""
	switch {
	case r.Doc.Points.Len() == 0 || r.Player.Verdict == nil:
	case r.Player.Proof != nil:
		kind, reason = "good", r.boundReason()
	case r.Player.Answered(engine.Inseparable):
		kind, reason = "warning", r.witness()
	case r.Player.Answered(engine.Undecided):
		kind = "warning"
	}
	r.set("verdict", "data-kind", kind)
	r.set("verdict-text", HTML, r.verdictSentence())
	r.show("why", reason != "" && r.Display.Tab != display.ProofTab)
	r.unfold("why", "verdict-why", reason != "" && r.Display.Explaining())
	r.set("verdict-reason", HTML, reason)
	r.margin()
	if r.show("figures", r.Player.Proof != nil) {
		r.set("figure-R", HTML, words.Math("R = {1}", r.Player.Verdict.R))
		r.set("figure-rho", HTML, words.Math("ρ = {1}", r.Player.Verdict.Rho))
		r.pressed("figure-R", r.Display.Pinned == display.OnR)
		r.pressed("figure-rho", r.Display.Pinned == display.OnRho)
		r.show("see-proof", r.Display.Tab != display.ProofTab)
	}
	slow := r.boundIsHuge() && r.Display.Explaining() || r.Player.Answered(engine.Undecided) && !r.Player.Verdict.TooLarge
	r.show("offer-standardize", slow && !r.Doc.Settings.Standardize && r.Player.Problem.Features().FitsDense())
	r.offerLift()
	// At the limit the card offers it.
	r.show("offer-pocket", r.Player.Answered(engine.Inseparable) && !r.Doc.Settings.Pocket && r.Player.End() != engine.LimitReached)
}

func (r *Reporter) verdictSentence() string {
	switch {
	case r.Doc.Points.Len() == 0:
		return r.say("verdict.empty")
	case r.Player.Answered(engine.Separable) && r.Player.End() == engine.Halted && r.Player.Now.T > 0 && r.Player.Beat() == player.AtRest:
		return r.say("verdict.halted", r.boundaryName())
	case r.Player.Answered(engine.Separable):
		return r.say("verdict.separable", r.boundaryName())
	case r.Player.Answered(engine.Inseparable):
		return r.say("verdict.inseparable", r.boundaryName())
	case r.Player.Answered(engine.Undecided) && r.Player.Verdict.TooLarge:
		return r.say(pick(r.Player.End() == engine.Halted && r.Player.Beat() == player.AtRest, "verdict.tooLargeHalted", "verdict.tooLarge"))
	case r.Player.Answered(engine.Undecided):
		return r.say("verdict.undecided")
	}
	return r.say("verdict.working")
}

// boundaryName is the usual word for w·x = 0 with this many features.
func (r *Reporter) boundaryName() string {
	if r.Doc.Transformed() {
		return r.Words.Plain("boundary.lifted")
	}
	switch r.Doc.Points.Dim() {
	case 1:
		return r.Words.Plain("boundary.threshold")
	case 2:
		return r.Words.Plain("boundary.line")
	case 3:
		return r.Words.Plain("boundary.plane")
	}
	return r.Words.Plain("boundary.hyperplane")
}

func (r *Reporter) boundIsHuge() bool {
	return r.Player.Proof != nil && r.Player.Proof.Bound() > hugeBound
}

// boundReason says how many corrections the proof allows and, if they are very many, why.
func (r *Reporter) boundReason() string {
	bound := r.Player.Proof.Bound()
	sentences := []string{r.say("verdict.bound", boundText(bound), wholeBound(bound))}
	if r.Player.Proof.Square0 != 0 {
		sentences[0] = r.say("verdict.boundFrom", wholeBound(bound))
	}
	if r.Player.End() == engine.Halted && r.Player.Beat() == player.AtRest {
		sentences = append(sentences, r.say("verdict.took", r.Player.Now.T))
	}
	if r.Player.Verdict.TooLarge {
		sentences = append(sentences, r.say("verdict.notWidest"))
	}
	ratio := r.Player.Verdict.R / r.Player.Verdict.Rho
	switch {
	case !r.boundIsHuge():
	case ratio*ratio <= hugeBound:
		sentences = append(sentences, r.say("verdict.longStart"))
	case r.farness.of(r.State):
		sentences = append(sentences, r.say("verdict.far"))
	default:
		sentences = append(sentences, r.say("verdict.thin"))
	}
	return prose(sentences...)
}

// farCache keeps whether a problem's points are far from the origin, which takes a look at many of them.
type farCache struct {
	problem *engine.Problem
	far     bool
}

func (c *farCache) of(s app.State) bool {
	if c.problem != s.Player.Problem {
		*c = farCache{problem: s.Player.Problem, far: s.Doc.FarFromOrigin()}
	}
	return c.far
}

// marginCache keeps the geometric margin of one step, which takes a look at every point.
type marginCache struct {
	run        *engine.Run
	t, nearest int
	margin     float64
}

func (c *marginCache) of(run *engine.Run, t int) (margin float64, nearest int) {
	if c.run != run || c.t != t {
		*c = marginCache{run: run, t: t}
		c.margin, c.nearest = run.GeometricMargin(t)
	}
	return c.margin, c.nearest
}

// margin sets the geometric margin of the line on screen beside ρ and, on request, says why they differ.
func (r *Reporter) margin() {
	margin, nearest := math.NaN(), -1
	const mostUnasked = 50_000 // values; for more it is worked out only while its explanation is open
	wanted := r.Display.Has(display.Margin) || r.Doc.Points.Len()*r.Doc.Points.Dim() <= mostUnasked
	if r.Player.Proof != nil && r.Player.Now != nil && r.Display.Explaining() && wanted && r.affordable() {
		margin, nearest = r.margins.of(r.Player.Run, r.Player.OnScreen().T)
	}
	if nearest >= 0 && r.Player.Run.IsNoise(r.Player.OnScreen().T, nearest) {
		margin = 0
	}
	r.show("figure-margin", r.Player.Proof != nil && !r.Doc.Transformed())
	r.set("figure-margin", HTML, pick(wanted, r.say("margin.figure", margin), r.say("margin.ask")))
	if !r.unfold("figure-margin", "margin", r.Display.Has(display.Margin) && r.Player.Proof != nil && !r.Doc.Transformed()) {
		return
	}
	story := r.say(pick(margin < 0, "margin.negative", "margin.is"), margin, nearest+1)
	if nearest < 0 {
		story = r.say("margin.none")
	}
	why := pick(r.Doc.Settings.Standardize, "margin.whyStandardized", "margin.why")
	r.set("margin", HTML, prose(story, r.say(why)))
}

// witness names the points that cannot be separated and, while they are ringed, says why.
func (r *Reporter) witness() string {
	const mostNamed = 8
	witness := r.Player.Verdict.Witness
	var numbers []string
	positive := 0
	for k, i := range witness {
		if k < mostNamed {
			numbers = append(numbers, words.Count(i+1))
		}
		if r.Doc.Points.Y(i) > 0 {
			positive++
		}
	}
	n := len(witness)
	numbers = append(numbers, pick(n > mostNamed, "…", ""))
	named := r.say("witness.named", n, joined(", ", numbers...))
	if !r.Shows.Witness {
		return named
	}
	return prose(named, r.say(r.witnessKey(n, positive), n))
}

func (r *Reporter) witnessKey(n, positive int) string {
	switch {
	case n == 1:
		return "witness.origin"
	case r.Doc.Settings.X0 == 0:
		return pick(n == 2, "witness.opposite", "witness.surround")
	case n == 2:
		return "witness.coincide"
	case !r.Doc.HasView(document.PlaneView) || r.Doc.Transformed():
		return "witness.hulls"
	case n == 3:
		return "witness.between"
	case positive == 2:
		return "witness.cross"
	}
	return "witness.inside"
}
