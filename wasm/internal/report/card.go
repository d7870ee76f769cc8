package report

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

// cardTexts are the parts of the card, as HTML. Those that are "" are hidden.
type cardTexts struct {
	title, status, story string
	// The lines of the algorithm.
	found, sum, pocket, average, left string
	remark, challenge                 string
	ending                            ending
}

// card is the algorithm with the numbers of the step on screen, over the present rule.
func (r *Reporter) card() {
	c := r.cardTexts()
	r.set("card-title", HTML, c.title)
	r.set("card-status", HTML, c.status)
	r.fill("card-story", c.story)
	r.set("card-found", HTML, c.found)
	r.set("card-sum", HTML, c.sum)
	r.set("card-left", HTML, c.left)
	if r.show("algorithm", c.sum != "") {
		r.set("card-update", HTML, words.Math(pick(r.Doc.Settings.Eta == 1, "w ← w + y x", "w ← w + η y x")))
		r.show("line-pocket", r.Doc.Settings.Pocket)
		r.set("card-pocket", HTML, c.pocket)
		r.show("line-average", c.average != "")
		r.set("card-average", HTML, c.average)
		for _, line := range []string{"find", "correct", "pocket", "repeat"} {
			r.set("line-"+line, "aria-current", pick(line == r.litLine(), "step", ""))
		}
	}
	r.fill("card-remark", c.remark)
	r.fill("card-challenge", c.challenge)
	r.fill("card-end", prose(c.ending.text, c.ending.buttons))
	r.set("card-end", "data-kind", pick(c.ending.good, "good", "warning"))
	r.rule(r.Shows.Results && r.Player.Now != nil && (r.Doc.Points.Len() > 0 || r.Display.Staging.Probe != nil))
	r.set("announcer", HTML, r.announcement(c))
}

func (r *Reporter) cardTexts() (c cardTexts) {
	m := r.Player.Now
	switch {
	case !r.Shows.Results:
		c.title = r.say("card.predict")
		c.story = r.say("card.veiled")
	case m == nil:
		c.title = r.say(pick(r.Player.Failure == nil, "card.working", "card.failed"))
	case r.Display.Staging.Probe != nil:
		c.title = r.say("card.bank")
	case r.Doc.Points.Len() == 0:
		c.title = r.say("card.empty")
		c.story = r.say("card.emptyStory")
	case m.T == 0:
		c = r.algorithmLines()
		c.title = r.say("card.start")
		c.found = r.startStory()
	default:
		c = r.algorithmLines()
		c.title = r.say("card.correction", m.T)
		c.found = r.mistakeStory()
	}
	if r.Player.Failed() {
		c.ending = ending{text: words.Escape(r.Words.Error(r.Player.Failure))}
	}
	return c
}

// algorithmLines leaves out the step's outcome until its swing has ended, as the plot does not show it before.
func (r *Reporter) algorithmLines() cardTexts {
	m := r.Player.Now
	c := cardTexts{sum: r.sum(), challenge: r.challenge()}
	if r.Player.Run.HasPasses() && m.T > 0 {
		c.status = r.say("card.pass", r.Player.Run.Pass(m.T))
	}
	if m.Average != nil {
		c.average = r.say("line.averageIs", vector(m.Average.W, mostWeights), m.AverageMistakes())
	}
	if r.Player.Beat() != player.AtRest {
		if r.Doc.Settings.Pocket {
			c.pocket = r.pocketStory(r.Player.OnScreen().Pocket)
		}
		return c
	}
	// θ is a symbol of the proof, and a newcomer has no use for it.
	if !math.IsNaN(m.Theta) && r.Shows.Target && (r.Display.Tab == display.ProofTab || r.Display.Present || !r.Doc.HasView(document.PlaneView)) {
		c.status = joined(" · ", c.status, words.Math("θ = {1}", words.Degrees(m.Theta)))
	}
	c.pocket = r.pocketStory(m.Pocket)
	c.left = r.say(pick(m.Mistakes == 0, "line.noneLeft", "line.left"), m.Mistakes)
	c.remark = r.remark()
	c.ending = r.ending()
	return c
}

// litLine returns the line of the algorithm that the animation is on.
func (r *Reporter) litLine() string {
	switch {
	case r.Player.Beat() == player.Finding, r.Player.Now.T == 0 && r.Player.Now.Mistakes > 0:
		return "find"
	case r.Player.Beat() != player.AtRest:
		return "correct"
	case r.Doc.Settings.Pocket && r.Player.Now.T > 0 && r.Player.Now.Pocket.T == r.Player.Now.T && r.Player.Now.Mistakes > 0:
		return "pocket"
	}
	return "repeat"
}

