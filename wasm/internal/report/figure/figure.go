// Package figure makes the plot, a strip of its steps and the charts into SVG files for print.
//
// Start with [File]. A larger figure has more room, and not larger letters. plot.go and charts.go draw the
// subjects, rulers.go and key.go write what stands around them, and dialog.go describes the dialog with its preview.
package figure

import (
	"math"
	"strings"

	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/report/sheet"
	"plaviz/wasm/internal/svg"
	"plaviz/wasm/internal/typed"
)

const (
	// unitsPerCm makes a unit of the plot or of a chart 0.65 pt, and so their smallest text a little over 7 pt.
	unitsPerCm = 43.75
	// A figure's sides lie between these lengths, in centimetres.
	leastWidth, leastHeight, longestSide = 5, 3, 50
	// leastPicture is the width and height in units that a picture needs, besides its title, rulers and key.
	leastPicture = 80
)

// A drawing is a figure in the making.
type drawing struct {
	svg.Writer
	sheet *sheet.Sheet
	size  geom.Vec2 // width and height in centimetres
}

// A subject is a picture that can be drawn at any size.
type subject struct {
	width  float64                     // usual width in centimetres
	height func(width float64) float64 // usual height for a width, both in units
	title  string                      // HTML that stands above the picture, or ""
	key    func() []entry
	draw   func(size geom.Vec2) error
}

// File returns the text of the SVG file for a figure of what a sheet shows.
func File(s *sheet.Sheet, figure display.Figure) (string, error) {
	d := &drawing{sheet: s}
	err := d.draw(figure)
	return d.String(), err
}

func (d *drawing) draw(figure display.Figure) error {
	d.Palette = svg.InColour()
	if figure.BlackAndWhite {
		d.Palette = svg.BlackAndWhite()
	}
	picture, err := d.subject(figure)
	if err != nil {
		return err
	}
	if d.size.X, err = length(figure.Width, picture.width, leastWidth); err != nil {
		return err
	}
	width := math.Round(d.size.X * unitsPerCm)
	var key layout
	if figure.Key {
		key = d.layOut(picture.key(), width)
	}
	above := sheet.If(picture.title == "", 0, rowHeight)
	usualHeight := math.Ceil(10*(above+picture.height(width)+key.height)/unitsPerCm) / 10
	if d.size.Y, err = length(figure.Height, min(usualHeight, longestSide), leastHeight); err != nil {
		return err
	}
	height := math.Round(d.size.Y * unitsPerCm)
	room := geom.XY(width, height-above-key.height)
	if room.Y < leastPicture {
		return refusal.New("figure-small")
	}

	d.Add(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%vcm" height="%vcm" viewBox="0 0 %v %v"`,
		d.size.X, d.size.Y, width, height)
	// The language chooses among the forms that a Chinese character has in different regions.
	d.Add(" font-family=\"%s\" xml:lang=\"%s\">\n", svg.Sans, d.sheet.Words.Plain("figure.language"))
	d.Add("<rect width=\"%v\" height=\"%v\" fill=\"#fff\"/>\n", width, height)
	d.write(picture.title, geom.XY(margin, rowHeight/2), width-2*margin)
	d.At(geom.Vec2{Y: above}, func() { err = picture.draw(room) })
	d.At(geom.Vec2{Y: height - key.height}, func() { d.drawKey(key, width) })
	d.Add("</svg>\n")
	return err
}

func (d *drawing) subject(figure display.Figure) (subject, error) {
	switch chosen := Chosen(d.sheet, figure); chosen {
	case display.PlotFigure:
		return d.plot(), nil
	case display.StripFigure:
		return d.strip(figure.Steps)
	default:
		return d.chart(chosen)
	}
}

// length reads a side in centimetres, for which an empty text means the usual one.
func length(text string, usual, least float64) (float64, error) {
	if strings.TrimSpace(text) == "" {
		return usual, nil
	}
	cm, ok := typed.Answer(text)
	if !ok || cm < least || cm > longestSide {
		return 0, refusal.New("figure-size", leastWidth, leastHeight, longestSide)
	}
	return cm, nil
}
