package space

import (
	"slices"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/parts"
)

const (
	// So many points each get a line down to the floor, and so many a shadow on it.
	mostDropLines = 120
	mostShadows   = 500
	// mostSampled is how many mistakes are marked in a cloud, where a place on screen has no one side to be lit by.
	mostSampled = 100
	// mostDimmed is how many points of a cloud are drawn anew whenever the plane moves.
	mostDimmed = 100_000
)

// drawPointsInDepth draws the points from back to front, the nearer ones a little larger.
func (b *picture) drawPointsInDepth(p *scene.Painter, v *scene.Viewport) {
	radius := 0.9 * v.PointRadius()
	if b.shelf != nil && v.VisiblePoints() > parts.SmallSet { // seen aslant, the shelf is narrow
		radius *= 0.85
	}
	parts.RingAsked(p, v, radius)
	if v.Corrected() >= 0 {
		parts.RingCorrected(p, v, radius*v.MarkSize(v.Corrected()))
	}
	rows := b.markedRows(p, v)
	places := make([]geom.Vec3, len(rows))
	for k, i := range rows {
		places[k] = b.projection.point(i)
	}
	if v.Crowded() {
		b.drawCloudInDepth(p, v)
	} else {
		b.drawShadows(p, v, rows, places)
	}
	for _, i := range []int{v.Display.Pointing.Point, v.Display.Selected} {
		if i >= 0 {
			b.stroke(p, scene.Solid(scene.Strong, 1.2).Faded(0.7).Dashed(3, 3), b.projection.point(i), b.onFloor(b.projection.point(i)))
		}
	}
	for _, k := range b.projection.eye.FarToNear(places) {
		size := radius * (1 + 0.18*places[k].Dot(b.projection.eye.Toward))
		mark := parts.PointMark(v, rows[k], size)
		mark.Alpha = b.visibility(places[k])
		if v.ShowsMistakes() && v.IsMistake(rows[k]) {
			parts.DrawHalo(p, v, rows[k], size, parts.HaloOpacity(v)*(1+mark.Alpha)/2) // a mistake must still be found behind the plane
		}
		p.Mark(mark)
	}
}

// markedRows returns the points that get a mark: all on screen or, in a cloud,
// the one being corrected and an even sample of the mistakes.
func (b *picture) markedRows(p *scene.Painter, v *scene.Viewport) (rows []int) {
	if !v.Crowded() {
		for i, spot := range v.Spots() {
			if geom.Inside(spot.Vec(), p.Size, scene.Overdraw) {
				rows = append(rows, i)
			}
		}
		return rows
	}
	if !v.ShowsClassifier() {
		return nil
	}
	if v.Player.Phase == 1 && v.Player.Now.Mistakes > 0 {
		every, seen := (v.Player.Now.Mistakes+mostSampled-1)/mostSampled, 0
		for i := range v.Spots() {
			if !v.IsMistake(i) {
				continue
			}
			if seen%every == 0 {
				rows = append(rows, i)
			}
			seen++
		}
	}
	if v.Corrected() >= 0 && !slices.Contains(rows, v.Corrected()) {
		rows = append(rows, v.Corrected())
	}
	return rows
}

func (b *picture) onFloor(at geom.Vec3) geom.Vec3 {
	return withCoordinate(at, 2, b.box.Low.Z)
}

// drawShadows shows where each point stands. On the shelf all are equally high, and need no lines.
func (b *picture) drawShadows(p *scene.Painter, v *scene.Viewport, rows []int, places []geom.Vec3) {
	if len(rows) > mostShadows {
		return
	}
	for k, at := range places {
		ink, foot := parts.ClassInk(v.Doc.Points.Y(rows[k])), b.onFloor(at)
		if b.shelf == nil && b.projection.surface == nil && len(rows) <= mostDropLines {
			b.stroke(p, scene.Solid(ink, 1).Faded(0.25), at, foot)
		}
		p.Mark(scene.Mark{
			At:     b.projection.OnScreen(foot),
			Radius: 2 * p.Scale,
			Glyph:  scene.Disc,
			Ink:    ink,
			Alpha:  0.35 * b.projection.risen * b.visibility(foot),
		})
	}
}

// drawCloudInDepth draws a cloud whose points are fainter behind the plane.
func (b *picture) drawCloudInDepth(p *scene.Painter, v *scene.Viewport) {
	var behind geom.Region
	if v.Doc.Points.Len() <= mostDimmed {
		behind = b.behindPlane
	}
	p.DrawDimmedCloud(behind, b.projection.point)
}
