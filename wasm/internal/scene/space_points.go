package scene

import (
	"slices"

	"plaviz/wasm/internal/geom"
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
func (p *spacePainter) drawPointsInDepth() {
	radius := 0.9 * p.pointRadius()
	if p.shelf != nil && p.placed.visible > smallSet { // seen aslant, the shelf has little room
		radius *= 0.85
	}
	if p.Player.Now != nil && p.Player.Now.Row >= 0 && p.Shows.Results {
		p.ringCorrected(radius * p.markSize(p.Player.Now.Row))
	}
	rows := p.markedRows()
	places := make([]geom.Vec3, len(rows))
	for k, i := range rows {
		places[k] = p.scene.point(i)
	}
	if p.Crowded() {
		p.drawCloudInDepth()
	} else {
		p.drawShadows(rows, places)
	}
	for _, i := range []int{p.Display.Pointing.Point, p.Display.Selected} {
		if i >= 0 {
			p.trace(solid(Strong, 1.2).faded(0.7).dashed(3, 3), p.scene.point(i), p.onFloor(p.scene.point(i)))
		}
	}
	for _, k := range p.scene.eye.FarToNear(places) {
		size := radius * (1 + 0.18*places[k].Dot(p.scene.eye.Toward))
		mark := p.pointMark(rows[k], size)
		mark.Alpha = p.visibility(places[k])
		if p.w != nil && p.Shows.Line && p.isMistake(rows[k]) {
			p.drawHalo(rows[k], size, (1+mark.Alpha)/2) // a mistake must still be found behind the plane
		}
		p.mark(mark)
	}
}

// markedRows returns the points that get a mark: all on screen or, in a cloud,
// the one being corrected and an even sample of the mistakes.
func (p *spacePainter) markedRows() (rows []int) {
	if !p.Crowded() {
		for i, spot := range p.placed.spots {
			if geom.Inside(spotVec(spot), p.size, overdraw) {
				rows = append(rows, i)
			}
		}
		return rows
	}
	if p.w == nil || !p.Shows.Line {
		return nil
	}
	if p.Player.Phase == 1 && p.Player.Now.Mistakes > 0 {
		every, seen := (p.Player.Now.Mistakes+mostSampled-1)/mostSampled, 0
		for i := range p.placed.spots {
			if !p.isMistake(i) {
				continue
			}
			if seen%every == 0 {
				rows = append(rows, i)
			}
			seen++
		}
	}
	if p.Player.Now.Row >= 0 && p.Shows.Results && !slices.Contains(rows, p.Player.Now.Row) {
		rows = append(rows, p.Player.Now.Row)
	}
	return rows
}

func (p *spacePainter) onFloor(at geom.Vec3) geom.Vec3 {
	return withCoordinate(at, 2, p.box.Low.Z)
}

// drawShadows shows where each point stands. On the shelf all are equally high, and need no lines.
func (p *spacePainter) drawShadows(rows []int, places []geom.Vec3) {
	if len(rows) > mostShadows {
		return
	}
	for k, at := range places {
		ink, foot := classInk(p.Doc.Points.Y(rows[k])), p.onFloor(at)
		if p.shelf == nil && p.scene.surface == nil && len(rows) <= mostDropLines {
			p.trace(solid(ink, 1).faded(0.25), at, foot)
		}
		p.mark(Mark{
			At:     p.scene.onScreen(foot),
			Radius: 2 * p.scale,
			Glyph:  Disc,
			Ink:    ink,
			Alpha:  0.35 * p.scene.risen * p.visibility(foot),
		})
	}
}

// drawCloudInDepth draws a cloud whose points are fainter behind the plane.
func (p *spacePainter) drawCloudInDepth() {
	var behind geom.Region
	if p.Doc.Points.Len() <= mostDimmed {
		behind = p.behindPlane
	}
	if !p.placed.inCloud || !slices.Equal(behind, p.placed.dimmed) {
		points := p.Player.Problem.Features()
		p.placed.inCloud = true
		p.placed.dimmed = behind
		p.stampCloud(cloudStyle{faint: func(i int) bool { return behind.Contains(p.scene.place(points.X(i))) }})
	}
	p.pane.Ground.Cloud = &p.placed.cloud
}
