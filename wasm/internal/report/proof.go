package report

import (
	"math"
	"strconv"

	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/words"
)

const proofHeight = 80

// plotted is a chart as HTML: the words above it, what stays put, and what moves with the playhead.
type plotted struct{ caption, curves, playhead string }

// chartCache keeps the curves' SVG while only the playhead moves.
type chartCache struct {
	key    chartKey
	charts []chart.Chart
	curves []string
}

type chartKey struct {
	curves      *player.Curves
	tab         display.Tab
	steps, last int
	height      float64
	floor       bool
	words       *words.Catalog
}

func (c *chartCache) get(key chartKey, build func() []chart.Chart) {
	if key != c.key {
		*c = chartCache{key: key, charts: build()}
		for _, chart := range c.charts {
			c.curves = append(c.curves, chart.Curves())
		}
	}
}

// shownStep is the step whose values the charts give: the hovered one, else the playhead's.
func (r *Reporter) shownStep() int {
	return pick(r.Display.Pointing.Chart.On, min(r.Display.Pointing.Chart.T, r.Player.Run.Len()), r.Player.OnScreen().T)
}

func (r *Reporter) proof() {
	ready := r.Player.Proof != nil && r.Player.Now != nil
	r.fill("proof-absent", pick(ready || r.Player.Verdict == nil, "", r.say(pick(r.Doc.Points.Len() == 0, "proof.empty", "proof.absent"))))
	if !r.show("proof-steps", ready) {
		return
	}
	r.squeeze()
	p, form := *r.Player.Proof, r.proofForm()
	t, values, charts := r.proofCharts(proofHeight)
	align, square, cos := values[0], values[1], values[2]
	inequalities := []string{
		compare(align, "≥", p.MinAlign(t)),
		compare(square, "≤", p.MaxSquare(t)),
		pick(math.IsNaN(cos), r.say("proof.noAngle"), "1 ≥ "+compare(cos, "≥", p.MinCos(t))),
	}
	bounds := []string{
		r.say("proof.atLeast", words.HTML(words.Math(pick(form.start, "w_f·w_0 + ", "")+pick(form.eta, "t η ρ", "t ρ")))),
		r.say("proof.atMost", words.HTML(words.Math(pick(form.start, "‖w_0‖² + ", "")+pick(form.eta, "t η²R²", "t R²")))),
		pick(form.start, r.say("proof.floor"), r.say("proof.atLeast", words.HTML(words.Math("√t ρ/R")))),
	}
	r.set("proof-3-title", HTML, r.say(pick(form.start, "proof.cosFrom", "proof.cos")))
	for i, drawing := range charts {
		id := "proof-" + strconv.Itoa(i+1)
		r.flag(id, "open", r.Display.Has(display.Derivations[i]))
		r.set(id+"-value", HTML, inequalities[i])
		r.set(id+"-bound", HTML, `<i class="swatch dashed"></i>`+bounds[i])
		r.set(id+"-curves", HTML, drawing.curves)
		r.set(id+"-playhead", HTML, drawing.playhead)
	}
	if !r.Display.Has(display.AnyDerivation) {
		return
	}
	for i, derivation := range r.derivations(form) {
		r.set("proof-"+strconv.Itoa(i+1)+"-why", HTML, derivation)
	}
}

// proofCharts returns the step that the proof's three charts are at, their values there, and their drawings.
func (r *Reporter) proofCharts(height float64) (t int, values [3]float64, charts [3]plotted) {
	p, c, last := *r.Player.Proof, r.Player.Curves, r.Player.Run.Len()
	r.charts.get(chartKey{curves: c, tab: display.ProofTab, steps: c.ProofSteps, last: last, height: height}, func() []chart.Chart {
		return []chart.Chart{
			chart.New(height, last, chart.Formula("bound", last, p.MinAlign), chart.Series{Class: "curve", Samples: c.Align.Samples()}),
			chart.New(height, last, chart.Formula("bound", last, p.MaxSquare), chart.Series{Class: "curve", Samples: c.Square.Samples()}),
			chart.New(height, last, chart.Formula("bound", last, p.MinCos), chart.Formula("bound", max(last, 1), func(int) float64 { return 1 }),
				chart.Series{Class: "curve", Samples: c.Cos.Samples()}),
		}
	})
	t, w := r.shownStep(), r.Player.OnScreen().W
	if t != r.Player.OnScreen().T {
		w = r.Player.Run.Weights(t)
	}
	values[0], values[1], values[2] = engine.ProofValues(r.Player.WF(), w)
	for i, value := range values {
		charts[i] = plotted{curves: r.charts.curves[i], playhead: r.charts.charts[i].Playhead(r.Player.OnScreen().T, t, value)}
	}
	return t, values, charts
}

func compare(a float64, relation string, b float64) string {
	return words.Number(a) + " " + relation + " " + words.Number(b)
}
