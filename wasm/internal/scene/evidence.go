package scene

import (
	"plaviz/wasm/internal/app"
)

// drawEvidence shows what the verdict rests on: the points that no line can
// separate, or the one that sets R or ρ.
func (k *sketch) drawEvidence() {
	if k.Verdict == nil || !k.Shows.Results {
		return
	}
	ring := k.pointRadius() + 9*k.Scale
	if k.Shows.Witness {
		k.drawWitness(ring)
	}
	if k.WF() == nil {
		return
	}
	switch v := k.Verdict; k.Spotlight() {
	case app.OnR:
		at := k.spot(v.Farthest)
		k.stroke(&k.frame.Front, 2, Target, 1, k.origin(), at)
		k.circle(at, ring, 3, Target, 1)
		k.wishAround(Text{Words: k.Words.Plain("plot.setsR")}, Target, at, ring)
	case app.OnRho:
		above, below := k.level(v.WF, v.Rho), k.level(v.WF, -v.Rho)
		screen := []Vec{{}, {k.Size.X, 0}, k.Size, {0, k.Size.Y}}
		k.fill(&k.frame.Back, Target, 0.22, clipPolygon(screen, below, Line{above.Normal.Times(-1), -above.Offset}))
		at := k.spot(v.Nearest)
		k.circle(at, ring, 3, Target, 1)
		k.wishAround(Text{Words: k.Words.Plain("plot.setsRho")}, Target, at, ring)
	}
}

func (k *sketch) drawWitness(ring float64) {
	var byClass [2][]Vec
	var tips []Vec // of y·x
	origin := k.origin()
	for _, i := range k.Verdict.Witness {
		at, y := k.spot(i), k.Points.Y(i)
		k.circle(at, ring+2*k.Scale, 2.5, Strong, 0.85)
		byClass[(1-y)/2] = append(byClass[(1-y)/2], at)
		tips = append(tips, origin.Toward(at, float64(y)))
	}
	switch {
	case !k.HasView(app.PlaneView):
	case k.Settings.X0 == 0:
		for _, tip := range tips {
			k.arrow(origin, tip, 1.5, Strong, 0.6)
		}
		k.drawHull(tips, Strong)
	default:
		k.drawHull(byClass[0], Positive)
		k.drawHull(byClass[1], Negative)
	}
}

// drawHull joins at most three places.
func (k *sketch) drawHull(corners []Vec, ink Ink) {
	if len(corners) > 2 {
		k.fill(&k.frame.Back, ink, 0.06, corners)
		corners = append(corners, corners[0])
	}
	k.stroke(&k.frame.Back, 2, ink, 0.8, corners...)
}
