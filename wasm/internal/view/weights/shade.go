package weights

import (
	"math"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/weights/walls"
)

// A keptShade is a shade and what it was counted from.
type keptShade struct {
	image  scene.Shade
	source shadeSource
}

// shadeSource is all that a shade depends on.
type shadeSource struct {
	landscape *walls.Landscape
	grid      walls.Grid
	veiled    bool
}

// mostShadePixels keeps a dense screen quick to turn. The walls that are drawn over the shade stay sharp.
const mostShadePixels = 900_000

// drawShade lays the shade under the picture.
func drawShade(p *scene.Painter, v *scene.Viewport, c *projection) {
	ratio := v.Stage.Ratio
	if !v.Stage.IsExport() {
		ratio = min(ratio, math.Sqrt(mostShadePixels/(p.Size.X*p.Size.Y)))
	}
	left, top := c.camera.ToData(geom.Vec2{})
	source := shadeSource{
		landscape: c.Landscape,
		veiled:    !v.Shows.Results,
		grid: walls.Grid{
			Camera: c.eye,
			Width:  max(1, int(math.Round(p.Size.X*ratio))),
			Height: max(1, int(math.Round(p.Size.Y*ratio))),
			Left:   left,
			Top:    top,
			Step:   1 / (c.camera.Scale.X * ratio),
		},
	}
	if c.shade.source != source {
		fillShade(&c.shade.image, source)
		c.shade.source = source
	}
	p.Ground.Shade = &c.shade.image
}

// fillShade counts the mistakes at each pixel.
func fillShade(s *scene.Shade, source shadeSource) {
	s.Reset(source.grid.Width, source.grid.Height)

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
		return []byte{scene.LightestLevel + 10}
	}
	l := s.landscape
	fewest, most := l.Fewest*walls.Parts, l.Most()*walls.Parts
	if l.Solved {
		fewest = walls.Parts
	}
	darkest := float64(scene.ShadeLevels - 1 - scene.LightestLevel)
	if !l.Round() {
		darkest *= 0.65 // a flat picture shows the worst weights too, which the globe has at its back
	}
	levels := make([]byte, max(fewest, most)+1)
	for count := range levels {
		// The steps are largest where the mistakes are few, as that is where the search ends.
		share := float64(max(0, count-fewest)) / float64(max(1, most-fewest))
		darkness := (math.Sqrt(share+0.02) - math.Sqrt(0.02)) / (math.Sqrt(1.02) - math.Sqrt(0.02))
		levels[count] = scene.LightestLevel + byte(math.Round(darkness*darkest))
		if l.Solved && count < walls.Parts {
			levels[count] = byte(scene.PatchLevel + count*(scene.LightestLevel-scene.PatchLevel)/walls.Parts)
		}
	}
	return levels
}
