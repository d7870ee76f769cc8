package chart

import "strconv"

// An outline is the points of a polyline or a polygon, as SVG lists them.
type outline []byte

func (o *outline) add(x, y float64) {
	*o = append(appendTenths(*o, x), ',')
	*o = append(appendTenths(*o, y), ' ')
}

// appendTenths writes v with one decimal. A frame has thousands of these, and whole numbers are written much faster than floats.
func appendTenths(text []byte, v float64) []byte {
	if !(0 <= v && v < 1e6) {
		return strconv.AppendFloat(text, v, 'f', 1, 64)
	}
	tenths := int64(10*v + 0.5)
	return append(strconv.AppendInt(text, tenths/10, 10), '.', byte('0'+tenths%10))
}
