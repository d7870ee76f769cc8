//go:build js && wasm

// Package canvas draws a scene's frames with Ebiten.
package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/engine"
	"plaviz/wasm/internal/scene"
)

// Inks are the theme's colours.
type Inks = [scene.InkCount]color.RGBA

// A Canvas shows the last frame it was given, and sleeps until the next.
type Canvas struct {
	inks   Inks
	frame  scene.Frame
	stale  bool // the screen does not show frame yet
	owed   int  // frames to draw even so
	asleep bool
	wake   chan struct{}

	ground ground
	mesh   mesh
	sheet  sheet
	labels labels
}

// New returns a canvas that shows nothing yet.
func New() *Canvas { return &Canvas{wake: make(chan struct{}, 1)} }

// Run draws until the program ends.
func (c *Canvas) Run() error {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// Ebiten reads the pixel ratio only once, so the page sizes the body in device pixels instead.
	return ebiten.RunGameWithOptions(game{c}, &ebiten.RunGameOptions{InitUnfocused: true, DisableHiDPI: true})
}

// SetInks changes the theme.
func (c *Canvas) SetInks(inks Inks) {
	c.inks = inks
	c.labels.forget()
}

// Inks returns the theme.
func (c *Canvas) Inks() Inks { return c.inks }

// Show puts a frame on screen.
func (c *Canvas) Show(frame scene.Frame) {
	c.frame, c.stale = frame, true
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// Resized draws the wiped canvas again, more than once, as the frame in which Ebiten sleeps still has the old size.
func (c *Canvas) Resized() {
	c.owed = 3
	c.Show(c.frame)
}

// Render draws a frame off screen. Pixels can be read only while Ebiten is inside a frame, as it is when asleep.
func (c *Canvas) Render(frame scene.Frame, wait engine.Progress) (*image.RGBA, error) {
	for !c.asleep {
		if err := wait.Report(0); err != nil {
			return nil, err
		}
	}
	picture := image.NewRGBA(image.Rectangle{Max: pixelSize(frame)})
	film := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	defer film.Deallocate()
	c.paint(film, frame)
	film.ReadPixels(picture.Pix)
	return picture, nil
}

func pixelSize(frame scene.Frame) image.Point {
	return image.Pt(max(1, int(math.Round(frame.Size.X*frame.Ratio))), max(1, int(math.Round(frame.Size.Y*frame.Ratio))))
}

// A surface is the screen or an image.
type surface interface {
	Bounds() image.Rectangle
	DrawImage(*ebiten.Image, *ebiten.DrawImageOptions)
	DrawTriangles32([]ebiten.Vertex, []uint32, *ebiten.Image, *ebiten.DrawTrianglesOptions)
	DrawTrianglesShader32([]ebiten.Vertex, []uint32, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

func (c *Canvas) paint(dst surface, frame scene.Frame) {
	c.ground.draw(dst, frame, &c.inks)
	c.sheet.prepare()
	c.mesh.reset(frame.Ratio, &c.inks)
	for _, shape := range frame.Back {
		c.mesh.shape(shape)
	}
	for _, mark := range frame.Marks {
		c.mesh.mark(mark, c.sheet.sprite(mark.Glyph, mark.Radius*frame.Ratio))
	}
	for _, shape := range frame.Front {
		c.mesh.shape(shape)
	}
	dst.DrawTriangles32(c.mesh.vertices, c.mesh.indices, c.sheet.image, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true,
	})
	c.labels.draw(dst, frame, &c.inks)
}

// game paints straight onto the final screen, which spares copying every frame from Ebiten's offscreen image.
type game struct{ *Canvas }

func (game) Layout(int, int) (int, int) { return 1, 1 }

// Update blocks while there is nothing new, so that a page at rest does no work at all.
func (g game) Update() error {
	for !g.stale && g.owed == 0 {
		g.asleep = true
		<-g.wake
		g.asleep = false
	}
	g.stale, g.owed = false, max(0, g.owed-1)
	return nil
}

// Draw touches the offscreen image, which is how Ebiten learns that the screen has changed.
func (game) Draw(offscreen *ebiten.Image) { offscreen.Clear() }

func (g game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.paint(screen, g.frame)
}
