// Package proof describes what the convergence theorem says about the run: the verdict on whether the points
// can be separated, the Proof tab with its three charts and their derivations, and the squeeze that sums them up.
//
// Start with [Verdict.Describe] and [DescribeTab].
package proof

import (
	"math"
	"strconv"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/view/angle"
	"plaviz/wasm/internal/words"
)

// A form says which terms the run adds to the lecture's proof: starting weights other than 0, and a rate other than 1.
type form struct {
	start bool
	// rate and rateSquared are the factors of a correction and of its square, as tokens for [formula].
	// Each ends in a space, or is "" if the factor is 1.
	rate, rateSquared string
	twiceRate         string // the factor of the middle term of ‖w + y·x‖²
}

func formOf(s *sheet.Sheet) form {
	f := form{start: s.Player.Proof.Square0 != 0, twiceRate: "2 "}
	if s.Doc.Settings.Update == engine.Bipolar { // target − output is 2y
		f.rate, f.rateSquared, f.twiceRate = "2 ", "4 ", "4 "
	}
	if s.Doc.Settings.Eta != 1 {
		f.rate += "η "
		f.rateSquared += "η ² "
		f.twiceRate += "η "
	}
	return f
}

// times returns the tokens of a product with the factor, whose number goes in front: "2 t η ρ".
func times(count, factor, rest string) string {
	if strings.HasPrefix(factor, "η") || factor == "" {
		return count + " " + factor + rest
	}
	number, eta, _ := strings.Cut(factor, " ")
	return number + " " + count + " " + eta + rest
}

// tight turns tokens into the notation of the texts.
var tight = strings.NewReplacer("η ² ", "η²", " ²", "²")

// minAlign returns the least that w_f·w_t can be, in the notation of the texts.
func (f form) minAlign() string {
	return sheet.When(f.start, "w_f·w_0 + ") + times("t", f.rate, "ρ")
}

// maxSquare returns the most that ‖w_t‖² can be.
func (f form) maxSquare() string {
	return sheet.When(f.start, "‖w_0‖² + ") + tight.Replace(times("t", f.rateSquared, "R ²"))
}

// maxLength returns the root of maxSquare.
func (f form) maxLength() string {
	if f.start {
		return "√(" + f.maxSquare() + ")"
	}
	return times("√t", f.rate, "R")
}

// DescribeTab writes the Proof tab.
func DescribeTab(s *sheet.Sheet) {
	ready := s.Player.Proof != nil && s.Player.Now != nil
	absent := s.Say("proof.absent")
	if s.Doc.Points.Len() == 0 {
		absent = s.Say("proof.empty")
	} else if s.Player.Answered(engine.Separable) {
		absent = s.Say("proof.fixedBias")
	}
	s.Fill("proof-absent", sheet.When(s.Player.Proof == nil && s.Player.Run != nil, absent))
	if !s.Show("proof-steps", ready) {
		return
	}
	s.Fill("proof-notation", notation(s))
	describeSqueeze(s)
	p, f, t := s.Player.Proof, formOf(s), s.ChartStep()
	align, square, cos, plots := draw(s, sheet.If(s.Display.Has(display.Wide), 150.0, 80))
	inequalities := []string{
		compare(align, "≥", p.MinAlign(t)),
		compare(square, "≤", p.MaxSquare(t)),
		sheet.If(math.IsNaN(cos), s.Say("proof.noAngle"), "1 ≥ "+compare(cos, "≥", p.MinCos(t))),
	}
	bounds := Bounds(s)
	s.HTML("proof-3-title", s.Say(sheet.If(f.start, "proof.cosFrom", "proof.cos")))
	for i, plot := range plots {
		id := "proof-" + strconv.Itoa(i+1)
		s.Flag(id, "open", s.Display.Has(display.Derivations[i]))
		s.HTML(id+"-value", inequalities[i])
		s.HTML(id+"-bound", `<i class="swatch dashed"></i>`+bounds[i])
		s.Plot(id, plot)
	}
	if s.Display.Has(display.AnyDerivation) {
		for i, derivation := range derivations(s) {
			s.HTML("proof-"+strconv.Itoa(i+1)+"-why", derivation)
		}
	}
}

