package scene

import (
	"image/color"
	"math"
	"slices"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/walls"
)

// A Shade is the number of mistakes at each place of weight space, as an image that fills a pane.
// It does not depend on w, so a playing run never redraws it.
type Shade struct {
	Width, Height int
	// Levels has an index into [ShadeColours] for each pixel.
	Levels []byte
	// Version changes with the levels.
	Version int

	of shadeSource
}

// shadeSource is all that a shade depends on.
type shadeSource struct {
	landscape *walls.Landscape
	grid      walls.Grid
	veiled    bool
}

// The levels are the paper, the patch and its blends with the next level, and then ever more mistakes.
const (
	// PatchLevel is that of the weights without a mistake.
	PatchLevel    = 1
	lightestLevel = PatchLevel + walls.Parts
	// ShadeLevels is the number of levels.
	ShadeLevels = lightestLevel + 72
)

// mostShadePixels keeps a dense screen quick to turn. The walls that are drawn over the shade stay sharp.
const mostShadePixels = 900_000

// drawShade lays the shade under the picture.
func (p *painter) drawShade(c *chart) {
	ratio := p.stage.Ratio
	if !p.stage.isExport() {
		ratio = min(ratio, math.Sqrt(mostShadePixels/(p.size.X*p.size.Y)))
	}
	left, top := c.camera.ToData(geom.Vec2{})
	source := shadeSource{
		landscape: c.Landscape,
		veiled:    !p.Shows.Results,
		grid: walls.Grid{
			Camera: c.frame,
			Width:  max(1, int(math.Round(p.size.X*ratio))),
			Height: max(1, int(math.Round(p.size.Y*ratio))),
			Left:   left,
			Top:    top,
			Step:   1 / (c.camera.scale.X * ratio),
		},
	}
	if c.shade.of != source {
		c.shade.fill(source)
	}
	p.pane.Ground.Shade = c.shade
}

func (s *Shade) fill(source shadeSource) {
	s.of = source
	s.Width = source.grid.Width
	s.Height = source.grid.Height
	s.Levels = slices.Grow(s.Levels[:0], s.Width*s.Height)[:s.Width*s.Height]
	clear(s.Levels)
	s.Version++

	levels := source.levels()
	last := int32(len(levels) - 1)
	for y, row := range source.landscape.Count(source.grid) {
		pixels := s.Levels[y*s.Width+row.First:][:len(row.Counts)]
		for x, count := range row.Counts {
			pixels[x] = levels[max(0, min(count, last))]
		}
	}
}

// levels returns the level for each count of a pixel.
func (s shadeSource) levels() []byte {
	if s.veiled {
		return []byte{lightestLevel + 10}
	}
	l := s.landscape
	fewest, most := l.Fewest*walls.Parts, l.Most()*walls.Parts
	if l.Solved {
		fewest = walls.Parts
	}
	darkest := float64(ShadeLevels - 1 - lightestLevel)
	if !l.Round() {
		darkest *= 0.65 // a flat picture shows the worst weights too, which the globe has at its back
	}
	levels := make([]byte, max(fewest, most)+1)
	for count := range levels {
		// The steps are largest where the mistakes are few, as that is where the search ends.
		share := float64(max(0, count-fewest)) / float64(max(1, most-fewest))
		darkness := (math.Sqrt(share+0.02) - math.Sqrt(0.02)) / (math.Sqrt(1.02) - math.Sqrt(0.02))
		levels[count] = lightestLevel + byte(math.Round(darkness*darkest))
		if l.Solved && count < walls.Parts {
			levels[count] = byte(PatchLevel + count)
		}
	}
	return levels
}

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
	for level := PatchLevel; level < lightestLevel; level++ {
		colours[level] = Blend(patch, light, float64(level-PatchLevel)/walls.Parts)
	}
	for level := lightestLevel; level < ShadeLevels; level++ {
		colours[level] = Blend(light, dark, float64(level-lightestLevel)/(ShadeLevels-1-lightestLevel))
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
