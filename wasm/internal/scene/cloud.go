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
	reach   float64 // how far a halo reaches from its point, in CSS pixels
}

// mostShaped is how many points of a cloud keep the shapes ○ and ×; more become dots.
const mostShaped = 20_000

// DrawCloud draws the points as one image, in which the canvas can light the mistakes.
func (p *Painter) DrawCloud(markMistakes bool) {
	if !p.viewport.placement.inCloud {
		p.viewport.stampCloud(true, nil)
	}
	p.Ground.Cloud = &p.viewport.placement.cloud
	switch {
	case !markMistakes:
	case p.Ground.Tint == 0:
		p.Ground.WrongDepth = math.Inf(-1)
	default:
		// A halo's pixel this deep on the wrong side can only belong to a mistake.
		p.Ground.WrongDepth = p.Ground.Cloud.reach
	}
}

// DrawDimmedCloud draws the points as one image without halos. Those whose place is in the region are fainter.
func (p *Painter) DrawDimmedCloud(region geom.Region, place func(i int) geom.Vec3) {
	if !p.viewport.placement.inCloud || !slices.Equal(region, p.viewport.placement.dimmed) {
		p.viewport.placement.dimmed = region
		var faint func(i int) bool
		if len(region) > 0 {
			faint = func(i int) bool { return region.Contains(place(i)) }
		}
		p.viewport.stampCloud(false, faint)
	}
	p.Ground.Cloud = &p.viewport.placement.cloud
}

// stamps returns the pixels of each class's shape for so many visible points, and how far they reach.
func (c *Cloud) stamps(visible int, ratio float64, halos bool) (stamps [2][]cloud.StampPixel, margin int) {
	spacing := math.Sqrt(float64(c.Width*c.Height) / float64(visible)) // between points, in device pixels
	radius := max(0.5, min(spacing*0.4, 1.2*ratio))
	halo := 0.0
	shapes := [2]Glyph{Disc, Disc}
	if visible <= mostShaped {
		radius = max(2.4*ratio, min(spacing*0.3, 3*ratio))
		halo = ratio
		shapes = [2]Glyph{Circle, Cross}
	}
	// Ink thins as points pile up, so that density stays readable.
	strength := max(0.08, min(0.85, 0.2*spacing*spacing/(radius*radius)))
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

// stampCloud redraws the image of the points. faint may be nil.
func (v *Viewport) stampCloud(halos bool, faint func(i int) bool) {
	v.placement.inCloud = true
	c := &v.placement.cloud
	pixelRatio := v.Stage.Ratio
	c.Width = int(math.Round(v.Size.X * pixelRatio))
	c.Height = int(math.Round(v.Size.Y * pixelRatio))
	c.Pixels = slices.Grow(c.Pixels[:0], 4*c.Width*c.Height)[:4*c.Width*c.Height]
	clear(c.Pixels)
	c.Version++

	shapes, margin := c.stamps(v.placement.visible, pixelRatio, halos)
	stamper := cloud.Stamper{Width: c.Width, Height: c.Height, Ratio: pixelRatio, Shapes: shapes, Margin: margin, Faint: faint}
	stamper.Stamp(c.Pixels, v.placement.spots, v.Doc.Points)
}
