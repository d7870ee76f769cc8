package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"slices"

	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// Ground writes the tinted sides of a pane and its cloud, or its shade.
func (w *Writer) Ground(pane scene.Pane) {
	ground := pane.Ground
	if ground.Shade != nil {
		w.image(w.shadeImage(ground.Shade), pane.Size)
		return
	}
	// One path for each side shows no seams between the tiles.
	var positive, negative, undefined path
	for _, tile := range ground.Side.Tiles(pane.Size) {
		if slices.ContainsFunc(tile.Distances[:], math.IsNaN) {
			undefined.add(corners(tile))
			continue
		}
		positive.add(partOnSide(tile, +1))
		negative.add(partOnSide(tile, -1))
	}
	w.fill(positive, w.Colour(scene.PositiveSide), ground.Tint)
	w.fill(negative, w.Colour(scene.NegativeSide), ground.Tint)
	if undefined != nil {
		w.fill(undefined, w.Hatching(), 1)
	}
	if ground.Cloud != nil {
		w.image(w.cloudImage(pane), pane.Size)
	}
}

func (w *Writer) fill(outline path, paint string, alpha float64) {
	if outline != nil && alpha > 0 {
		w.Add("<path d=\"%s\" fill=\"%s\"%s/>\n", outline, paint, opacity("fill", alpha))
	}
}

// Hatching returns the paint of places that have no score.
func (w *Writer) Hatching() string {
	return w.define("hatching", `<pattern id="%s" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">`+
		`<path d="M4 0V8" stroke="#ccc"/></pattern>`)
}

// corners returns those of a tile, going round it.
func corners(tile geom.Tile) []geom.Vec2 {
	return []geom.Vec2{tile.Low, {X: tile.High.X, Y: tile.Low.Y}, tile.High, {X: tile.Low.X, Y: tile.High.Y}}
}

// partOnSide returns the polygon of a tile in which the distance has the given sign.
func partOnSide(tile geom.Tile, sign float64) (polygon []geom.Vec2) {
	places, d := corners(tile), tile.Distances
	depths := []float64{sign * d[0], sign * d[1], sign * d[3], sign * d[2]}
	for i, here := range depths {
		next := (i + 1) % len(depths)
		if here > 0 {
			polygon = append(polygon, places[i])
		}
		if here > 0 != (depths[next] > 0) {
			polygon = append(polygon, places[i].Toward(places[next], here/(here-depths[next])))
		}
	}
	return polygon
}

func (w *Writer) shadeImage(shade *scene.Shade) image.Image {
	var colours color.Palette
	for _, c := range w.Palette.Shades {
		colours = append(colours, c)
	}
	return &image.Paletted{Pix: shade.Levels, Stride: shade.Width, Rect: image.Rect(0, 0, shade.Width, shade.Height), Palette: colours}
}

// cloudImage colours a cloud as the canvas's shader does, but leaves clear what has no ink.
func (w *Writer) cloudImage(pane scene.Pane) image.Image {
	cloud, ground := pane.Ground.Cloud, pane.Ground
	picture := image.NewNRGBA(image.Rect(0, 0, cloud.Width, cloud.Height))
	for i := 0; i < len(cloud.Pixels); i += 4 {
		pixel := [4]byte(cloud.Pixels[i:])
		if pixel == [4]byte{} {
			continue
		}
		x, y := i/4%cloud.Width, i/4/cloud.Width
		circles, crosses := float64(pixel[0])/255, float64(pixel[1])/255
		distance := ground.Side.Distance(geom.XY(float64(x)+0.5, float64(y)+0.5).Times(pane.Size.X / float64(cloud.Width)))
		lit := 0.0
		for class, depth := range []float64{-distance, distance} {
			if depth >= ground.WrongDepth {
				lit = max(lit, min(1, 4*float64(max(pixel[class], pixel[class+2]))/255))
			}
		}
		cover := 0.62 * max(circles, crosses) * (1 - 0.45*lit*(1-float64(max(pixel[2], pixel[3]))/255))
		alpha := cover + lit*(1-cover)
		if alpha > 0 {
			ink := scene.Blend(w.Palette.Dots[0], w.Palette.Dots[1], crosses/max(circles+crosses, 0.001))
			c := scene.Blend(w.Palette.Inks[scene.Mistake], ink, cover/alpha)
			picture.SetNRGBA(x, y, color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(255 * alpha)})
		}
	}
	return picture
}

// image writes a picture that fills a size.
func (w *Writer) image(picture image.Image, size geom.Vec2) {
	if w.Inline {
		w.trace(picture, size)
		return
	}
	var file bytes.Buffer
	png.Encode(&file, picture) // it fails only for a picture without pixels
	w.Add("<image width=\"%s\" height=\"%s\" preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,%s\"/>\n",
		number(size.X), number(size.Y), base64.StdEncoding.EncodeToString(file.Bytes()))
}

// trace writes a picture as one path for each of a few colours, with a stroke for each stretch of a row.
func (w *Writer) trace(picture image.Image, size geom.Vec2) {
	coarse := func(x, y int) uint32 {
		c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
		round := func(v uint8) uint32 { return (uint32(v) + 7) / 15 * 15 }
		return round(c.R)<<24 | round(c.G)<<16 | round(c.B)<<8 | round(c.A)
	}
	pixels, strokes := picture.Bounds().Size(), map[uint32][]byte{}
	for y := range pixels.Y {
		for x := 0; x < pixels.X; {
			from, rgba := x, coarse(x, y)
			for x < pixels.X && coarse(x, y) == rgba {
				x++
			}
			if uint8(rgba) > 0 {
				strokes[rgba] = fmt.Appendf(strokes[rgba], "M%d %d.5H%d", from, y, x)
			}
		}
	}
	w.Add(`<g transform="scale(%f %f)" shape-rendering="crispEdges">`, size.X/float64(pixels.X), size.Y/float64(pixels.Y))
	for _, rgba := range slices.Sorted(maps.Keys(strokes)) {
		w.Add(`<path d="%s" stroke="#%08x"/>`, strokes[rgba], rgba)
	}
	w.Add("</g>\n")
}
