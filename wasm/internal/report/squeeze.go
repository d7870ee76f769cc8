package report

import (
	"math"

	"plaviz/engine"
	"plaviz/wasm/internal/chart"
	"plaviz/wasm/internal/words"
)

// limits returns the floor and the ceiling of ‖w_t‖ as formulas, in the form that is true for this run.
func (form proofForm) limits() (floor, ceiling string) {
	eta := pick(form.eta, "η ", "")
	if !form.start {
		return "t " + eta + "ρ", "√t " + eta + "R"
	}
	return "w_f·w_0 + t " + eta + "ρ", "√(‖w_0‖² + t " + pick(form.eta, "η²", "") + "R²)"
}

func (r *Reporter) proofForm() proofForm {
	return proofForm{start: r.Player.Proof.Square0 != 0, eta: r.Player.Proof.Eta != 1}
}

// squeeze leads the proof with its two limits and the run between them.
func (r *Reporter) squeeze() {
	c, drawable := r.squeezeChart()
	if !r.show("squeeze", drawable) {
		return
	}
	floor, ceiling := r.proofForm().limits()
	r.set("squeeze-formula", HTML, words.Math(floor)+" ≤ "+words.Math("‖w_t‖")+" ≤ "+words.Math(ceiling))
	r.set("squeeze-value", HTML, c.caption)
	r.set("squeeze-limits", HTML, c.curves)
	r.set("squeeze-run", HTML, c.playhead)
	r.show("squeeze-angle", !r.Stage.ShowsRoom(r.State))
}

func (r *Reporter) squeezeChart() (c plotted, drawable bool) {
	limits, drawable := r.Player.Squeeze()
	if !drawable {
		return plotted{}, false
	}
	form, t := r.proofForm(), r.Player.OnScreen().T
	length := engine.Norm(r.Player.OnScreen().W)
	picture := chart.Squeeze{
		Floor:       limits.Floor,
		Ceiling:     limits.Ceiling,
		Bound:       limits.Bound(),
		FloorName:   r.Words.Plain("squeeze.floor"),
		CeilingName: r.Words.Plain("squeeze.ceiling"),
		BoundName:   r.Words.Plain(pick(form.start, "lab.boundFrom", "lab.bound"), boundText(limits.Bound())),
		Across:      r.Words.Plain("chart.corrections"),
	}
	imagined, other := r.Imagined()
	if r.squeezed.proof != r.Player.Proof || r.squeezed.words != r.Words {
		r.squeezed = squeezeCache{proof: r.Player.Proof, words: r.Words, svg: picture.Limits()}
	}
	return plotted{
		caption:  compare(limits.Floor(float64(t)), "≤", length) + " ≤ " + words.Number(limits.Ceiling(float64(t))),
		curves:   r.squeezed.svg,
		playhead: picture.Run(r.Player.Curves.Square.Samples(), t, length, pick(other, imagined, -1)),
	}, true
}

type squeezeCache struct {
	proof *engine.Proof
	words *words.Catalog
	svg   string
}

// imagining is the slider for an imagined t, under a view that draws the room which the proof leaves.
func (r *Reporter) imagining() {
	if !r.show("imagine", r.Stage.ShowsRoom(r.State) && r.Allows("imagine", "")) {
		return
	}
	limits, _ := r.Player.Squeeze()
	t, other := r.Imagined()
	if !other {
		t = float64(r.Player.OnScreen().T)
	}
	most := wholeBound(limits.Bound())
	r.set("imagined", "max", words.Exact(most+max(1, math.Floor(most/10))))
	r.set("imagined", Value, words.Exact(t))
	text := r.say("squeeze.room", t, most)
	if t > most {
		text = r.say("squeeze.noRoom", t)
	}
	r.set("imagined-text", HTML, text)
}
