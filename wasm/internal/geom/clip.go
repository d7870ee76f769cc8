package geom

// A place is a [Vec2] or a [Vec3].
type place[V any] interface{ Toward(V, float64) V }

// A divider is a [Line] or a [Plane].
type divider[V any] interface{ Distance(V) float64 }

// ClipSegment returns the part of a segment that is on the positive side of all dividers, and whether there is any.
func ClipSegment[V place[V], D divider[V]](from, to V, dividers ...D) (V, V, bool) {
	for _, d := range dividers {
		a, b := d.Distance(from), d.Distance(to)
		switch {
		case a < 0 && b < 0:
			return from, to, false
		case a < 0:
			from = from.Toward(to, a/(a-b))
		case b < 0:
			to = to.Toward(from, b/(b-a))
		}
	}
	return from, to, true
}

// ClipPolygon returns the part of a convex polygon that is on the positive side of all dividers, or nil if there is none.
func ClipPolygon[V place[V], D divider[V]](polygon []V, dividers ...D) []V {
	for _, d := range dividers {
		var kept []V
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			a, b := d.Distance(p), d.Distance(q)
			if a >= 0 {
				kept = append(kept, p)
			}
			if a < 0 && b > 0 || a > 0 && b < 0 {
				kept = append(kept, p.Toward(q, a/(a-b)))
			}
		}
		if len(kept) < 3 {
			return nil
		}
		polygon = kept
	}
	return polygon
}

// Inside reports whether p is on a screen of some size, grown by margin on every side.
func Inside(p, size Vec2, margin float64) bool {
	return p.X >= -margin && p.Y >= -margin && p.X <= size.X+margin && p.Y <= size.Y+margin
}

// Edges returns the four sides of a screen grown by margin. They are positive inside.
func Edges(size Vec2, margin float64) []Line {
	return []Line{
		{Normal: Vec2{1, 0}, Offset: margin},
		{Normal: Vec2{0, 1}, Offset: margin},
		{Normal: Vec2{-1, 0}, Offset: size.X + margin},
		{Normal: Vec2{0, -1}, Offset: size.Y + margin},
	}
}

// Exit returns where a ray leaves a screen grown by margin.
func Exit(from, direction, size Vec2, margin float64) Vec2 {
	_, end, _ := ClipSegment(from, from.Add(direction.Unit().Times(size.Len())), Edges(size, margin)...)
	return end
}

// Corners returns a screen as a polygon.
func Corners(size Vec2) []Vec2 { return []Vec2{{}, {X: size.X}, size, {Y: size.Y}} }
