package export

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/words"
)

// A Renderer draws frames off screen. It may wait, through progress, until the screen is free.
type Renderer interface {
	Render(scene.Frame, engine.Progress) (*image.RGBA, error)
	Inks() [scene.InkCount]color.RGBA
}

const (
	// A run of up to mostAnimated steps shows every correction's beats; a longer one, mostStills of its steps.
	mostAnimated = 20
	mostStills   = 100
	gifSide      = 800 // the picture's longer side, in pixels
)

// A shot is one frame of the animation, and how long it stays in hundredths of a second.
type shot struct {
	t     int
	phase float64
	delay int
}

func planShots(steps int) []shot {
	shots := []shot{{t: 0, phase: 1, delay: 120}}
	if steps <= mostAnimated {
		for t := 1; t <= steps; t++ {
			for _, phase := range []float64{0.12, 0.24, 0.36, 0.44, 0.52, 0.62, 0.7, 0.78, 0.88} {
				shots = append(shots, shot{t: t, phase: phase, delay: 10})
			}
			shots = append(shots, shot{t: t, phase: 1, delay: 60})
		}
	} else {
		stills := min(steps, mostStills)
		for i := 1; i <= stills; i++ {
			shots = append(shots, shot{t: i * steps / stills, phase: 1, delay: 20})
		}
	}
	shots[len(shots)-1].delay = 300
	return shots
}

// WithoutPointer returns the state without what follows the pointer or the keyboard.
func WithoutPointer(s app.State) app.State {
	s.Display.PointAtNothing()
	s.Display.PointAtFigure("")
	s.Display.Select(-1)
	s.Display.PutCursor(nil)
	return s
}

// Still returns the frame of a state for export: with a caption and a key, and without what follows the pointer.
func Still(stage *scene.Stage, s app.State) scene.Frame {
	s = WithoutPointer(s)
	stage.Caption = caption(stage, s)
	if hasKey(s) || s.Doc.Transformed() {
		return drawWithKey(stage, s)
	}
	return stage.Draw(s)
}

// caption names the step and its mistakes, as far as the page shows them.
func caption(stage *scene.Stage, s app.State) string {
	switch now := s.Player.Now; {
	case now == nil || !s.Shows.Results:
		return ""
	case s.Player.Phase < 1:
		return stage.Words.Plain("card.correction", now.T)
	case !s.Shows.Mistakes:
		return "t = " + words.Count(now.T)
	default:
		return stage.Words.Plain("plot.caption", now.T, now.Mistakes)
	}
}

// GIF writes the whole run as an animation, as the stage shows it.
func GIF(w io.Writer, s app.State, stage *scene.Stage, renderer Renderer, progress engine.Progress) error {
	s, err := wholeRun(s, engine.MaxLimit, progress)
	if err != nil {
		return err
	}
	stage.Ratio = min(1.5, gifSide/max(stage.Size.X, stage.Size.Y))
	palette := plainPalette(renderer.Inks())
	isShaded := func(pane scene.Pane) bool { return pane.Ground.Shade != nil }
	if slices.ContainsFunc(stage.Draw(s.At(0, 1)).Panes, isShaded) {
		palette = shadedPalette(renderer.Inks())
	}
	colours := &quantizer{palette: palette, nearest: make([]uint8, 1<<18)}
	var animation gif.GIF
	var shown []uint8
	shots := planShots(s.Player.Run.Len())
	for i, shot := range shots {
		done := 0.8 * float64(i) / float64(len(shots))
		wait := job.Part(progress, done, done)
		picture, err := renderer.Render(Still(stage, s.At(shot.t, shot.phase)), wait)
		if err == nil {
			err = wait.Report(0)
		}
		if err != nil {
			return err
		}
		frame := image.NewPaletted(picture.Rect, colours.palette)
		if shown == nil {
			shown = make([]uint8, len(frame.Pix))
		}
		// What has not changed stays transparent, which packs to almost nothing.
		for p := range frame.Pix {
			index := colours.index(picture.Pix[4*p : 4*p+3])
			if index != shown[p] {
				frame.Pix[p] = index
				shown[p] = index
			}
		}
		animation.Image = append(animation.Image, frame)
		animation.Delay = append(animation.Delay, shot.delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	size := animation.Image[0].Rect.Size()
	animation.Config = image.Config{ColorModel: colours.palette, Width: size.X, Height: size.Y}
	return gif.EncodeAll(reportingWriter{Writer: w, progress: job.Part(progress, 0.9, 0.9)}, &animation)
}

// A reportingWriter reports progress at each write, the only place where the encoder can be held up.
type reportingWriter struct {
	io.Writer
	progress engine.Progress
}

func (p reportingWriter) Write(data []byte) (int, error) {
	if err := p.progress.Report(0); err != nil {
		return 0, err
	}
	return p.Writer.Write(data)
}

// Flush and WriteByte keep the encoder from adding a buffer, behind which many frames would pass unreported.
func (p reportingWriter) Flush() error { return nil }

func (p reportingWriter) WriteByte(b byte) error {
	_, err := p.Writer.Write([]byte{b})
	return err
}

// A quantizer maps colours to those of a palette, whose index 0 is transparent.
type quantizer struct {
	palette color.Palette
	nearest []uint8 // by the colour's top six bits of each channel; 0 until looked up
}

// plainPalette has as many blends of the inks with the three grounds as fit into 256 colours.
func plainPalette(inks [scene.InkCount]color.RGBA) color.Palette {
	shares := []float64{0.07, 0.14, 0.24, 0.38, 0.53, 0.68, 0.84, 1}
	return appendBlends(color.Palette{color.RGBA{}}, inks[:scene.Positive], inks[scene.Positive:], shares)
}

// shadedPalette gives up some of those for the shade of weight space, and for the lines drawn over it.
func shadedPalette(inks [scene.InkCount]color.RGBA) color.Palette {
	shares := []float64{0.09, 0.22, 0.45, 0.72, 1}
	palette := appendBlends(color.Palette{color.RGBA{}}, inks[:scene.Positive], inks[scene.Positive:], shares)
	shades := scene.ShadeColours(inks)
	for level := scene.PatchLevel; level < scene.ShadeLevels; level += 2 {
		palette = append(palette, shades[level])
	}
	grounds := []color.RGBA{shades[scene.PatchLevel], shades[scene.ShadeLevels*2/5], shades[scene.ShadeLevels*2/3]}
	lines := []color.RGBA{inks[scene.Positive], inks[scene.Negative], inks[scene.Strong], inks[scene.Target], inks[scene.Correction]}
	return appendBlends(palette, grounds, lines, []float64{0.15, 0.35, 0.65})
}

// appendBlends adds each ground, and its blends with each ink.
func appendBlends(palette color.Palette, grounds, inks []color.RGBA, shares []float64) color.Palette {
	for _, ground := range grounds {
		palette = append(palette, ground)
		for _, ink := range inks {
			for _, share := range shares {
				palette = append(palette, scene.Blend(ground, ink, share))
			}
		}
	}
	return palette
}

func (q *quantizer) index(rgb []uint8) uint8 {
	known := &q.nearest[int(rgb[0]>>2)<<12|int(rgb[1]>>2)<<6|int(rgb[2]>>2)]
	if *known == 0 {
		*known = uint8(1 + q.palette[1:].Index(color.RGBA{rgb[0], rgb[1], rgb[2], 255}))
	}
	return *known
}
