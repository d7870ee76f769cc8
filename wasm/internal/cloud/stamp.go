package cloud

import "plaviz/engine"

// A StampPixel is one pixel of a point's shape.
type StampPixel struct {
	Offset int32 // in bytes, from the pixel at the point's centre
	Cover  int32 // how much of the pixel is inked, from 0 to 256
}

// A Stamper prints points on an image of four bytes a pixel.
type Stamper struct {
	Width, Height int
	Ratio         float64         // the image's pixels to a CSS pixel
	Shapes        [2][]StampPixel // the shape of ○, then that of ×
	Margin        int             // how many pixels the shapes reach from their centres
	// Faint, unless nil, reports whether point i gets only a quarter of the ink.
	Faint func(i int) bool
}

// Stamp adds the ink of every point whose shape lies wholly in the image.
func (s *Stamper) Stamp(pixels []byte, spots []Spot, points engine.Points) {
	for from, to := range blocks(len(spots)) {
		s.stampShapes(pixels, spots[from:to], points.Labels()[from:to], from)
	}
}

// stampShapes stamps the points from first on.
//
//go:noinline
func (s *Stamper) stampShapes(pixels []byte, spots []Spot, labels []int8, first int) {
	ratio, width, faint := float32(s.Ratio), s.Width, s.Faint
	low, right, bottom := float32(s.Margin), float32(s.Width-s.Margin), float32(s.Height-s.Margin)
	for i, spot := range spots {
		x, y := spot.X*ratio, spot.Y*ratio
		if !(x >= low && y >= low && x < right && y < bottom) {
			continue
		}
		centre := int32(4 * (int(y)*width + int(x)))
		strength := int32(4) // in quarters
		if faint != nil && faint(first+i) {
			strength = 1
		}
		for _, stamped := range s.Shapes[(1-labels[i])/2] {
			pixel := &pixels[centre+stamped.Offset]
			*pixel += byte(int32(255-*pixel) * stamped.Cover * strength >> 10) // a full cover at full strength is 1024
		}
	}
}
