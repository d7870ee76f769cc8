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
	dots := s.Faint == nil && s.isDot(0) && s.isDot(1)
	for from, to := range blocks(len(spots)) {
		if dots {
			s.stampDots(pixels, spots[from:to], points.Labels()[from:to])
		} else {
			s.stampShapes(pixels, spots[from:to], points.Labels()[from:to], from)
		}
	}
}

func (s *Stamper) isDot(class int) bool { return len(s.Shapes[class]) == 1 }

// classOf returns 0 for +1, and 1 for −1.
func classOf(label int8) int { return int(label>>1) & 1 }

// ink darkens a pixel by a cover of at most 1024.
func ink(pixel *byte, cover int32) { *pixel += byte(int32(255-*pixel) * cover >> 10) }

// stampShapes stamps the points from first on.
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
		for _, stamped := range s.Shapes[classOf(labels[i])] {
			ink(&pixels[centre+stamped.Offset], stamped.Cover*strength)
		}
	}
}

// stampDots is for shapes of one pixel, as the largest clouds have. It spares the inner loop.
func (s *Stamper) stampDots(pixels []byte, spots []Spot, labels []int8) {
	ratio, width := float32(s.Ratio), s.Width
	low, right, bottom := float32(s.Margin), float32(s.Width-s.Margin), float32(s.Height-s.Margin)
	dots := [2]StampPixel{s.Shapes[0][0], s.Shapes[1][0]}
	for i, spot := range spots {
		x, y := spot.X*ratio, spot.Y*ratio
		if x >= low && y >= low && x < right && y < bottom {
			dot := &dots[classOf(labels[i])]
			ink(&pixels[4*(int(y)*width+int(x))+int(dot.Offset)], 4*dot.Cover)
		}
	}
}
