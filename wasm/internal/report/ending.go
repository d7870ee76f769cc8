package report

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/words"
)

// An ending says how a run ended. Its buttons stand apart, as a screen reader's copy must not have them.
type ending struct {
	text, buttons string
	good          bool
}

func (r *Reporter) ending() ending {
	m := r.Now
	switch r.End() {
	case engine.Halted:
		return r.halt()
	case engine.LimitReached:
		return r.limit()
	case engine.PassesOut:
		e := ending{text: prose(r.say("end.passes", r.Settings.Passes, m.T, m.Mistakes), r.finalPocket())}
		if !r.Answered(engine.Inseparable) && r.Settings.Passes < engine.MaxLimit {
			e.buttons = r.button("more-passes", "end.onePassMore")
		}
		return e
	case engine.PatienceOut:
		return ending{text: prose(r.say("end.patience", m.T, m.Mistakes, r.Settings.Patience), r.finalPocket())}
	}
	return ending{}
}

func (r *Reporter) halt() ending {
	m := r.Now
	text := r.say("end.halted", m.T)
	if m.T == 0 {
		text = r.say(pick(r.ByHand, "end.byHand", "end.atOnce"))
	}
	if m.T > 0 && r.Run.HasPasses() && r.Run.Passes() > r.Run.Pass(m.T) {
		text = prose(text, r.say("end.cleanPass", r.Run.Pass(m.T)+1))
	}
	if r.Answered(engine.Inseparable) {
		return r.haltWithoutSeparator(text)
	}
	switch {
	case math.IsNaN(m.Theta) || !r.Shows.Target || m.T == 0:
	case m.Theta > 1e-9:
		text = prose(text, r.say("end.angle", words.Degrees(m.Theta), r.boundaryName()))
	default:
		text = prose(text, r.say("end.parallel"))
	}
	return ending{text: text, good: true}
}

// haltWithoutSeparator explains a halt on points that no line separates: some of the witnesses
// lie on the line, and either the rule for ties or rounding has let them pass.
func (r *Reporter) haltWithoutSeparator(text string) ending {
	t, tied := r.Now.T, false
	for _, i := range r.Verdict.Witness {
		if r.Run.IsNoise(t, i) {
			return ending{text: r.say("end.rounded", t, i+1)}
		}
		tied = tied || r.Run.Margin(t, i) == 0
	}
	if tied {
		return ending{text: prose(text, r.say("end.ties")), good: true}
	}
	return ending{text: prose(text, r.say("end.tooClose"))}
}

// limit offers more steps only where they can lead somewhere: to a halt, or to a better pocket.
func (r *Reporter) limit() ending {
	m := r.Now
	e := ending{text: prose(r.say("end.limit", m.T, m.Mistakes), r.finalPocket())}
	hopeless := r.Answered(engine.Inseparable)
	switch {
	case r.Answered(engine.Separable):
		e.text = prose(e.text, r.say("end.wouldHalt"))
	case hopeless && !r.Settings.Pocket:
		// With a rule that accepts ties, PLA may still halt on points that are not strictly separable.
		e.text = prose(e.text, pick(r.Settings.Zero == engine.ZeroMistake, r.say("end.neverHalts", r.boundaryName()), ""))
		e.buttons = r.button("pocket", "offer.pocket")
	case hopeless && r.Best != nil && m.Pocket.Mistakes <= r.Best.Mistakes:
		e.text = prose(e.text, r.say("end.pocketBest"))
	default:
		hopeless = false
	}
	if !hopeless && r.Run.Limit() < engine.MaxLimit {
		e.buttons = r.button("raise", "end.raise", r.RaisedLimit())
	}
	return e
}

func (r *Reporter) finalPocket() string {
	if r.Now.PocketW == nil {
		return ""
	}
	return r.say("end.pocket", r.Now.Pocket.Mistakes)
}
