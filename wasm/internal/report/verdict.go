package report

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/words"
)

// hugeBound is where a bound needs its reason.
const hugeBound = 10_000

// wholeBound is the most corrections that a bound allows, forgiving its rounding.
func wholeBound(bound float64) float64 { return math.Floor(bound * (1 + 1e-12)) }

// verdict says whether a line separates the points, and why.
func (r *Reporter) verdict() {
	v, shape := r.Verdict, pick(r.Points.Dim() == 2, "", "Plane")
	var text, kind, reason string
	switch {
	case r.Points.Len() == 0:
		text = r.say("verdict.empty")
	case v == nil:
		text = r.say("verdict.working")
	case v.Answer == engine.Undecided:
		text, kind = r.say("verdict.undecided"), "warning"
	case v.Answer == engine.Inseparable:
		text, kind = prose(r.say("verdict.inseparable"+pick(r.Settings.X0 == 0, "Origin", shape)), r.witness()), "warning"
	case r.Proof != nil:
		bound := wholeBound(r.Proof.Bound())
		text, kind = prose(r.say("verdict.separable"+shape), r.say(pick(r.Proof.Square0 == 0, "verdict.bound", "verdict.boundFrom"), bound)), "good"
		if r.End() == engine.Halted {
			text = prose(text, r.say("verdict.took", r.Now.T))
		}
		if v.R*v.R > hugeBound*v.Rho*v.Rho {
			reason = r.say(pick(r.FarFromOrigin(), "verdict.far", "verdict.thin"))
		}
	}
	r.show("verdict", r.Tab != app.LabTab) // the lab needs the room, and may use other points
	r.set("verdict", "data-kind", kind)
	r.set("verdict-text", HTML, prose(text, reason))
	if r.show("figures", r.WF() != nil) {
		r.set("figure-R", HTML, words.Math("R = {1}", v.R))
		r.set("figure-rho", HTML, words.Math("ρ = {1}", v.Rho))
		r.pressed("figure-R", r.Pinned == app.OnR)
		r.pressed("figure-rho", r.Pinned == app.OnRho)
	}
	r.show("offer-standardize", (reason != "" || v != nil && v.Answer == engine.Undecided) && !r.Settings.Standardize)
	r.show("offer-pocket", r.Answered(engine.Inseparable) && !r.Settings.Pocket)
}

// witness explains in one sentence why the ringed points cannot be separated.
func (r *Reporter) witness() string {
	witness := r.Verdict.Witness
	positive := 0
	for _, i := range witness {
		positive += (r.Points.Y(i) + 1) / 2
	}
	n := len(witness)
	switch {
	case n == 1:
		return r.say("witness.origin")
	case r.Settings.X0 == 0:
		return r.say(pick(n == 2, "witness.opposite", "witness.surround"), n)
	case n == 2:
		return r.say("witness.coincide")
	case !r.HasView(app.PlaneView):
		return r.say("witness.hulls", n)
	case n == 3:
		return r.say("witness.between")
	case positive == 2:
		return r.say("witness.cross")
	}
	return r.say("witness.inside")
}
