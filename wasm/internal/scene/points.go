package scene

import (
	"math"

	"plaviz/wasm/internal/app"
)

// mostHalos is how many mistakes in a cloud are still marked one by one.
const mostHalos = 200

// pointRadius shrinks as more points share the screen.
func (k *sketch) pointRadius() float64 {
	room := math.Sqrt(k.placed.area / float64(max(k.placed.visible, 1)))
	return max(3, min(room/4.5, 7)) * k.Scale
}

func (k *sketch) drawPoints() {
	crowded, marked := k.Crowded(), k.w != nil && k.Shows.Line
	if crowded {
		k.drawCloud(marked)
		marked = marked && k.Phase == 1 && k.Now.Mistakes > 0 && k.Now.Mistakes <= mostHalos
	}
	radius := k.pointRadius()
	var wrong []int
	if marked {
		wrong = k.drawHalos(radius)
	}
	if k.Now != nil && k.Now.Row >= 0 && k.Shows.Results {
		// The first beat: a ring closes in on the mistake.
		closing := beat(k.Phase, 0, app.FoundPhase)
		at, ring := k.spot(k.Now.Row), (radius+10*k.Scale)*(3-2*closing)
		k.fill(&k.frame.Back, Correction, 0.16*closing, fan(at, ring, 0, 2*math.Pi))
		k.circle(at, ring, 2, Correction, 0.3+0.7*closing)
		wrong = append(wrong, k.Now.Row)
	}
	if crowded {
		for _, i := range wrong {
			k.drawPoint(i, radius+1)
		}
		return
	}
	for i := range k.placed.spots {
		k.drawPoint(i, radius)
	}
}

func (k *sketch) drawPoint(i int, radius float64) {
	if at := k.placed.spots[i].vec(); k.Points.Y(i) > 0 {
		k.mark(at, radius, Circle, Positive, 1)
	} else {
		k.mark(at, radius, Cross, Negative, 1)
	}
}

// drawHalos marks the mistakes of the classifier in this frame, and returns those on screen.
func (k *sketch) drawHalos(radius float64) (wrong []int) {
	alpha := 1.0
	if app.IsZero(k.w) {
		alpha = 0.4 // all points may be wrong, and need not shout it
	}
	for i, spot := range k.placed.spots {
		if at := spot.vec(); k.Settings.Zero.Wrong(k.Now.Margin(i, k.swing), k.Points.Y(i)) && inside(at, k.Size, 2*radius) {
			k.mark(at, 1.9*radius, Disc, Mistake, 0.75*alpha)
			k.mark(at, 1.9*radius, Ring, MistakeEdge, alpha)
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func (k *sketch) circle(at Vec, radius, width float64, ink Ink, alpha float64) {
	k.stroke(&k.frame.Front, width, ink, alpha, fan(at, radius, 0, 2*math.Pi)...)
}

// drawPointing shows the hovered and selected points, the keyboard's cursor and the lesson's probe.
func (k *sketch) drawPointing() {
	radius := k.pointRadius() + 5*k.Scale
	if k.Hover >= 0 {
		k.circle(k.spot(k.Hover), radius, 1.5, Strong, 0.6)
	}
	if k.Selected >= 0 {
		at := k.spot(k.Selected)
		a, b := Vec{radius, radius}, Vec{radius, -radius}
		k.stroke(&k.frame.Front, 1.5, Strong, 1, at.Add(a), at.Add(b), at.Sub(a), at.Sub(b), at.Add(a))
	}
	if !k.HasView(app.PlaneView) {
		return
	}
	if k.Cursor != nil {
		at := k.camera.ToScreen(k.Cursor[0], k.Cursor[1])
		for _, arm := range []Vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			k.stroke(&k.frame.Front, 2, Strong, 1, at.Add(arm.Times(6)), at.Add(arm.Times(18)))
		}
	}
	if k.Probe != nil {
		at := k.camera.ToScreen(k.Probe[0], k.Probe[1])
		k.circle(at, 14*k.Scale, 2.5, Correction, 1)
		k.wishAt(Text{Words: "?", Size: 17}, Correction, []Vec{at})
	}
}
