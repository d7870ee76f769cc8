package figure

import (
	"cmp"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/words"
)

// A Dialog describes the choices for a figure, and keeps its preview. The zero value is ready.
type Dialog struct {
	preview sheet.Cache[source, preview]
}

// A source is what a preview depends on that can change while the dialog is open.
type source struct {
	figure                   display.Figure
	chosen                   display.Subject
	now                      *player.Moment
	shows                    display.Layers
	best                     *engine.Best
	views                    string
	words                    *words.Catalog
	steps                    int // how many are worked out
	proofSteps, mistakeSteps int // how many are traced
	labRunning               bool
}

type preview struct {
	svg  string
	size geom.Vec2 // in centimetres
	err  error
}

// Describe writes the dialog, if it is open.
func (dialog *Dialog) Describe(s *sheet.Sheet) {
	if s.Display.Dialog != display.FigureDialog {
		*dialog = Dialog{}
		return
	}
	figure := s.Display.Figure
	chosen := Chosen(s, figure)
	var options []string
	for _, subject := range subjects(s) {
		options = append(options, string(subject), s.Words.Plain("figure."+Name(subject)))
	}
	s.Choices("figure-subject", string(chosen), options...)
	s.Value("figure-width", figure.Width)
	s.Value("figure-height", figure.Height)
	s.Flag("figure-black", sheet.Checked, figure.BlackAndWhite)
	s.Flag("figure-key", sheet.Checked, figure.Key)
	if s.Show("figure-steps-field", chosen == display.StripFigure) {
		usual, _ := readSteps("", s.Player.Run.Len())
		var texts []string
		for _, t := range usual {
			texts = append(texts, strconv.Itoa(t))
		}
		s.Value("figure-steps", figure.Steps)
		s.Set("figure-steps", "placeholder", strings.Join(texts, ", "))
	}

	shown := dialog.preview.Get(sourceOf(s), func() preview {
		d := &drawing{sheet: s}
		d.Inline = true
		err := d.draw(figure)
		return preview{svg: d.String(), size: d.size, err: err}
	})
	for id, cm := range map[string]float64{"figure-width": shown.size.X, "figure-height": shown.size.Y} {
		s.Set(id, "placeholder", sheet.When(cm > 0, words.Short(cm)))
	}
	s.Fill("figure-preview", sheet.When(shown.err == nil, shown.svg))
	s.HTML("figure-error", s.Explain(shown.err))
	s.Enable("figure-save", shown.err == nil)
}

func sourceOf(s *sheet.Sheet) source {
	from := source{
		figure:     s.Display.Figure,
		chosen:     Chosen(s, s.Display.Figure),
		now:        s.Player.Now,
		shows:      s.Shows,
		best:       s.Player.Best,
		views:      strings.Join(s.Doc.Views, " "),
		words:      s.Words,
		labRunning: s.App.Lab.Running(),
	}
	if s.HasRun() {
		from.steps = s.Player.Run.Len()
		from.proofSteps, from.mistakeSteps = s.Player.Curves.ProofSteps, s.Player.Curves.MistakeSteps
	}
	return from
}

// Name returns a subject's name in texts and in the names of files.
func Name(subject display.Subject) string { return cmp.Or(string(subject), "plot") }
