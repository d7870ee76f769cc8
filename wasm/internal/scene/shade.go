package scene

import (
	"image/color"
	"math"
	"slices"
)

// A Shade is the number of mistakes at each place of weight space, as an image that fills a pane.
// It does not depend on w, so a playing run never redraws it.
type Shade struct {
	Width, Height int
	// Levels has an index into [ShadeColours] for each pixel.
	Levels []byte
	// Version changes with the levels.
	Version int
}

// The levels are the paper, the patch and its blends with the next level, and then ever more mistakes.
const (
	// PatchLevel is that of the weights without a mistake.
	PatchLevel = 1
	// LightestLevel is that of the fewest mistakes other than none.
	LightestLevel = PatchLevel + 8
	// ShadeLevels is the number of levels.
	ShadeLevels = LightestLevel + 72
)

// ShadeColours returns the colour of each level in a theme. More mistakes are darker in a dark theme too.
func ShadeColours(inks [InkCount]color.RGBA) (colours [ShadeLevels]color.RGBA) {
	paper, slate := inks[Paper], Blend(inks[Muted], inks[Positive], 0.2)
	light, dark := Blend(paper, slate, 0.05), Blend(paper, slate, 0.62)
	patch := Blend(paper, vivid(inks[Target]), 0.4)
	if paper.G < inks[Strong].G {
		light, dark = Blend(paper, slate, 0.42), Blend(paper, color.RGBA{}, 0.55)
		patch = Blend(paper, vivid(inks[Target]), 0.55)
	}
	colours[0] = paper
	for level := PatchLevel; level < LightestLevel; level++ {
		colours[level] = Blend(patch, light, float64(level-PatchLevel)/(LightestLevel-PatchLevel))
	}
	for level := LightestLevel; level < ShadeLevels; level++ {
		colours[level] = Blend(light, dark, float64(level-LightestLevel)/(ShadeLevels-1-LightestLevel))
	}
	return colours
}

// vivid returns a colour of the same hue at a fixed brightness. An ink that is dark enough for text would blend to grey.
func vivid(c color.RGBA) color.RGBA {
	const brightness = 195
	return Blend(color.RGBA{}, c, brightness/float64(max(c.R, c.G, c.B, 1)))
}

// Blend returns the opaque colour a share of the way from one to another.
func Blend(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.RGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: 255}
}

// Reset gives the shade a size and blank levels, and a new version.
func (s *Shade) Reset(width, height int) {
	s.Width = width
	s.Height = height
	s.Levels = slices.Grow(s.Levels[:0], width*height)[:width*height]
	clear(s.Levels)
	s.Version++
}