// notation says how the proof's w, y and rate follow from those of a sheet that writes them otherwise.
func notation(s *sheet.Sheet) string {
	settings := s.Doc.Settings
	return sheet.Prose(
		sheet.When(settings.Update == engine.ByError, s.Say("proof.byError")),
		sheet.When(settings.Update == engine.Bipolar, s.Say("proof.bipolar")),
		sheet.When(!settings.Bias.InFront() && settings.X0 != 0, s.Say("proof.biasInside")),
	)
}

// Charts returns the three charts, each under its inequality with the numbers of the step. It needs a proof.
func Charts(s *sheet.Sheet) [3]sheet.Plot {
	const height = 98 // three such fill the panel of present mode
	p, f, t := s.Player.Proof, formOf(s), s.ChartStep()
	align, square, cos, plots := draw(s, height)
	plots[0].Caption = caption(words.Math("w_f·w = {1}", align), "≥", words.Math(f.minAlign()+" = {1}", p.MinAlign(t)))
	plots[1].Caption = caption(words.Math("‖w‖² = {1}", square), "≤", words.Math(f.maxSquare()+" = {1}", p.MaxSquare(t)))
	minCos := words.Math(sheet.If(f.start, "{1}", "√t ρ/R = {1}"), p.MinCos(t))
	plots[2].Caption = caption(words.Math("1 ≥ cos θ = {1}", cos), "≥", minCos)
	if math.IsNaN(cos) {
		plots[2].Caption = s.Say("proof.noAngle")
	}
	return plots
}

// Titles returns the headings of the three charts, and the conclusion that follows them. It needs a proof.
func Titles(s *sheet.Sheet) (titles [3]string, conclusion string) {
	bound := s.Player.Proof.Bound()
	cos, conclusion := s.Say("board.cos"), s.Say("board.hence", sheet.BoundText(bound))
	if formOf(s).start {
		cos, conclusion = s.Say("board.cosFrom"), s.Say("verdict.boundFrom", sheet.WholeBound(bound))
	}
	return [3]string{s.Say("board.align"), s.Say("board.square"), cos}, conclusion
}

// Bounds returns what the dashed curve of each of the three charts says, as HTML. It needs a proof.
func Bounds(s *sheet.Sheet) [3]string {
	f := formOf(s)
	return [3]string{
		s.Say("proof.atLeast", words.HTML(words.Math(f.minAlign()))),
		s.Say("proof.atMost", words.HTML(words.Math(f.maxSquare()))),
		sheet.If(f.start, s.Say("proof.floor"), s.Say("proof.atLeast", words.HTML(words.Math("√t ρ/R")))),
	}
}

// Curves draws w_f·w, ‖w‖² and cos θ over the run, each with its bound. It needs a proof.
func Curves(s *sheet.Sheet, size chart.Size) [3]chart.Chart {
	p, curves, last := *s.Player.Proof, s.Player.Curves, s.Player.Run.Len()
	return [3]chart.Chart{
		chart.New(size, last, "", chart.Formula("bound", last, p.MinAlign), chart.Traced("curve", &curves.Align)),
		chart.New(size, last, "", chart.Formula("bound", last, p.MaxSquare), chart.Traced("curve", &curves.Square)),
		chart.New(size, last, "", chart.Formula("bound", last, p.MinCos), chart.Level("bound", last, 1),
			chart.Traced("curve", &curves.Cos)),
	}
}

