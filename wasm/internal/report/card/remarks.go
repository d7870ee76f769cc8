package card

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// The sentences that a [Message] has only at some steps. Each is "" where it does not apply.

// hasCorrected reports whether a correction is on screen, and has been played to its end.
func hasCorrected(s *sheet.Sheet) bool { return s.Player.Now.T > 0 && s.Player.Beat() == player.AtRest }

// effectRemark points out what students do not expect of a correction.
func effectRemark(s *sheet.Sheet) string {
	switch now := s.Player.Now; {
	case !hasCorrected(s):
		return ""
	case s.Player.IsZero(now.Correction()):
		return s.Say("step.nothing")
	case s.Player.Run.Judge(now.T, now.Row).Wrong && s.Shows.Mistakes:
		return s.Say("step.stillWrong")
	case swapsSides(s):
		return s.Say("step.swapped")
	}
	return ""
}

// swapsSides reports whether the correction turned the line in the plane by more than a right angle.
// The eye takes the shorter way round, and so sees another turn, after which ○ and × have changed sides.
func swapsSides(s *sheet.Sheet) bool {
	if !s.Doc.HasView(document.PlaneView) || s.Doc.Transformed() {
		return false
	}
	space, now := s.Player.Problem.Space(), s.Player.Now
	return engine.Dot(space.Rule(now.Before)[1:], space.Rule(now.W)[1:]) < 0
}

// showsTheta reports whether to speak of θ. It is a symbol of the proof, and a newcomer has no use for it.
func showsTheta(s *sheet.Sheet) bool {
	wanted := s.Display.Tab == display.ProofTab || s.Display.Present
	return wanted && s.Shows.Target && s.Player.Proof != nil && !math.IsNaN(s.Player.Now.Theta)
}

// angleRemark says that θ grew in this correction, which the proof allows.
func angleRemark(s *sheet.Sheet) string {
	now := s.Player.Now
	before, after := words.Degrees(now.ThetaBefore), words.Degrees(now.Theta)
	if !hasCorrected(s) || !showsTheta(s) || !(now.Theta > now.ThetaBefore) || before == after {
		return ""
	}
	return s.Say("step.grew", before, after)
}

// finalAngle says that a run need not halt at w_f.
func finalAngle(s *sheet.Sheet) string {
	switch theta := s.Player.Now.Theta; {
	case !hasCorrected(s) || !showsTheta(s) || s.Player.Parting != nil:
		return ""
	case theta <= 1e-9:
		return s.Say("end.parallel")
	default:
		return s.Say("end.angle", words.Degrees(theta), s.BoundaryName())
	}
}

// partingNote says where a run in exact arithmetic and one in floating point first differ, at the steps on both sides of that place.
func partingNote(s *sheet.Sheet) Message {
	p := s.Player.Parting
	if p == nil || s.Player.Now == nil || s.Player.Now.T < p.T || s.Player.Now.T > p.T+1 {
		return Message{}
	}
	text := s.Say("step.partsUnseen", p.T+1)
	if p.Point >= 0 {
		key := sheet.If(p.T == 0, "step.partsAtStart", "step.parts")
		text = s.Say(key, p.Point+1, words.Short(p.ExactScore), words.Short(p.FloatScore), p.T)
	}
	return Message{Text: text, Kind: Warning, offers: []string{otherArithmetic(s)}}
}

func otherArithmetic(s *sheet.Sheet) string {
	return s.Link("other-arithmetic", "", sheet.If(s.Player.Run.Exact(), "offer.float", "offer.exact"))
}

// challenge asks the user to pick a mistake, and to do better than PLA's own order.
func challenge(s *sheet.Sheet) string {
	toBeat := s.Player.Unpicked(s.Doc)
	if s.Player.Proof == nil || toBeat == 0 || !s.Shows.Length {
		return s.Say("pick.turn")
	}
	return sheet.Prose(s.Say("pick.turn"), s.Say("pick.challenge", toBeat, sheet.WholeBound(s.Player.Proof.Bound())))
}

// challengeResult sets the user's halted run against PLA's own order and against the bound.
func challengeResult(s *sheet.Sheet) string {
	toBeat := s.Player.Unpicked(s.Doc)
	if s.Player.Proof == nil || toBeat == 0 || len(s.Doc.Settings.Picks) == 0 {
		return s.Say("pick.again")
	}
	outcome := "pick.equal"
	if s.Player.Now.T < toBeat {
		outcome = "pick.fewer"
	} else if s.Player.Now.T > toBeat {
		outcome = "pick.more"
	}
	return sheet.Prose(s.Say(outcome, toBeat), s.Say("pick.bound", sheet.WholeBound(s.Player.Proof.Bound())), s.Say("pick.again"))
}
