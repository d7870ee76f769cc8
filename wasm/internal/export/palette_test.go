package export

import (
	"image/color"
	"testing"

	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/testkit"
)

func TestTheShadedPaletteFitsAGIFAndKeepsThePatchAndThePlanesSides(t *testing.T) {
	inks := (&testkit.Browser{}).Inks()
	palette := shadedPalette(inks)
	if len(palette) > 256 {
		t.Errorf("%d colours", len(palette))
	}
	patch := scene.ShadeColours(inks)[scene.PatchLevel]
	for _, want := range []color.RGBA{patch, inks[scene.PositiveSide], inks[scene.NegativeSide]} {
		if palette.Convert(want) != want {
			t.Errorf("%v becomes %v", want, palette.Convert(want))
		}
	}
}
