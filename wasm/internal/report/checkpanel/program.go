package checkpanel

import (
	"slices"

	"plaviz/engine"
	"plaviz/engine/tutor"
	"plaviz/engine/tutor/diagnosis"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/settings"
	"plaviz/wasm/internal/words"
)

// mends has for each slip one line of Python that makes it, and the line that should stand there.
var mends = map[tutor.Slip][2]string{
	tutor.Sign:      {"w -= eta * y * x", "w += eta * y * x"},
	tutor.ZeroLabel: {"w += eta * y * x", "w += eta * (2 * y - 1) * x"},
	tutor.BiasSign:  {"b -= eta * y", "b += eta * y"},
	tutor.BiasRate:  {"b += y", "b += eta * y"},
	tutor.Stale:     {"for x, y, score in zip(X, Y, X @ w): ...", "for x, y in zip(X, Y): score = x @ w"},
	tutor.Rescored:  {"for j in range(len(w)): w[j] += eta * error(w, x) * x[j]", "w += eta * error(w, x) * x"},
	tutor.Truncated: {"w = np.array([0, 0, 0])", "w = np.array([0.0, 0.0, 0.0])"},
	tutor.Always:    {"w += eta * y * x", "if predict(x) != y: w += eta * y * x"},
}

// mend shows what a program with a slip does, and what it should do.
func mend(s *sheet.Sheet, slip tutor.Slip) string {
	var html sheet.Markup
	for i, key := range []string{"check.does", "check.should"} {
		html.Add("<dt>%s</dt><dd><code>%s</code></dd>", s.Say(key), words.Escape(mends[slip][i]))
	}
	return "<dl>" + html.String() + "</dl>"
}

// way says what a program does under one of its settings, as words to follow "it". It is "" for a setting that is no convention.
func way(s *sheet.Sheet, of engine.Settings, key string) words.HTML {
	var text string
	switch key {
	case settings.Zero, settings.Order, settings.Repeat, settings.FixedBias, settings.Arithmetic:
		text = s.Say("check.way." + key + "." + settings.Text(of, key))
	case settings.Update:
		text = s.Say(sheet.If(of.Update == engine.Bipolar, "check.way.bipolar", "check.way.label"))
	case settings.Eta:
		text = s.Say("check.way.eta", words.Short(of.Eta))
	case settings.X0:
		text = s.Say(sheet.If(of.X0 == 0, "check.way.noBias", sheet.If(of.X0 == -1, "check.way.threshold", "check.way.x0")), words.Short(of.X0))
	case settings.Picks:
		text = s.Say(sheet.If(len(of.Picks) > 0, "check.way.picks", "check.way.noPicks"))
	case settings.Start:
		text = s.Say(sheet.If(of.Start.LeastSquares, "check.way.leastSquares", "check.way.zeroStart"))
		if of.Start.Weights != nil {
			text = s.Say("check.way.start", sheet.Vector(of.Written(of.Start.Weights), sheet.MostWeights))
		}
	}
	return words.HTML(text)
}

// A difference is one way of a program, beside that of the run on screen.
type difference struct{ yours, ours words.HTML }

// differences lists the conventions in which a program differs from the run on screen.
func differences(s *sheet.Sheet, e diagnosis.Explanation) (list []difference) {
	screen := s.Doc.RunSettings(s.Player.Problem)
	for _, key := range e.Changes {
		d := difference{way(s, e.Settings, key), way(s, screen, key)}
		if d.yours != d.ours && !(e.OwnOrder && key == settings.Picks) {
			list = append(list, d)
		}
	}
	if e.BiasLast {
		list = append(list, difference{words.HTML(s.Say("check.way.biasLast")), words.HTML(s.Say("check.way.biasFirst"))})
	}
	return list
}

// contrast says the differences in a sentence each.
func contrast(s *sheet.Sheet, e diagnosis.Explanation) string {
	var sentences []string
	for _, d := range differences(s, e) {
		sentences = append(sentences, s.Say("check.differs", d.yours, d.ours))
	}
	return sheet.Prose(sentences...)
}

// portrait says all that sets a program apart, as words to follow "it".
func portrait(s *sheet.Sheet, e diagnosis.Explanation) words.HTML {
	ways := []string{sheet.When(e.OwnOrder, s.Say("check.way.ownOrder"))}
	for _, d := range differences(s, e) {
		ways = append(ways, string(d.yours))
	}
	if e.Slip != "" {
		ways = slices.Insert(ways, 0, s.Say("check.slip."+string(e.Slip)))
	}
	return words.HTML(sheet.Join(s.Say("check.and"), ways...))
}
