package card

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// An Ending says how a run ended.
type Ending struct {
	Text    string // HTML
	Good    bool   // whether the run succeeded
	buttons string // apart from Text, because what a screen reader announces must not have them
}

// Kind returns the style of the ending's box.
func (e Ending) Kind() string { return sheet.If(e.Good, "good", "warning") }

// EndingOf says how the run ended, if the step on screen is its last.
func EndingOf(s *sheet.Sheet) Ending {
	now := s.Player.Now
	switch s.Player.End() {
	case engine.Halted:
		return halt(s)
	case engine.LimitReached:
		return limit(s)
	case engine.PassesOut:
		e := Ending{Text: sheet.Prose(s.Say("end.passes", s.Doc.Settings.Passes, now.T, now.Mistakes), finalPocket(s))}
		if !s.Player.Answered(engine.Inseparable) && s.Doc.Settings.Passes < engine.MaxLimit {
			e.buttons = s.Button("more-passes", "end.onePassMore")
		}
		return e
	case engine.PatienceOut:
		return Ending{Text: sheet.Prose(s.Say("end.patience", now.T, now.Mistakes, s.Doc.Settings.Patience), finalPocket(s))}
	}
	return Ending{}
}

func halt(s *sheet.Sheet) Ending {
	now := s.Player.Now
	text := s.Say("end.halted", now.T)
	if now.T == 0 {
		text = s.Say(sheet.If(s.Doc.ByHand, "end.byHand", "end.atOnce"))
	}
	if now.T > 0 && s.Player.Run.HasPasses() && s.Player.Run.Passes() > s.Player.Run.Pass(now.T) {
		text = sheet.Prose(text, s.Say("end.cleanPass", s.Player.Run.Pass(now.T)+1))
	}
	if s.Player.Answered(engine.Inseparable) {
		return haltWithoutSeparator(s, text)
	}
	if now.T > 0 && s.Shows.Target && !math.IsNaN(now.Theta) {
		angle := s.Say("end.angle", words.Degrees(now.Theta), s.BoundaryName())
		text = sheet.Prose(text, sheet.If(now.Theta > 1e-9, angle, s.Say("end.parallel")))
	}
	return Ending{Text: text, Good: true}
}

// haltWithoutSeparator explains a halt on points that no line separates: some of the witnesses
// lie on the line, and either the rule for ties or rounding has let them pass.
func haltWithoutSeparator(s *sheet.Sheet, text string) Ending {
	t, tied := s.Player.Now.T, false
	for _, i := range s.Player.Verdict.Witness {
		judged := s.Player.Run.Judge(t, i)
		if judged.Noise {
			return Ending{Text: s.Say("end.rounded", t, i+1)}
		}
		tied = tied || judged.Score == 0
	}
	if tied {
		return Ending{Text: sheet.Prose(text, s.Say("end.ties")), Good: true}
	}
	return Ending{Text: sheet.Prose(text, s.Say("end.tooClose"))}
}

// limit offers more steps only where they can lead somewhere: to a halt, or to a better pocket.
func limit(s *sheet.Sheet) Ending {
	now := s.Player.Now
	e := Ending{Text: sheet.Prose(s.Say("end.limit", now.T, now.Mistakes), finalPocket(s))}
	hopeless := s.Player.Answered(engine.Inseparable)
	switch {
	case s.Player.Answered(engine.Separable):
		e.Text = sheet.Prose(e.Text, s.Say("end.wouldHalt"))
	case hopeless && !s.Doc.Settings.Pocket:
		// With a rule that accepts ties, PLA may still halt on points that are not strictly separable.
		if s.Doc.Settings.Zero == engine.ZeroMistake {
			e.Text = sheet.Prose(e.Text, s.Say("end.neverHalts", s.BoundaryName()))
		}
		e.buttons = s.Button("pocket", "offer.pocket")
	case hopeless && s.Player.Best != nil && now.Pocket.Mistakes <= s.Player.Best.Mistakes:
		e.Text = sheet.Prose(e.Text, s.Say("end.pocketBest"))
	default:
		hopeless = false
	}
	if !hopeless && s.Player.Run.Limit() < engine.MaxLimit {
		e.buttons = s.Button("raise", "end.raise", s.Player.RaisedLimit())
	}
	return e
}

func finalPocket(s *sheet.Sheet) string {
	if s.Player.Now.PocketW == nil {
		return ""
	}
	return s.Say("end.pocket", s.Player.Now.Pocket.Mistakes)
}
