package scene

import (
	"math"
	"slices"
)

// A Cloud is many points as an image in device pixels. It does not depend on w:
// the ground's shader lights the mistakes, so a playing run never redraws it.
type Cloud struct {
	Width, Height int
	// Pixels has four bytes each: the ink of ○ and of ×, then the halo of ○ and of ×.
	Pixels []byte
	// Version changes with the pixels.
	Version int
	reach   float64 // of a halo, in CSS pixels
}

// A dab is one pixel of a stamp: its offset in Pixels, and how much of 256 it covers.
type dab struct{ offset, cover int32 }

// mostShaped is how many points of a cloud keep the shapes ○ and ×; more become dots.
const mostShaped = 20_000

func (k *sketch) drawCloud(marked bool) {
	cloud := &k.cloud
	if !k.placed.inCloud {
		k.placed.inCloud = true
		k.stampCloud()
	}
	ground := &k.frame.Ground
	ground.Cloud = cloud
	switch {
	case !marked:
	case ground.Tint == 0:
		ground.WrongDepth = math.Inf(-1)
	default:
		// A halo's pixel this deep on the wrong side can only belong to a mistake.
		ground.WrongDepth = cloud.reach
	}
}

func (k *sketch) stampCloud() {
	c := &k.cloud
	c.Width, c.Height = int(math.Round(k.Size.X*k.Ratio)), int(math.Round(k.Size.Y*k.Ratio))
	c.Pixels = slices.Grow(c.Pixels[:0], 4*c.Width*c.Height)[:4*c.Width*c.Height]
	clear(c.Pixels)
	c.Version++

	room := math.Sqrt(float64(c.Width*c.Height) / float64(k.placed.visible)) // device pixels for each point
	radius, halo := max(0.5, min(room*0.4, 1.2*k.Ratio)), 0.0
	shapes := [2]Glyph{Disc, Disc}
	if k.placed.visible <= mostShaped {
		radius, shapes = max(2.4*k.Ratio, min(room*0.3, 3*k.Ratio)), [2]Glyph{Circle, Cross}
		halo = k.Ratio
	}
	// Ink thins as points pile up, so that density stays readable.
	strength := min(0.85, 0.2*room*room/(radius*radius))
	margin := int(math.Ceil(radius + halo))
	c.reach = (radius + halo + 1.3) / k.Ratio
	var stamps [2][]dab
	for class, shape := range shapes {
		for y := -margin; y <= margin; y++ {
			for x := -margin; x <= margin; x++ {
				p, offset := Vec{float64(x), float64(y)}, int32(4*(y*c.Width+x)+class)
				if cover := Coverage(shape, p, radius); cover > 0.1 {
					stamps[class] = append(stamps[class], dab{offset, int32(256 * cover * max(strength, 0.08))})
				}
				if halo > 0 && p.Len() <= radius+halo {
					stamps[class] = append(stamps[class], dab{offset + 2, 256})
				}
			}
		}
	}
	ratio, pixels := float32(k.Ratio), c.Pixels
	low, right, bottom := float32(margin), float32(c.Width-margin), float32(c.Height-margin)
	for i, spot := range k.placed.spots {
		x, y := spot.x*ratio, spot.y*ratio
		if !(x >= low && y >= low && x < right && y < bottom) {
			continue
		}
		centre := int32(4 * (int(y)*c.Width + int(x)))
		for _, d := range stamps[(1-k.Points.Y(i))/2] {
			pixel := &pixels[centre+d.offset]
			*pixel += byte(int32(255-*pixel) * d.cover >> 8)
		}
	}
}

// Coverage returns how much of the pixel at p, from its centre, a glyph of the given radius covers.
func Coverage(glyph Glyph, p Vec, radius float64) float64 {
	var outside float64 // the distance to the glyph's edge
	pen := max(0.15*radius, 0.5)
	switch glyph {
	case Disc:
		outside = p.Len() - radius
	case Ring:
		pen = max(0.04*radius, 0.4)
		fallthrough
	case Circle:
		outside = math.Abs(p.Len()-(radius-pen)) - pen
	case Cross:
		folded := Vec{math.Abs(p.X), math.Abs(p.Y)}
		along := min((folded.X+folded.Y)/2, 0.76*radius)
		outside = folded.Sub(Vec{along, along}).Len() - pen
	}
	return max(0, min(0.5-outside, 1))
}
