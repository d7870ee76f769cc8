package figure

import (
	"fmt"

	"plaviz/wasm/internal/scene"
)

// look returns the attributes for a class of a chart or a swatch of the key. No two lines differ by colour alone.
func (d *drawing) look(class string) string {
	line := func(ink scene.Ink, width float64, more string) string {
		return fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%v" stroke-linejoin="round" %s`, d.Colour(ink), width, more)
	}
	area := func(ink scene.Ink, alpha float64) string {
		return fmt.Sprintf(`fill="%s" fill-opacity="%v"`, d.Colour(ink), alpha)
	}
	switch class {
	case "end", "middle":
		return `text-anchor="` + class + `"`
	case "variable":
		return `font-style="italic"`
	case "limit", "bound-dot":
		return area(scene.Target, 1)
	case "end limit":
		return area(scene.Target, 1) + ` text-anchor="end"`
	case "axis", "hairline":
		return line(scene.Muted, 0.75, `stroke-opacity="0.7"`)
	case "grid":
		return line(scene.Muted, 0.75, `stroke-opacity="0.2"`)
	case "curve":
		return line(scene.Strong, 1.75, "")
	case "curve thin":
		return line(scene.Strong, 0.7, "")
	case "line":
		return line(scene.Strong, 2.5, "")
	case "positive wall":
		return line(scene.Positive, 1.4, "")
	case "negative wall":
		return line(scene.Negative, 1.4, "")
	case "corrected wall":
		return line(scene.Correction, 3, "")
	case "positive dots":
		return `fill-opacity="0.6" fill="` + d.Dots(+1) + `"`
	case "negative dots":
		return `fill-opacity="0.6" fill="` + d.Dots(-1) + `"`
	case "before":
		return line(scene.Muted, 1.5, `stroke-opacity="0.45"`)
	case "bound":
		return line(scene.Target, 1.5, `stroke-dasharray="4 3"`)
	case "dashed":
		return line(scene.Target, 2, `stroke-dasharray="8 6"`)
	case "pocket":
		return line(scene.Pocket, 3, `stroke-dasharray="16 4"`)
	case "average":
		return line(scene.Average, 3, `stroke-dasharray="5 3"`)
	case "second":
		return line(scene.Negative, 2.5, `stroke-dasharray="3 5"`)
	case "previous":
		return line(scene.Correction, 2, `stroke-dasharray="2 2"`)
	case "curve-dot":
		return area(scene.Strong, 1)
	case "curve-band", "shelf":
		return area(scene.Strong, 0.16)
	case "bound-band", "room", "cone":
		return area(scene.Target, 0.14)
	case "bar":
		return area(scene.Muted, 0.7)
	case "reach":
		return `fill="none"`
	case "patch":
		return fmt.Sprintf(`fill="%s" stroke="#999" stroke-width="0.75"`, d.Shade(scene.PatchLevel))
	case "shade":
		return fmt.Sprintf(`fill="%s"`, d.Shade(scene.ShadeLevels*2/3))
	case "hatched":
		return fmt.Sprintf(`fill="%s" stroke="#999" stroke-width="0.75"`, d.Hatching())
	case "":
		return ""
	}
	return `class="` + class + `"`
}
