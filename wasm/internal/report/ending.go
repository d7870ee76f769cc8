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
	m := r.Player.Now
	switch r.Player.End() {
	case engine.Halted:
		return r.halt()
	case engine.LimitReached:
		return r.limit()
	case engine.PassesOut:
		e := ending{text: prose(r.say("end.passes", r.Doc.Settings.Passes, m.T, m.Mistakes), r.finalPocket())}
		if !r.Player.Answered(engine.Inseparable) && r.Doc.Settings.Passes < engine.MaxLimit {
			e.buttons = r.button("more-passes", "end.onePassMore")
		}
		return e
	case engine.PatienceOut:
		return ending{text: prose(r.say("end.patience", m.T, m.Mistakes, r.Doc.Settings.Patience), r.finalPocket())}
	}
	return ending{}
}

func (r *Reporter) halt() ending {
	m := r.Player.Now
	text := r.say("end.halted", m.T)
	if m.T == 0 {
		text = r.say(pick(r.Doc.ByHand, "end.byHand", "end.atOnce"))
	}
	if m.T > 0 && r.Player.Run.HasPasses() && r.Player.Run.Passes() > r.Player.Run.Pass(m.T) {
		text = prose(text, r.say("end.cleanPass", r.Player.Run.Pass(m.T)+1))
	}
	if r.Player.Answered(engine.Inseparable) {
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
	t, tied := r.Player.Now.T, false
	for _, i := range r.Player.Verdict.Witness {
		if r.Player.Run.IsNoise(t, i) {
			return ending{text: r.say("end.rounded", t, i+1)}
		}
		tied = tied || r.Player.Run.Margin(t, i) == 0
	}
	if tied {
		return ending{text: prose(text, r.say("end.ties")), good: true}
	}
	return ending{text: prose(text, r.say("end.tooClose"))}
}

// limit offers more steps only where they can lead somewhere: to a halt, or to a better pocket.
func (r *Reporter) limit() ending {
	m := r.Player.Now
	e := ending{text: prose(r.say("end.limit", m.T, m.Mistakes), r.finalPocket())}
	hopeless := r.Player.Answered(engine.Inseparable)
	switch {
	case r.Player.Answered(engine.Separable):
		e.text = prose(e.text, r.say("end.wouldHalt"))
	case hopeless && !r.Doc.Settings.Pocket:
		// With a rule that accepts ties, PLA may still halt on points that are not strictly separable.
		e.text = prose(e.text, pick(r.Doc.Settings.Zero == engine.ZeroMistake, r.say("end.neverHalts", r.boundaryName()), ""))
		e.buttons = r.button("pocket", "offer.pocket")
	case hopeless && r.Player.Best != nil && m.Pocket.Mistakes <= r.Player.Best.Mistakes:
		e.text = prose(e.text, r.say("end.pocketBest"))
	default:
		hopeless = false
	}
	if !hopeless && r.Player.Run.Limit() < engine.MaxLimit {
		e.buttons = r.button("raise", "end.raise", r.Player.RaisedLimit())
	}
	return e
}

func (r *Reporter) finalPocket() string {
	if r.Player.Now.PocketW == nil {
		return ""
	}
	return r.say("end.pocket", r.Player.Now.Pocket.Mistakes)
}
