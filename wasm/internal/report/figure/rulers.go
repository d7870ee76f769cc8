package figure

import (
	"math"
	"slices"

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

// roomForRulers returns how much room the rulers of any of the states take on the left and at the bottom of a panel,
// and whether all states have the same ones. It measures rough drawings, of about a panel's size or more:
// a larger picture has finer numbers, and so more digits.
func (d *drawing) roomForRulers(size geom.Vec2, states ...app.State) (room geom.Vec2, alike bool) {
	rough := d.stage(size, 1)
	rough.Ratio = 0.1
	room, alike = geom.XY(margin, margin), true
	var first []scene.Tick
	for i, state := range states {
		pane := rough.Draw(state).Panes[0]
		for _, tick := range pane.Up.Ticks {
			room = geom.XY(max(room.X, math.Ceil(nameRow+d.width(tickText(tick))+2*margin)), tickRow+nameRow)
		}
		ticks := slices.Concat(pane.Across.Ticks, pane.Up.Ticks)
		if i == 0 {
			first = ticks
		}
		alike = alike && slices.Equal(ticks, first)
	}
	return room, alike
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
	zero := slices.IndexFunc(pane.Across.Ticks, func(tick scene.Tick) bool { return tick.Text == "0" })
	for i, tick := range pane.Across.Ticks {
		overhang := d.width(tickText(tick))/2 - min(tick.At, pane.Size.X-tick.At)
		if (i-zero)%every == 0 && overhang < margin {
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
