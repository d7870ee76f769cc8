// Package card describes the card beside the plot: the algorithm with the numbers of the step on screen,
// the present rule, and one message. It also words what a screen reader hears of a step.
//
// Start with [Describe]. The page's central sentence, why a point was a mistake, is in mistakeStory.
package card

import (
	"cmp"

	"plaviz/engine"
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
	message                           Message
}

// Describe writes the card.
func Describe(s *sheet.Sheet) {
	c := contentOf(s)
	s.Set("card", "data-shape", shape(s))
	s.HTML("card-title", c.title)
	s.HTML("card-status", c.status)
	s.Fill("card-story", c.story)
	s.HTML("card-found", c.found)
	s.HTML("card-sum", c.sum)
	s.HTML("card-left", c.left)
	if s.Show("algorithm", c.sum != "") {
		s.HTML("card-update", updateFormula(s))
		s.Show("line-pocket", s.Doc.Settings.Pocket)
		s.HTML("card-pocket", c.pocket)
		s.Show("line-average", c.average != "")
		s.HTML("card-average", c.average)
		for _, line := range []string{"find", "correct", "pocket", "repeat"} {
			s.Set("line-"+line, "aria-current", sheet.When(line == litLine(s), "step"))
		}
	}
	describeRule(s)
	s.Fill("card-end", c.message.html())
	s.Flag("card-end", "data-final", EndingOf(s).Text != "")
	s.Set("card-end", "data-kind", c.message.Kind)
	s.HTML("announcer", announcement(s, c))
}

func contentOf(s *sheet.Sheet) (c content) {
	switch now := s.Player.Now; {
	case !s.Shows.Results:
		c = content{title: s.Say("card.predict"), story: s.Say(sheet.If(s.Display.Locked(), "card.veiled", "scene.veiled"))}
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
	c.message = messageOf(s)
	return c
}

// shape names what needs more lines than the plain card has. Its height follows from this alone, and so stays through a run.
func shape(s *sheet.Sheet) string {
	set := s.Doc.Settings
	return sheet.Join(" ",
		sheet.When(set.Pocket, "pocket"),
		sheet.When(set.Average, "average"),
		sheet.When(s.Doc.Width() > 3 || s.Doc.Features != nil || s.ClassName(1) != "", "long-rule"),
		sheet.When(s.Doc.Width() > sheet.MostWeights || set.Standardize || learnsThreshold(s), "footnote"),
	)
}

// algorithmLines leaves out a step's outcome until its animation has ended, as the plot does not show it before.
func algorithmLines(s *sheet.Sheet) content {
	now := s.Player.Now
	c := content{sum: Sum(s), pocket: pocketStory(s)}
	if s.Player.Run.HasPasses() && now.T > 0 {
		c.status = s.Say("card.pass", s.Player.Run.Pass(now.T))
	}
	if now.Average != nil && s.Shows.Mistakes {
		c.average = s.Say("line.averageIs", sheet.Vector(now.Average.W, sheet.MostWeights), now.AverageMistakes())
	}
	if s.Player.Beat() != player.AtRest {
		return c
	}
	if showsTheta(s) {
		c.status = sheet.Join(" · ", c.status, words.Math("θ = {1}", words.Degrees(now.Theta)))
	}
	if s.Shows.Mistakes {
		c.left = s.Say(sheet.If(now.Mistakes == 0, "line.noneLeft", "line.left"), now.Mistakes)
	}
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
		return sheet.Prose(title, c.story, c.message.Text)
	}
	mistakes := sheet.When(s.Shows.Mistakes, sheet.Each("p", s.Say("card.mistakes", now.Mistakes)))
	if now.T > 0 {
		// The verdict is not read out again at every step.
		return sheet.Prose(title, c.found, mistakes, cmp.Or(EndingOf(s).Text, repetition(s), effectRemark(s)))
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
	case s.Player.IsZero(s.Player.Now.W) && s.Display.Hides(document.Mistakes): // the next two say which points are wrong
		return ""
	case s.Player.IsZero(s.Player.Now.W) && s.Doc.Settings.Update.HasOutputs():
		tie := sheet.If(s.Doc.Settings.Zero == engine.ZeroNegative, -1, +1)
		return s.Say("start.outputs", s.Target(tie), words.HTML(words.Symbol(-tie)))
	case s.Player.IsZero(s.Player.Now.W):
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
	case s.Doc.Settings.Update.HasOutputs():
		return s.Say("step.output", number, words.Short(sumOf(s, before.Score)), s.Target(-y), s.Target(y))
	case s.Doc.Settings.Bias == engine.Threshold:
		return s.Say("step.sum", number, class, words.Short(sumOf(s, before.Score)))
	case before.Score != 0:
		return s.Say("step.wrong", number, class, words.Short(before.Score))
	case s.Doc.Settings.Zero != engine.ZeroMistake:
		return s.Say("step.read", number, class, words.HTML(words.Symbol(-y)))
	case s.Player.IsZero(now.Before):
		return s.Say("step.first", number, class)
	}
	return s.Say("step.tie", number, class)
}

// sumOf returns a score of the weights before this correction as the textbook has it. A threshold is no part of the sum.
func sumOf(s *sheet.Sheet, score float64) float64 {
	if s.Doc.Settings.Bias == engine.Threshold {
		return score + s.Doc.Settings.WrittenBias(s.Player.Now.Before[0])
	}
	return score
}

// pocketStory says what is in the pocket. During a correction's animation that is what was there before it.
func pocketStory(s *sheet.Sheet) string {
	switch pocket := s.Player.OnScreen().Pocket; {
	case !s.Doc.Settings.Pocket || !s.Shows.Mistakes:
		return ""
	case pocket.T > 0 && pocket.T == s.Player.Now.T:
		return s.Say("line.pocketNew", pocket.Mistakes)
	default:
		return s.Say("line.pocketOld", pocket.Mistakes)
	}
}
