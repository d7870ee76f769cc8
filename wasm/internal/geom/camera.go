package geom

// A Camera shows a rectangle of the plane, in which y grows upward, on a screen.
type Camera struct {
	Centre Vec2 // the place of the plane in the middle of the screen
	Size   Vec2 // the screen's width and height
	Scale  Vec2 // pixels to a unit, along each axis
}

// ToScreen returns where (x, y) appears.
func (c Camera) ToScreen(x, y float64) Vec2 {
	return Vec2{c.Size.X/2 + (x-c.Centre.X)*c.Scale.X, c.Size.Y/2 - (y-c.Centre.Y)*c.Scale.Y}
}

// ToData returns what appears at p.
func (c Camera) ToData(p Vec2) (x, y float64) {
	return c.Centre.X + (p.X-c.Size.X/2)/c.Scale.X, c.Centre.Y - (p.Y-c.Size.Y/2)/c.Scale.Y
}

// Offset returns how far apart two places appear that differ by (x, y).
func (c Camera) Offset(x, y float64) Vec2 { return Vec2{x * c.Scale.X, -y * c.Scale.Y} }

// Line returns where on screen rule[0] + rule[1]·x + rule[2]·y is zero.
func (c Camera) Line(rule []float64) Line {
	gradient := Vec2{rule[1] / c.Scale.X, -rule[2] / c.Scale.Y}
	atCentre := rule[0] + rule[1]*c.Centre.X + rule[2]*c.Centre.Y
	if atCentre != 0 {
		atCentre = max(-FarAway, min(atCentre/gradient.Len(), FarAway))
	}
	normal := gradient.Unit()
	return Line{Normal: normal, Offset: atCentre - normal.Dot(c.Size.Times(0.5))}
}
