// Package card describes the card beside the plot: the algorithm with the numbers of the step on screen,
// how the run ended, and the present rule. It also words what a screen reader hears of a step.
//
// Start with [Describe]. The page's central sentence, why a point was a mistake, is in mistakeStory.
package card

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/data"
	"plaviz/wasm/internal/report/proof"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// content is the parts of the card, as HTML. Those that are "" are hidden.
type content struct {
	title, status                     string
	story                             string // stands in for the algorithm when there is none to show
	found, sum, pocket, average, left string // the lines of the algorithm
	remark, challenge                 string
	ending                            Ending
}

// Describe writes the card.
func Describe(s *sheet.Sheet) {
	c := contentOf(s)
	s.HTML("card-title", c.title)
	s.HTML("card-status", c.status)
	s.Fill("card-story", c.story)
	s.HTML("card-found", c.found)
	s.HTML("card-sum", c.sum)
	s.HTML("card-left", c.left)
	if s.Show("algorithm", c.sum != "") {
		s.HTML("card-update", words.Math("w ← w "+addend(s)))
		s.Show("line-pocket", s.Doc.Settings.Pocket)
		s.HTML("card-pocket", c.pocket)
		s.Show("line-average", c.average != "")
		s.HTML("card-average", c.average)
		for _, line := range []string{"find", "correct", "pocket", "repeat"} {
			s.Set("line-"+line, "aria-current", sheet.When(line == litLine(s), "step"))
		}
	}
	s.Fill("card-remark", c.remark)
	s.Fill("card-challenge", c.challenge)
	s.Fill("card-end", sheet.Prose(c.ending.Text, c.ending.buttons))
	s.Set("card-end", "data-kind", c.ending.Kind())
	describeRule(s)
	s.HTML("announcer", announcement(s, c))
}

func contentOf(s *sheet.Sheet) (c content) {
	switch now := s.Player.Now; {
	case !s.Shows.Results:
		c = content{title: s.Say("card.predict"), story: s.Say("card.veiled")}
	case now == nil:
		c.title = s.Say(sheet.If(s.Player.Failure == nil, "card.working", "card.failed"))
	case s.Display.Staging.Probe != nil:
		c.title = s.Say("card.bank")
	case s.Doc.Points.Len() == 0:
		c = content{title: s.Say("card.empty"), story: s.Say("card.emptyStory")}
	case now.T == 0:
		c = algorithmLines(s)
		c.title = s.Say("card.start")
		c.found = startStory(s)
	default:
		c = algorithmLines(s)
		c.title = s.Say("card.correction", now.T)
		c.found = mistakeStory(s)
	}
	if s.Player.Failed() {
		c.ending = Ending{Text: s.Explain(s.Player.Failure)}
	}
	return c
}

// algorithmLines leaves out a step's outcome until its animation has ended, as the plot does not show it before.
func algorithmLines(s *sheet.Sheet) content {
	now := s.Player.Now
	c := content{sum: Sum(s), pocket: pocketStory(s), challenge: challenge(s)}
	if s.Player.Run.HasPasses() && now.T > 0 {
		c.status = s.Say("card.pass", s.Player.Run.Pass(now.T))
	}
	if now.Average != nil {
		c.average = s.Say("line.averageIs", sheet.Vector(now.Average.W, sheet.MostWeights), now.AverageMistakes())
	}
	if s.Player.Beat() != player.AtRest {
		return c
	}
	// θ is a symbol of the proof, and a newcomer has no use for it.
	advanced := s.Display.Tab == display.ProofTab || s.Display.Present || !s.Doc.HasView(document.PlaneView)
	if advanced && s.Shows.Target && !math.IsNaN(now.Theta) {
		c.status = sheet.Join(" · ", c.status, words.Math("θ = {1}", words.Degrees(now.Theta)))
	}
	c.left = s.Say(sheet.If(now.Mistakes == 0, "line.noneLeft", "line.left"), now.Mistakes)
	c.remark = sheet.Prose(surprises(s), parting(s))
	c.ending = EndingOf(s)
	return c
}

// litLine returns the line of the algorithm that the animation is on.
func litLine(s *sheet.Sheet) string {
	switch now, beat := s.Player.Now, s.Player.Beat(); {
	case beat == player.Finding, now.T == 0 && now.Mistakes > 0:
		return "find"
	case beat != player.AtRest:
		return "correct"
	case s.Doc.Settings.Pocket && now.T > 0 && now.Pocket.T == now.T && now.Mistakes > 0:
		return "pocket"
	}
	return "repeat"
}