// announcement is what a screen reader hears: each step, but not those of a playing run.
func (r *Reporter) announcement(c cardTexts) string {
	switch {
	case r.App.Player.Playing:
		return r.say("card.playing")
	case r.Player.Now == nil || r.App.Player.Seeking():
		return ""
	case r.Display.Cursor != nil && r.Display.Pointing.Point >= 0:
		return r.describePoint(r.Display.Pointing.Point)
	case r.Display.Cursor != nil && r.canPredict(r.Display.Cursor):
		return r.describePlace(r.Display.Cursor)
	case r.Display.Cursor != nil:
		return coordinates(r.Display.Cursor)
	case c.sum == "":
		return prose("<p>"+c.title+"</p>", c.story, c.ending.text)
	}
	mistakes := "<p>" + r.say("card.mistakes", r.Player.Now.Mistakes) + "</p>"
	if r.Player.Now.T > 0 {
		return prose("<p>"+c.title+"</p>", c.found, mistakes, c.ending.text)
	}
	size := r.say("summary.size", r.Doc.Points.Len(), r.Doc.Points.Dim())
	return prose(size, c.title, mistakes, pick(r.Player.Answered(engine.Inseparable), r.verdictSentence(), ""))
}

// startStory says where the weights at t = 0 come from.
func (r *Reporter) startStory() string {
	switch {
	case r.Doc.ByHand:
		return r.say("start.byHand")
	case r.Doc.Carried != nil:
		return r.say("start.carried")
	case document.IsZero(r.Player.Now.W):
		return r.say("start." + string(r.Doc.Settings.Zero))
	case r.Doc.Settings.Start.LeastSquares:
		return r.say("start.leastSquares")
	}
	return r.say("start.typed")
}

// mistakeStory says why the corrected point was a mistake.
func (r *Reporter) mistakeStory() string {
	m := r.Player.Now
	y := r.Doc.Points.Y(m.Row)
	point := []any{m.Row + 1, words.HTML(words.Symbol(y))}
	margin := r.Player.Run.Margin(m.T-1, m.Row)
	switch {
	case r.Player.Run.IsNoise(m.T-1, m.Row):
		return r.say("step.rounded", point...)
	case margin != 0:
		return r.say("step.wrong", append(point, words.Short(float64(y)*margin))...)
	case r.Doc.Settings.Zero != engine.ZeroMistake:
		return r.say("step.read", append(point, words.HTML(words.Symbol(-y)))...)
	case document.IsZero(m.Before):
		return r.say("step.first", point...)
	}
	return r.say("step.tie", point...)
}

func (r *Reporter) pocketStory(pocket engine.Pocket) string {
	switch pocket.T {
	case 0:
		return r.say("line.pocketStart", pocket.Mistakes)
	case r.Player.Now.T:
		return r.say("line.pocketNew", pocket.Mistakes)
	}
	return r.say("line.pocketOld", pocket.Mistakes, pocket.T)
}

// remark points out what students do not expect of a step.
func (r *Reporter) remark() string {
	m := r.Player.Now
	var remarks []string
	if m.T > 0 && document.IsZero(r.Player.Problem.YX(m.Row)) {
		remarks = append(remarks, r.say("step.nothing"))
	} else if m.T > 0 && r.Doc.Settings.Zero.Wrong(r.Player.Run.Margin(m.T, m.Row), r.Doc.Points.Y(m.Row)) {
		remarks = append(remarks, r.say("step.stillWrong"))
	}
	before, after := words.Degrees(m.ThetaBefore), words.Degrees(m.Theta)
	if m.T > 0 && r.Shows.Target && m.Theta > m.ThetaBefore && before != after {
		remarks = append(remarks, r.say("step.grew", before, after))
	}
	return prose(append(remarks, r.parting())...)
}

// parting says where a run by hand and a program's first differ: on both sides of that place, and at the run's end.
func (r *Reporter) parting() string {
	p, t := r.Player.Parting, r.Player.Now.T
	if p == nil || t < p.T || t > p.T+1 && r.Player.End() == engine.Unfinished {
		return ""
	}
	text := r.say("step.partsUnseen", p.T+1)
	if p.Point >= 0 {
		key := pick(p.T == 0, "step.partsAtStart", "step.parts")
		text = r.say(key, p.Point+1, words.Short(p.ExactScore), words.Short(p.FloatScore), p.T)
	}
	return prose(text, r.button("other-arithmetic", pick(r.Player.Run.Exact(), "offer.float", "offer.exact")))
}

// challenge sets the user's own choice of mistakes against PLA's order and against the bound.
func (r *Reporter) challenge() string {
	if !r.Doc.Picking {
		return ""
	}
	halted := r.Player.End() == engine.Halted
	turn := r.say(pick(halted, "pick.again", "pick.turn"))
	unpicked := r.Player.Unpicked(r.Doc)
	if r.Player.Proof == nil || unpicked == 0 {
		return pick(halted, "", turn)
	}
	bound := wholeBound(r.Player.Proof.Bound())
	if !halted || len(r.Doc.Settings.Picks) == 0 {
		return prose(turn, r.say("pick.challenge", unpicked, bound))
	}
	outcome := "pick.equal"
	if r.Player.Now.T < unpicked {
		outcome = "pick.fewer"
	} else if r.Player.Now.T > unpicked {
		outcome = "pick.more"
	}
	return prose(r.say(outcome, unpicked), r.say("pick.bound", bound), turn)
}
