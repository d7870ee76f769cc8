package card

import (
	"cmp"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/report/proof"
	"plaviz/wasm/internal/report/sheet"
)

// A Message is the one box in which the card ends. Its text and offers must fit in three lines.
type Message struct {
	Text   string   // HTML
	Kind   string   // style of the box: Good, Warning, or "" for a plain one
	offers []string // links to what can be done next; apart from Text, as a screen reader must not announce them
}

// The kinds of a message.
const Good, Warning = "good", "warning"

// messageOf returns what matters most at the step on screen.
func messageOf(s *sheet.Sheet) Message {
	ending, parted := EndingOf(s), partingNote(s)
	switch {
	case s.Player.Failed():
		return Message{Text: s.Explain(s.Player.Failure), Kind: Warning}
	case !s.HasRun() || !s.Shows.Results || s.Display.Staging.Probe != nil:
		return Message{}
	case ending.Text != "":
		return withRounding(s, ending)
	case parted.Text != "":
		return parted
	case s.Doc.Picking:
		return Message{Text: challenge(s)}
	}
	return outlook(s)
}

// outlook says whether the run will halt, and adds what is surprising about this correction.
func outlook(s *sheet.Sheet) Message {
	m := Message{Text: proof.VerdictSentence(s), offers: []string{why(s)}}
	repeats := repetition(s)
	if repeats != "" || !s.Player.Answered(engine.Separable) {
		m.Kind = Warning
	}
	effect, turn := effectRemark(s), angleRemark(s)
	switch {
	case repeats != "" && s.Player.Answered(engine.Separable):
		m.Text = repeats
	case repeats != "":
		m.Text = sheet.Prose(m.Text, repeats)
	case turn != "":
		return Message{Text: sheet.Prose(effect, turn)}
	case effect != "":
		m.Text = sheet.Prose(m.Text, effect)
	case s.Player.Lift != "":
		m.offers = append(m.offers, s.Link("lift", s.Player.Lift, "offer.lift."+s.Player.Lift))
	}
	if s.Player.Answered(engine.Inseparable) && !s.Doc.Settings.Pocket {
		m.offers = append(m.offers, s.Link("pocket", "", "offer.usePocket"))
	}
	return m
}

// why returns the link to the Proof tab, which has the verdict's reason, unless that is open or cannot be opened.
func why(s *sheet.Sheet) string {
	if !s.HasTabs() || s.Display.Tab == display.ProofTab {
		return ""
	}
	return s.Link("why", "", "verdict.why")
}

// repetition says that the run goes on for ever, once that is certain.
func repetition(s *sheet.Sheet) string {
	passes, repeats := s.Player.Run.Repetition(s.Player.OnScreen().T)
	if !repeats {
		return ""
	}
	return s.Say("step.repeats", passes.Again, passes.First)
}

// EndingOf says how the run ended, if its last step is on screen and has been played.
func EndingOf(s *sheet.Sheet) Message {
	now := s.Player.Now
	if now == nil || s.Player.OnScreen() != now {
		return Message{}
	}
	switch s.Player.End() {
	case engine.Halted:
		return halt(s)
	case engine.LimitReached:
		return limit(s)
	case engine.PassesOut:
		return passesOut(s)
	case engine.PatienceOut:
		return Message{Text: s.Say("end.patience", now.T, mistakesLeft(s), s.Doc.Settings.Patience), Kind: Warning}
	}
	return Message{}
}

// mistakesLeft returns their number for a text, or a question mark while a scene asks for it.
func mistakesLeft(s *sheet.Sheet) any {
	if s.Display.Hides(document.Mistakes) {
		return "?"
	}
	return s.Player.Now.Mistakes
}

