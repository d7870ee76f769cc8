package svg

import (
	"fmt"
	"image/color"

	"plaviz/wasm/internal/scene"
)

// A Palette is the colours of a figure, which is for white paper whatever the page's theme.
type Palette struct {
	Inks   [scene.InkCount]color.RGBA
	Shades [scene.ShadeLevels]color.RGBA
	// Dots has the colours of ○ and × in a cloud, where their shapes cannot tell them apart.
	Dots [2]color.RGBA
}

// InColour returns the colours of the page's light theme.
func InColour() *Palette {
	p := &Palette{Inks: inks([scene.InkCount]uint32{
		scene.Paper: 0xffffff, scene.PositiveSide: 0xe9f1fc, scene.NegativeSide: 0xfdefe9,
		scene.Positive: 0x1659c9, scene.Negative: 0xc2380f, scene.Mistake: 0xfbd24e, scene.MistakeEdge: 0xa87700,
		scene.Strong: 0x1b2230, scene.Muted: 0x5b6474,
		scene.Target: 0x0a7350, scene.Correction: 0x7a35e0, scene.Pocket: 0xc2187a, scene.Average: 0x8a5a14,
	})}
	p.Shades = scene.ShadeColours(p.Inks)
	p.Dots = [2]color.RGBA{p.Inks[scene.Positive], p.Inks[scene.Negative]}
	return p
}

// BlackAndWhite returns black and greys. Shapes and dashes tell things apart, and only the ○ side is tinted.
func BlackAndWhite() *Palette {
	p := &Palette{Inks: inks([scene.InkCount]uint32{
		scene.Paper: 0xffffff, scene.PositiveSide: 0xebebeb, scene.NegativeSide: 0xffffff,
		scene.Mistake: 0xb4b4b4, scene.MistakeEdge: 0x666666, scene.Muted: 0x444444,
		scene.Target: 0x333333, scene.Correction: 0x222222, scene.Pocket: 0x555555, scene.Average: 0x555555,
	})}
	// The weights without a mistake stay white, so that darker means more mistakes throughout.
	const fewest, most = 0.1, 0.36
	for level := range p.Shades {
		share := fewest + (most-fewest)*float64(level-scene.LightestLevel)/(scene.ShadeLevels-1-scene.LightestLevel)
		if level < scene.LightestLevel {
			share = fewest * float64(max(level-scene.PatchLevel, 0)) / (scene.LightestLevel - scene.PatchLevel)
		}
		p.Shades[level] = scene.Blend(p.Inks[scene.Paper], p.Inks[scene.Strong], share)
	}
	p.Dots = [2]color.RGBA{p.Inks[scene.Strong], scene.Blend(p.Inks[scene.Paper], p.Inks[scene.Strong], 0.45)}
	return p
}

func inks(values [scene.InkCount]uint32) (colours [scene.InkCount]color.RGBA) {
	for ink, rgb := range values {
		colours[ink] = color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
	}
	return colours
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
