package cloud

import "plaviz/engine"

// A StampPixel is one pixel of a point's shape.
type StampPixel struct {
	Offset int32 // in bytes, from the pixel at the point's centre
	Cover  int32 // of 256
}

// A Stamper prints points on an image of four bytes a pixel.
type Stamper struct {
	Width, Height int
	Ratio         float64         // the image's pixels to a CSS pixel
	Shapes        [2][]StampPixel // of ○ and of ×
	Margin        int             // how many pixels the shapes reach from their centres
	// Faint, unless nil, reports whether point i gets only a quarter of the ink.
	Faint func(i int) bool
}

// Stamp adds the ink of every point whose shape lies wholly in the image.
func (s *Stamper) Stamp(pixels []byte, spots []Spot, points engine.Points) {
	ratio, width, faint := float32(s.Ratio), s.Width, s.Faint
	low, right, bottom := float32(s.Margin), float32(s.Width-s.Margin), float32(s.Height-s.Margin)
	for i, spot := range spots {
		x, y := spot.X*ratio, spot.Y*ratio
		if !(x >= low && y >= low && x < right && y < bottom) {
			continue
		}
		centre := int32(4 * (int(y)*width + int(x)))
		strength := int32(4) // in quarters
		if faint != nil && faint(i) {
			strength = 1
		}
		class := (1 - points.Y(i)) >> 1 // 0 for +1, and 1 for −1
		for _, stamped := range s.Shapes[class] {
			pixel := &pixels[centre+stamped.Offset]
			*pixel += byte(int32(255-*pixel) * stamped.Cover * strength >> 10)
		}
	}
}