func halt(s *sheet.Sheet) Message {
	t, run := s.Player.Now.T, s.Player.Run
	text := s.Say("end.halted", t)
	switch {
	case t == 0 && s.Doc.ByHand:
		text = s.Say("end.byHand")
	case t == 0:
		text = s.Say("end.atOnce")
	case s.Doc.Picking:
		return Message{Text: sheet.Prose(text, challengeResult(s)), Kind: Good}
	case run.Passes() > run.Pass(t) && !s.Player.Answered(engine.Inseparable) && s.Player.Parting == nil:
		text = s.Say("end.cleanPass", t, run.Pass(t)+1)
	}
	if s.Player.Answered(engine.Inseparable) {
		return haltWithoutSeparator(s, text)
	}
	if angle := finalAngle(s); angle != "" {
		return Message{Text: sheet.Prose(text, angle), Kind: Good}
	}
	// The proof has nothing to say of a halt under a fixed bias.
	return Message{Text: text, Kind: Good, offers: []string{sheet.When(!s.Doc.Settings.FixedBias, why(s))}}
}

// haltWithoutSeparator explains a halt on points that no line separates: some of the witnesses
// lie on the line, and either the rule for ties or rounding has let them pass.
func haltWithoutSeparator(s *sheet.Sheet, text string) Message {
	t, tied := s.Player.Now.T, false
	for _, i := range s.Player.Verdict.Witness {
		judged := s.Player.Run.Judge(t, i)
		if judged.Noise {
			return Message{Text: s.Say("end.rounded", t, i+1), Kind: Warning}
		}
		tied = tied || judged.Score == 0
	}
	if tied {
		return Message{Text: sheet.Prose(text, s.Say("end.ties")), Kind: Good}
	}
	return Message{Text: sheet.Prose(text, s.Say("end.tooClose")), Kind: Warning}
}

// limit offers more steps only where they can lead somewhere: to a halt, or to a better pocket.
func limit(s *sheet.Sheet) Message {
	now, repeats := s.Player.Now, repetition(s)
	m := Message{Text: s.Say("end.limit", now.T, mistakesLeft(s)), Kind: Warning}
	hopeless := repeats != ""
	if s.Player.Answered(engine.Inseparable) {
		m.Text = s.Say("end.hopeless", proof.NoSeparator(s))
		m.offers = append(m.offers, why(s))
	}
	switch {
	case s.Player.Answered(engine.Inseparable) && !s.Doc.Settings.Pocket:
		hopeless = true
		m.offers = append(m.offers, s.Link("pocket", "", "offer.usePocket"))
	case hopeless:
	case s.Player.Proof != nil:
		m.Text = sheet.Prose(m.Text, s.Say("end.wouldHalt"))
	case s.Player.Answered(engine.Inseparable) && s.Player.Best != nil && now.Pocket.Mistakes <= s.Player.Best.Mistakes:
		hopeless = true
		m.Text = sheet.Prose(m.Text, s.Say("end.pocketBest"))
	}
	m.Text = sheet.Prose(m.Text, repeats)
	if !hopeless && s.Player.Run.Limit() < engine.MaxLimit {
		m.offers = append(m.offers, s.Link("raise", "", "end.raise"))
	}
	return m
}

func passesOut(s *sheet.Sheet) Message {
	now, passes := s.Player.Now, s.Doc.Settings.Passes
	m := Message{Text: s.Say("end.passes", passes, now.T, mistakesLeft(s)), Kind: Warning}
	switch repeats := repetition(s); {
	case repeats != "":
		m.Text = sheet.Prose(m.Text, repeats)
	case s.Player.Answered(engine.Inseparable):
		m.Text = sheet.Prose(m.Text, proof.VerdictSentence(s))
		m.offers = append(m.offers, why(s))
	case passes < engine.MaxLimit:
		m.offers = append(m.offers, s.Link("more-passes", "", "end.onePassMore"))
	}
	return m
}

// withRounding adds to an ending that the other arithmetic gives another run, which may be the answer that a student has.
func withRounding(s *sheet.Sheet, m Message) Message {
	if s.Player.Parting == nil || s.Player.Answered(engine.Inseparable) && s.Player.End() != engine.Halted {
		return m
	}
	m.Text = sheet.Prose(m.Text, cmp.Or(partingNote(s).Text, s.Say("end.parts", s.Player.Parting.T+1)))
	m.offers = []string{otherArithmetic(s)}
	return m
}

// html returns the text with its offers.
func (m Message) html() string {
	if m.Text == "" {
		return ""
	}
	return strings.TrimSpace(m.Text + " " + sheet.Join(" · ", m.offers...))
}
