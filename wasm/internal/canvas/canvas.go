//go:build js && wasm

// Package canvas draws a scene's frames with Ebiten.
//
// Start with [Canvas.Show]. Each pane is a ground, which a shader draws, and a mesh of shapes and marks. The browser draws the labels.
package canvas

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"plaviz/engine"
	"plaviz/wasm/internal/geom"
	"plaviz/wasm/internal/scene"
)

// Inks are the theme's colours.
type Inks = [scene.InkCount]color.RGBA

// A Canvas shows the last frame it was given, and sleeps until the next.
type Canvas struct {
	ready   func() // does something only in the first frame
	inks    Inks
	frame   scene.Frame
	redraws int // how many more times frame must be drawn
	asleep  bool
	wake    chan struct{}

	panes  []*pane
	mesh   mesh
	sheet  sheet
	labels labels
}

// A pane keeps the textures of one of the frame's panes.
type pane struct {
	ground ground
	buffer texture
}

// New returns a canvas that shows nothing yet.
func New() *Canvas {
	return &Canvas{ready: func() {}, wake: make(chan struct{}, 1), labels: newLabels()}
}

// OnReady has f called before the first frame is drawn, with how many pixels wide and high an image can be on this GPU.
// A hidden canvas has no first frame.
func (c *Canvas) OnReady(f func(largestImage int)) {
	c.ready = sync.OnceFunc(func() { f(ebiten.MaxImageSize()) })
}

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
	c.labels.truncate(0)
}

// Inks returns the theme.
func (c *Canvas) Inks() Inks { return c.inks }

// Show puts a frame on screen.
func (c *Canvas) Show(frame scene.Frame) {
	c.frame = frame
	c.redraws = max(c.redraws, 1)
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// Resized draws the wiped canvas again, more than once, as the frame in which Ebiten sleeps still has the old size.
func (c *Canvas) Resized() {
	c.redraws = 3
	c.Show(c.frame)
}

// Render draws a frame off screen. Pixels can be read only while Ebiten is inside a frame, as it is when asleep.
func (c *Canvas) Render(frame scene.Frame, wait engine.Progress) (*image.RGBA, error) {
	for !c.asleep {
		err := wait.Report(0)
		if err != nil {
			return nil, err
		}
	}
	picture := image.NewRGBA(image.Rectangle{Max: pixels(frame.Size, frame.Ratio)})
	var target texture
	target.resize(picture.Rect.Size())
	defer target.image.Deallocate()
	c.paint(target.image, frame)
	target.image.ReadPixels(picture.Pix)
	return picture, c.labels.printOn(picture, frame, &c.inks)
}

// SafeImageSize is how many pixels wide and high WebGL 2 lets an image be on any GPU.
const SafeImageSize = 2048

// pixels returns a size in device pixels, of which an image needs at least one.
func pixels(size geom.Vec2, ratio float64) image.Point {
	return image.Pt(max(1, int(math.Round(size.X*ratio))), max(1, int(math.Round(size.Y*ratio))))
}

// A surface is the screen or an image.
type surface interface {
	Bounds() image.Rectangle
	DrawImage(*ebiten.Image, *ebiten.DrawImageOptions)
	DrawTriangles32([]ebiten.Vertex, []uint32, *ebiten.Image, *ebiten.DrawTrianglesOptions)
	DrawTrianglesShader32([]ebiten.Vertex, []uint32, *ebiten.Shader, *ebiten.DrawTrianglesShaderOptions)
}

func (c *Canvas) paint(dst surface, frame scene.Frame) {
	for len(c.panes) < len(frame.Panes) {
		c.panes = append(c.panes, &pane{})
	}
	for i, content := range frame.Panes {
		if len(frame.Panes) == 1 {
			c.paintPane(dst, &c.panes[i].ground, content, frame.Ratio)
			continue
		}
		// The final screen cannot clip, so a pane with a neighbour goes through an image of its own size.
		buffer := &c.panes[i].buffer
		buffer.resize(pixels(content.Size, frame.Ratio))
		c.paintPane(buffer.image, &c.panes[i].ground, content, frame.Ratio)
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(math.Round(content.Corner.X*frame.Ratio), math.Round(content.Corner.Y*frame.Ratio))
		dst.DrawImage(buffer.image, &options)
	}
}

func (c *Canvas) paintPane(dst surface, ground *ground, content scene.Pane, ratio float64) {
	ground.draw(dst, content, &c.inks)
	c.sheet.prepare()
	c.mesh.reset(ratio, &c.inks)
	for _, shape := range content.Back {
		c.mesh.shape(shape)
	}
	for _, mark := range content.Marks {
		c.mesh.mark(mark, c.sheet.sprite(mark.Glyph, mark.Radius*ratio))
	}
	for _, shape := range content.Front {
		c.mesh.shape(shape)
	}
	dst.DrawTriangles32(c.mesh.vertices, c.mesh.indices, c.sheet.texture.image, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		Filter:         ebiten.FilterLinear,
		DisableMipmaps: true,
	})
}

// A texture is an image outside Ebiten's atlas, which would pad it and move it about.
type texture struct{ image *ebiten.Image }

// resize gives the texture a size, and reports whether that has wiped it.
func (t *texture) resize(size image.Point) bool {
	if t.image != nil && t.image.Bounds().Size() == size {
		return false
	}
	if t.image != nil {
		t.image.Deallocate()
	}
	t.image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	return true
}

// game paints straight onto the final screen, which spares copying every frame from Ebiten's offscreen image.
type game struct{ *Canvas }

func (game) Layout(int, int) (int, int) { return 1, 1 }

// Update blocks while there is nothing new, so that a page at rest does no work at all.
func (g game) Update() error {
	g.ready()
	for g.redraws == 0 {
		g.asleep = true
		<-g.wake
		g.asleep = false
	}
	g.redraws--
	return nil
}

// Draw touches the offscreen image, which is how Ebiten learns that the screen has changed.
func (game) Draw(offscreen *ebiten.Image) { offscreen.Clear() }

func (g game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.paint(screen, g.frame)
	g.labels.show(g.frame, &g.inks)
}
