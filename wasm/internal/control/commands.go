package control

import (
	"math/rand/v2"
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/dataset"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/chart"
)

// A Command is what an element or key asks for. Arg is fixed in the element; Value is what the user entered.
type Command struct{ Name, Arg, Value string }

func number(text string) float64 {
	v, _ := app.ParseNumber(text)
	return v
}

func whole(text string) int { return int(max(-1e9, min(number(text), 1e9))) }

// Do carries out a command, and reports whether there is one of that name that is allowed now.
func (c *Controller) Do(command Command) bool {
	if c.always(command) {
		return true
	}
	// While a prediction is asked, nothing may run ahead or change the scene.
	return c.Veil == app.NoVeil && (c.transport(command) || c.editing(command) || c.setting(command) ||
		c.looking(command) || c.files(command) || c.choosing(command) || c.lab(command))
}

func (c *Controller) always(command Command) bool {
	switch command.Name {
	case "lesson":
		if c.Lesson.Stop > 0 {
			c.Lesson.Go(0)
			c.Browser.Focus("lesson-toggle")
		} else {
			c.Lesson.Go(1)
			c.Browser.Focus("lesson-title")
		}
	case "stop":
		c.Lesson.Go(whole(command.Arg))
	case "lesson-next":
		c.Lesson.Next()
		c.Browser.Focus(map[bool]string{true: "lesson-title", false: "lesson-toggle"}[c.Lesson.Stop > 0])
	case "answer":
		c.Lesson.Choose(whole(command.Arg))
	case "language":
		c.Browser.SetLanguage(command.Value)
	case "present":
		c.Show(func(d *app.Display) { d.Present = !d.Present && !d.Embed && command.Arg != "off" })
		c.Browser.SetFullscreen(c.Present)
	case "dialog":
		c.Show(func(d *app.Display) { d.Dialog = app.Dialog(command.Arg) })
	case "closed":
		if string(c.Dialog) == command.Arg {
			c.Show(func(d *app.Display) { d.Dialog = "" })
		} else if command.Arg == "choose" {
			c.FinishChoosing(false)
		}
	case "letter-keys":
		c.Show(func(d *app.Display) { d.LetterKeysOff = command.Value != "true" })
	case "dismiss":
		c.Tell(app.Notice{})
	case "cancel":
		c.CancelTask()
		c.Stop()
	case "zoom":
		c.Hands.Zoom(number(command.Arg))
	case "fit":
		c.Fit()
	case "release":
		c.EndGesture()
	default:
		return false
	}
	return true
}

func (c *Controller) transport(command Command) bool {
	switch command.Name {
	case "reset":
		c.Reset()
	case "back":
		c.Back()
	case "step":
		c.Step()
	case "play":
		c.TogglePlay()
	case "end":
		c.Seek(engine.MaxLimit)
	case "seek":
		c.Seek(whole(command.Value))
	case "chart":
		if c.Run != nil {
			c.Seek(chart.StepAt(number(command.Value), c.Run.Len()))
		}
	case "speed":
		c.SetSpeed(whole(command.Value))
	case "faster":
		c.SetSpeed(c.Speed + whole(command.Arg))
	case "improve":
		c.NextImprovement()
	case "raise":
		if c.Run != nil {
			c.Extend(app.Values{"limit": float64(c.RaisedLimit())})
			c.Browser.Focus("end")
		}
	default:
		return false
	}
	return true
}

func (c *Controller) editing(command Command) bool {
	switch command.Name {
	case "tool":
		c.SetView(app.Plane)
		c.Show(func(d *app.Display) { d.Tool = app.Tool(command.Arg) })
	case "undo":
		c.Undo()
	case "redo":
		c.Redo()
	case "clear":
		c.Clear()
	case "flip":
		c.FlipLabel(whole(command.Arg))
	case "remove":
		c.Remove(whole(command.Arg))
	case "remove-selected":
		c.Remove(c.Selected)
	case "cell":
		row, column, _ := strings.Cut(command.Arg, " ")
		c.TypeValue(whole(row), whole(column), command.Value)
	case "add":
		c.TypePoint(command.Value, whole(command.Arg))
	case "example":
		c.OpenExample(command.Value)
	case "recipe":
		c.Generate(changedRecipe(c.Recipe(), command))
	case "new":
		c.EndGesture()
		c.Generate(changedRecipe(c.Recipe(), Command{Arg: "seed"}))
		c.EndGesture()
	default:
		return false
	}
	return true
}

func changedRecipe(r dataset.Recipe, command Command) dataset.Recipe {
	switch command.Arg {
	case "size":
		r.N = app.CloudSizes[max(0, min(whole(command.Value), len(app.CloudSizes)-1))]
	case "gap":
		r.Gap = number(command.Value)
	case "noise":
		r.Noise = number(command.Value)
	case "seed":
		r.Seed = uint64(rand.Uint32())
	}
	return r
}

func (c *Controller) setting(command Command) bool {
	on := command.Value != "false"
	switch command.Name {
	case "set":
		c.SetTyped(command.Arg, command.Value)
	case "start":
		if command.Value == "typed" {
			c.Set(app.Values{"start": make([]float64, c.Points.Dim()+1)})
		} else {
			c.SetTyped("start", command.Value)
		}
	case "origin":
		c.Set(app.Values{"x0": map[bool]float64{true: 0, false: 1}[on]})
	case "standardize":
		c.Set(app.Values{"standardize": on})
	case "pocket":
		if c.Extend(app.Values{"pocket": on}); on && c.Tab == app.ProofTab {
			c.Show(func(d *app.Display) { d.Tab = app.MistakesTab })
		}
	default:
		return false
	}
	return true
}

func (c *Controller) looking(command Command) bool {
	switch arg := command.Arg; command.Name {
	case "view":
		if arg == "plane" || arg == "" && c.View == app.Angle {
			c.SetView(app.Plane)
		} else {
			c.SetView(app.Angle)
		}
	case "tab":
		c.Show(func(d *app.Display) { d.Tab = app.Tab(arg) })
	case "next-tab":
		n := len(app.Tabs)
		c.Show(func(d *app.Display) { d.Tab = app.Tabs[(slices.Index(app.Tabs, d.Tab)+n+whole(arg))%n] })
		c.Browser.Focus("tab-" + string(c.Tab))
	case "point-at":
		c.Show(func(d *app.Display) { d.Pointed = app.Spotlight(arg) })
	case "pin":
		c.Show(func(d *app.Display) {
			if d.Pinned == app.Spotlight(arg) {
				d.Pinned, d.Pointed = "", ""
			} else {
				d.Pinned = app.Spotlight(arg)
			}
		})
	case "chart-hover":
		hover := app.ChartHover{}
		if command.Value != "" && c.Run != nil {
			hover = app.ChartHover{On: true, T: chart.StepAt(number(command.Value), c.Run.Len())}
		}
		c.Show(func(d *app.Display) { d.ChartHover = hover })
	case "best":
		c.Show(func(d *app.Display) { d.ShowBest = command.Value == "true" })
	case "details":
		c.Show(func(d *app.Display) { d.Details = command.Value == "true" })
	case "select":
		if i := whole(arg); i == c.Selected {
			c.Select(-1)
		} else {
			c.Select(i)
		}
	case "go-to":
		c.Select(max(0, min(whole(command.Value), c.Points.Len())-1))
	case "rows":
		c.Show(func(d *app.Display) { d.TableRow += whole(arg) * app.TableRows })
	case "columns":
		c.Show(func(d *app.Display) { d.TableColumn += whole(arg) * app.TableColumns })
	default:
		return false
	}
	return true
}
