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

// A stampPixel is one pixel of a point's shape: its offset in Pixels, and how much of 256 it covers.
type stampPixel struct{ offset, cover int32 }

// mostShaped is how many points of a cloud keep the shapes ○ and ×; more become dots.
const mostShaped = 20_000

func (p *painter) drawCloud(markMistakes bool) {
	cloud := &p.placed.cloud
	if !p.placed.inCloud {
		p.placed.inCloud = true
		p.stampCloud(cloudStyle{halos: true})
	}
	ground := &p.pane.Ground
	ground.Cloud = cloud
	switch {
	case !markMistakes:
	case ground.Tint == 0:
		ground.WrongDepth = math.Inf(-1)
	default:
		// A halo's pixel this deep on the wrong side can only belong to a mistake.
		ground.WrongDepth = cloud.reach
	}
}

// A cloudStyle is what a view asks of its cloud.
type cloudStyle struct {
	halos bool
	faint func(i int) bool // nil if no point is
}

func (p *painter) stampCloud(style cloudStyle) {
	c := &p.placed.cloud
	pixelRatio := p.stage.limitRatio(p.stage.Ratio)
	c.Width = int(math.Round(p.size.X * pixelRatio))
	c.Height = int(math.Round(p.size.Y * pixelRatio))
	c.Pixels = slices.Grow(c.Pixels[:0], 4*c.Width*c.Height)[:4*c.Width*c.Height]
	clear(c.Pixels)
	c.Version++

	stamps, margin := c.stamps(p.placed.visible, pixelRatio, style.halos)
	ratio, pixels := float32(pixelRatio), c.Pixels
	low, right, bottom := float32(margin), float32(c.Width-margin), float32(c.Height-margin)
	for i, spot := range p.placed.spots {
		x, y := spot.x*ratio, spot.y*ratio
		if !(x >= low && y >= low && x < right && y < bottom) {
			continue
		}
		centre := int32(4 * (int(y)*c.Width + int(x)))
		strength := int32(4) // in quarters
		if style.faint != nil && style.faint(i) {
			strength = 1
		}
		for _, stamped := range stamps[classIndex(p.Points.Y(i))] {
			pixel := &pixels[centre+stamped.offset]
			*pixel += byte(int32(255-*pixel) * stamped.cover * strength >> 10)
		}
	}
}

// classIndex is 0 for ○ and 1 for ×.
func classIndex(y int) int { return (1 - y) / 2 }

// stamps returns the pixels of each class's shape for so many visible points, and how far they reach.
func (c *Cloud) stamps(visible int, ratio float64, halos bool) (stamps [2][]stampPixel, margin int) {
	room := math.Sqrt(float64(c.Width*c.Height) / float64(visible)) // device pixels for each point
	radius := max(0.5, min(room*0.4, 1.2*ratio))
	halo := 0.0
	shapes := [2]Glyph{Disc, Disc}
	if visible <= mostShaped {
		radius = max(2.4*ratio, min(room*0.3, 3*ratio))
		halo = ratio
		shapes = [2]Glyph{Circle, Cross}
	}
	// Ink thins as points pile up, so that density stays readable.
	strength := max(0.08, min(0.85, 0.2*room*room/(radius*radius)))
	margin = int(math.Ceil(radius + halo))
	c.reach = (radius + halo + 1.3) / ratio
	for class, shape := range shapes {
		for y := -margin; y <= margin; y++ {
			for x := -margin; x <= margin; x++ {
				at := Vec{float64(x), float64(y)}
				offset := int32(4*(y*c.Width+x) + class)
				cover := Coverage(shape, at, radius)
				if cover > 0.1 {
					stamps[class] = append(stamps[class], stampPixel{offset: offset, cover: int32(256 * cover * strength)})
				}
				if halos && halo > 0 && at.Len() <= radius+halo {
					stamps[class] = append(stamps[class], stampPixel{offset: offset + 2, cover: 256})
				}
			}
		}
	}
	return stamps, margin
}