// announcement returns what a screen reader hears: each step, but not those of a playing run.
func announcement(s *sheet.Sheet, c content) string {
	now, cursor, title := s.Player.Now, s.Display.Cursor, sheet.Each("p", c.title)
	switch {
	case s.App.Player.Playing:
		return s.Say("card.playing")
	case now == nil || s.App.Player.Seeking():
		return ""
	case cursor != nil && s.Display.Pointing.Point >= 0:
		return data.AboutPoint(s, s.Display.Pointing.Point)
	case data.CanPredict(s, cursor):
		return data.AboutPlace(s, cursor)
	case cursor != nil:
		return sheet.Coordinates(cursor)
	case c.sum == "":
		return sheet.Prose(title, c.story, c.ending.Text)
	}
	mistakes := sheet.Each("p", s.Say("card.mistakes", now.Mistakes))
	if now.T > 0 {
		return sheet.Prose(title, c.found, mistakes, c.ending.Text)
	}
	size := s.Say("summary.size", s.Doc.Points.Len(), s.Doc.Points.Dim())
	return sheet.Prose(size, c.title, mistakes, sheet.When(s.Player.Answered(engine.Inseparable), proof.VerdictSentence(s)))
}

// startStory says where the weights at t = 0 come from.
func startStory(s *sheet.Sheet) string {
	switch {
	case s.Doc.ByHand:
		return s.Say("start.byHand")
	case s.Doc.Carried != nil:
		return s.Say("start.carried")
	case document.IsZero(s.Player.Now.W):
		return s.Say("start." + string(s.Doc.Settings.Zero))
	case s.Doc.Settings.Start.LeastSquares:
		return s.Say("start.leastSquares")
	}
	return s.Say("start.typed")
}

// mistakeStory says why the corrected point was a mistake.
func mistakeStory(s *sheet.Sheet) string {
	now := s.Player.Now
	y := s.Doc.Points.Y(now.Row)
	number, class := now.Row+1, words.HTML(words.Symbol(y))
	switch before := s.Player.Run.Judge(now.T-1, now.Row); {
	case before.Noise:
		return s.Say("step.rounded", number, class)
	case before.Score != 0:
		return s.Say("step.wrong", number, class, words.Short(before.Score))
	case s.Doc.Settings.Zero != engine.ZeroMistake:
		return s.Say("step.read", number, class, words.HTML(words.Symbol(-y)))
	case document.IsZero(now.Before):
		return s.Say("step.first", number, class)
	}
	return s.Say("step.tie", number, class)
}

// pocketStory says what is in the pocket. During a correction's animation that is what was there before it.
func pocketStory(s *sheet.Sheet) string {
	switch pocket := s.Player.OnScreen().Pocket; {
	case !s.Doc.Settings.Pocket:
		return ""
	case pocket.T == 0:
		return s.Say("line.pocketStart", pocket.Mistakes)
	case pocket.T == s.Player.Now.T:
		return s.Say("line.pocketNew", pocket.Mistakes)
	default:
		return s.Say("line.pocketOld", pocket.Mistakes, pocket.T)
	}
}

// surprises points out what students do not expect of a correction.
func surprises(s *sheet.Sheet) string {
	now, effect := s.Player.Now, ""
	switch {
	case now.T == 0:
		return ""
	case document.IsZero(s.Player.Problem.YX(now.Row)):
		effect = s.Say("step.nothing")
	case s.Player.Run.Judge(now.T, now.Row).Wrong:
		effect = s.Say("step.stillWrong")
	}
	before, after := words.Degrees(now.ThetaBefore), words.Degrees(now.Theta)
	grew := s.Shows.Target && now.Theta > now.ThetaBefore && before != after
	return sheet.Prose(effect, sheet.When(grew, s.Say("step.grew", before, after)))
}

// parting says where a run in exact arithmetic and one in floating point first differ.
// It does so at the steps on both sides of that place, and at the run's end.
func parting(s *sheet.Sheet) string {
	p, t := s.Player.Parting, s.Player.Now.T
	if p == nil || t < p.T || t > p.T+1 && s.Player.End() == engine.Unfinished {
		return ""
	}
	text := s.Say("step.partsUnseen", p.T+1)
	if p.Point >= 0 {
		key := sheet.If(p.T == 0, "step.partsAtStart", "step.parts")
		text = s.Say(key, p.Point+1, words.Short(p.ExactScore), words.Short(p.FloatScore), p.T)
	}
	return sheet.Prose(text, s.Button("other-arithmetic", sheet.If(s.Player.Run.Exact(), "offer.float", "offer.exact")))
}

// challenge sets the user's own choice of mistakes against PLA's order and against the bound.
func challenge(s *sheet.Sheet) string {
	if !s.Doc.Picking {
		return ""
	}
	halted := s.Player.End() == engine.Halted
	turn := s.Say(sheet.If(halted, "pick.again", "pick.turn"))
	toBeat := s.Player.Unpicked(s.Doc) // the corrections that PLA needs by itself
	if s.Player.Proof == nil || toBeat == 0 {
		return sheet.When(!halted, turn)
	}
	bound := sheet.WholeBound(s.Player.Proof.Bound())
	outcome := "pick.equal"
	switch {
	case !halted || len(s.Doc.Settings.Picks) == 0:
		return sheet.Prose(turn, s.Say("pick.challenge", toBeat, bound))
	case s.Player.Now.T < toBeat:
		outcome = "pick.fewer"
	case s.Player.Now.T > toBeat:
		outcome = "pick.more"
	}
	return sheet.Prose(s.Say(outcome, toBeat), s.Say("pick.bound", bound), turn)
}
