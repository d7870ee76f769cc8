package figure

import (
	"math"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/svg"
)

// The numbers and names of a grid's axes stand outside a panel, where they cover no point however small it is.

// The lengths of a ruler, in units.
const (
	tickSize   = 11.0
	symbolSize = 16.0
	tickRow    = 15.0 // height of the numbers under a panel
	nameRow    = 18.0 // room for the name of an axis
)

// roomForRulers returns how much of a size the rulers of a state take on the left and at the bottom.
// It measures them in a rough drawing at that whole size, whose numbers have at least the digits of a smaller one's.
func (d *drawing) roomForRulers(state app.State, size geom.Vec2) geom.Vec2 {
	rough := d.stage(size, 1)
	rough.Ratio = 0.1
	up := rough.Draw(state).Panes[0].Up
	if up.Name == (scene.Text{}) {
		return geom.XY(margin, margin)
	}
	widest := 0.0
	for _, tick := range up.Ticks {
		widest = max(widest, d.width(tickText(tick)))
	}
	return geom.XY(math.Ceil(nameRow+widest+2*margin), tickRow+nameRow)
}

func tickText(tick scene.Tick) []scene.Piece { return []scene.Piece{{Text: tick.Text, Size: tickSize}} }

// writeAcross writes the ruler under a pane. It leaves out numbers that would touch the last one or the next panel's.
func (d *drawing) writeAcross(pane scene.Pane) {
	widest, spacing := 0.0, pane.Size.X
	for i, tick := range pane.Across.Ticks {
		widest = max(widest, d.width(tickText(tick)))
		if i > 0 {
			spacing = tick.At - pane.Across.Ticks[i-1].At
		}
	}
	every := int(math.Ceil((widest + margin) / spacing))
	for i, tick := range pane.Across.Ticks {
		overhang := d.width(tickText(tick))/2 - min(tick.At, pane.Size.X-tick.At)
		if i%every == 0 && overhang < margin {
			d.Text(tickText(tick), geom.XY(tick.At, pane.Size.Y+tickRow/2+1), svg.Middle, scene.Muted)
		}
	}
	d.Text(d.axisName(pane.Across, pane.Size.X), geom.XY(pane.Size.X/2, pane.Size.Y+tickRow+nameRow/2-2), svg.Middle, scene.Strong)
}

// writeUp writes the ruler into the room on the left of a pane.
func (d *drawing) writeUp(pane scene.Pane, room float64) {
	if pane.Up.Name == (scene.Text{}) {
		return
	}
	for _, tick := range pane.Up.Ticks {
		d.Text(tickText(tick), geom.XY(-margin, max(tick.At, 1)), svg.End, scene.Muted)
	}
	d.Add("<g transform=\"translate(%v %v) rotate(-90)\">", nameRow/2-room, pane.Size.Y/2)
	d.Text(d.axisName(pane.Up, pane.Size.Y), geom.Vec2{}, svg.Middle, scene.Strong)
	d.Add("</g>\n")
}

func (d *drawing) axisName(ruler scene.Ruler, room float64) []scene.Piece {
	name := ruler.Name
	name.Size = textSize
	if name.Symbol != "" {
		name.Size = symbolSize
	}
	return d.fitted(name.Pieces(), room)
}
