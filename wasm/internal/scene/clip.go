package scene

// inside reports whether p is on a screen of some size, grown by margin.
func inside(p, size Vec, margin float64) bool {
	return p.X >= -margin && p.Y >= -margin && p.X <= size.X+margin && p.Y <= size.Y+margin
}

// edges returns the sides of such a screen, positive inside.
func edges(size Vec, margin float64) [4]Line {
	return [4]Line{
		{Normal: Vec{1, 0}, Offset: margin},
		{Normal: Vec{0, 1}, Offset: margin},
		{Normal: Vec{-1, 0}, Offset: size.X + margin},
		{Normal: Vec{0, -1}, Offset: size.Y + margin},
	}
}

// clipSegment returns the part of a segment that is on such a screen, and whether there is any.
func clipSegment(from, to, size Vec, margin float64) (Vec, Vec, bool) {
	for _, edge := range edges(size, margin) {
		a, b := edge.Distance(from), edge.Distance(to)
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

// exit returns where a ray leaves such a screen.
func exit(from, direction, size Vec, margin float64) Vec {
	_, end, _ := clipSegment(from, from.Add(direction.Unit().Times(size.Len())), size, margin)
	return end
}

// clipPolygon keeps the part of a convex polygon on the positive side of every line.
func clipPolygon(polygon []Vec, lines ...Line) []Vec {
	for _, l := range lines {
		var kept []Vec
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			a, b := l.Distance(p), l.Distance(q)
			if a >= 0 {
				kept = append(kept, p)
			}
			if (a < 0) != (b < 0) {
				kept = append(kept, p.Toward(q, a/(a-b)))
			}
		}
		polygon = kept
	}
	return polygon
}