// draw returns w_f·w, ‖w‖² and cos θ at the charts' step, and their charts without captions.
func draw(s *sheet.Sheet, height float64) (align, square, cos float64, plots [3]sheet.Plot) {
	charts := Curves(s, chart.OnPage(height))
	onScreen, t := s.Player.OnScreen(), s.ChartStep()
	w := onScreen.W
	if t != onScreen.T {
		w = s.Player.Run.Weights(t)
	}
	align, square, cos = s.Player.ProofValues(w)
	for i, value := range []float64{align, square, cos} {
		plots[i] = sheet.Plot{Curves: charts[i].Curves, Playhead: charts[i].Playhead(onScreen.T, t, value)}
	}
	return align, square, cos, plots
}

func compare(a float64, relation string, b float64) string {
	return words.Number(a) + " " + relation + " " + words.Number(b)
}

// caption writes an inequality, and gives its limit the colour of its dashed curve.
func caption(value, relation, limit string) string {
	return "<span>" + value + " " + relation + ` <span class="proven">` + limit + "</span></span>"
}

// describeSqueeze writes the head of the Proof tab: the two limits of ‖w_t‖, and the run between them.
func describeSqueeze(s *sheet.Sheet) {
	plot, drawable := Squeeze(s, chart.OnPage(130))
	if !s.Show("squeeze", drawable) {
		return
	}
	s.HTML("squeeze-formula", SqueezeFormula(s))
	s.HTML("squeeze-value", plot.Caption)
	s.HTML("squeeze-limits", plot.Curves)
	s.HTML("squeeze-run", plot.Playhead)
	s.Show("squeeze-angle", !angle.ShowsLimits(s.State()))
}

// SqueezeFormula returns ‖w_t‖ between its floor and its ceiling, as HTML. It needs a proof.
func SqueezeFormula(s *sheet.Sheet) string {
	return words.Math(formOf(s).minAlign()) + " ≤ " + words.Math("‖w_t‖") + " ≤ " + words.Math(formOf(s).maxLength())
}

// Squeeze returns the chart of ‖w_t‖ between its floor and its ceiling, unless the bound is too large to draw.
func Squeeze(s *sheet.Sheet, size chart.Size) (plot sheet.Plot, drawable bool) {
	limits, drawable := s.Player.Squeeze()
	if !drawable {
		return sheet.Plot{}, false
	}
	t := s.Player.OnScreen().T
	length := engine.Norm(s.Player.Support.Pack(s.Player.OnScreen().W))
	picture := chart.Squeeze{
		Size:        size,
		Floor:       limits.Floor,
		Ceiling:     limits.Ceiling,
		Bound:       limits.Bound(),
		FloorName:   s.Words.Plain("squeeze.floor"),
		CeilingName: s.Words.Plain("squeeze.ceiling"),
		BoundName:   s.Words.Plain(sheet.If(formOf(s).start, "lab.boundFrom", "lab.bound"), sheet.BoundText(limits.Bound())),
		Across:      s.Words.Plain("chart.corrections"),
	}
	imagined, other := s.State().Imagined()
	return sheet.Plot{
		Caption:  compare(limits.Floor(float64(t)), "≤", length) + " ≤ " + words.Number(limits.Ceiling(float64(t))),
		Curves:   picture.Limits(),
		Playhead: picture.Run(s.Player.Curves.Square.Samples(), t, length, sheet.If(other, imagined, -1)),
	}, true
}

// DescribeImagining writes the slider for an imagined t. It stands under a view that draws where the proof lets w be.
func DescribeImagining(s *sheet.Sheet) {
	wanted := s.Display.Tab == display.ProofTab || !s.HasTabs()
	if !s.ShowFor("imagine", wanted && angle.ShowsLimits(s.State()), "imagine", "") {
		return
	}
	limits, _ := s.Player.Squeeze()
	t, other := s.State().Imagined()
	if !other {
		t = float64(s.Player.OnScreen().T)
	}
	most := sheet.WholeBound(limits.Bound())
	s.Set("imagined", "max", words.Exact(most+max(1, math.Floor(most/10))))
	s.Value("imagined", words.Exact(t))
	text := s.Say("squeeze.room", t, most)
	if t > most {
		text = s.Say("squeeze.noRoom", t)
	}
	s.HTML("imagined-text", text)
}
