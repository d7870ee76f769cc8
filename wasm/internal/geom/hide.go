package geom

import "slices"

// A Region is the places on the positive side of all its planes. Without planes it is empty.
type Region []Plane

// Contains reports whether a place is in the region.
func (r Region) Contains(at Vec3) bool {
	for i := range r {
		if r[i].Normal.Dot(at)+r[i].Offset < 0 {
			return false
		}
	}
	return len(r) > 0
}

// span returns between which shares of its length a segment is in the region. If it is not, enter ≥ leave.
func (r Region) span(from, to Vec3) (enter, leave float64) {
	if len(r) == 0 {
		return 0, 0
	}
	enter, leave = 0, 1
	for _, plane := range r {
		a, b := plane.Distance(from), plane.Distance(to)
		switch {
		case a < 0 && b < 0:
			return 0, 0
		case a < 0:
			enter = max(enter, a/(a-b))
		case b < 0:
			leave = min(leave, a/(a-b))
		}
	}
	return enter, leave
}

// thickness keeps what lies in a polygon from being hidden by it. Pictures are about 1 across.
const thickness = 1e-9

// Behind returns the region that a polygon in the given plane hides from the camera.
func (c Camera3) Behind(polygon Polygon, plane Plane) Region {
	front := plane.Facing(c.Toward)
	if polygon == nil || front.Normal.Dot(c.Toward) < thickness {
		return nil
	}
	back := front.Flipped()
	back.Offset -= thickness
	region := Region{back}
	centre := polygon.Centre()
	for i, corner := range polygon {
		edge := polygon[(i+1)%len(polygon)].Sub(corner)
		if edge.Len() > thickness { // rounding decides the direction of a shorter one
			normal := edge.Cross(c.Toward)
			region = append(region, NewPlane(normal, -normal.Dot(corner)).Facing(centre.Sub(corner)))
		}
	}
	return region
}

// Covers returns how many of the regions contain a place.
func Covers(regions []Region, at Vec3) (count int) {
	for _, region := range regions {
		if region.Contains(at) {
			count++
		}
	}
	return count
}

// A Piece is a part of a path that is in the same number of regions all along.
type Piece struct {
	Path   []Vec3
	Covers int
}

// Split cuts a path wherever it enters or leaves one of the regions.
func Split(regions []Region, path []Vec3) (pieces []Piece) {
	for i := 1; i < len(path); i++ {
		from, to := path[i-1], path[i]
		shares := []float64{0, 1}
		for _, region := range regions {
			enter, leave := region.span(from, to)
			if enter < leave {
				shares = append(shares, enter, leave)
			}
		}
		slices.Sort(shares)
		shares = slices.Compact(shares)
		for k := 1; k < len(shares); k++ {
			begin, end := from.Toward(to, shares[k-1]), from.Toward(to, shares[k])
			covers := Covers(regions, begin.Toward(end, 0.5))
			if pieces == nil || pieces[len(pieces)-1].Covers != covers {
				pieces = append(pieces, Piece{Path: []Vec3{begin}, Covers: covers})
			}
			last := &pieces[len(pieces)-1]
			last.Path = append(last.Path, end)
		}
	}
	return pieces
}
