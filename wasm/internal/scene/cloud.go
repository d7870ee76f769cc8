package scene

import (
	"math"
	"slices"

	"plaviz/wasm/internal/cloud"
	"plaviz/wasm/internal/geom"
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

// mostShaped is how many points of a cloud keep the shapes ○ and ×; more become dots.
const mostShaped = 20_000

func (p *painter) drawCloud(markMistakes bool) {
	if !p.placed.inCloud {
		p.placed.inCloud = true
		p.stampCloud(cloudStyle{halos: true})
	}
	ground := &p.pane.Ground
	ground.Cloud = &p.placed.cloud
	switch {
	case !markMistakes:
	case ground.Tint == 0:
		ground.WrongDepth = math.Inf(-1)
	default:
		// A halo's pixel this deep on the wrong side can only belong to a mistake.
		ground.WrongDepth = ground.Cloud.reach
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

	shapes, margin := c.stamps(p.placed.visible, pixelRatio, style.halos)
	stamper := cloud.Stamper{Width: c.Width, Height: c.Height, Ratio: pixelRatio, Shapes: shapes, Margin: margin, Faint: style.faint}
	stamper.Stamp(c.Pixels, p.placed.spots, p.Doc.Points)
}

// stamps returns the pixels of each class's shape for so many visible points, and how far they reach.
func (c *Cloud) stamps(visible int, ratio float64, halos bool) (stamps [2][]cloud.StampPixel, margin int) {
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
				at := geom.XY(float64(x), float64(y))
				offset := int32(4*(y*c.Width+x) + class)
				cover := Coverage(shape, at, radius)
				if cover > 0.1 {
					stamps[class] = append(stamps[class], cloud.StampPixel{Offset: offset, Cover: int32(256 * cover * strength)})
				}
				if halos && halo > 0 && at.Len() <= radius+halo {
					stamps[class] = append(stamps[class], cloud.StampPixel{Offset: offset + 2, Cover: 256})
				}
			}
		}
	}
	return stamps, margin
}
