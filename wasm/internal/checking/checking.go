// Package checking holds what the user's program printed, and its diagnosis against the run on screen.
// The text is no part of the document, so it is neither saved nor shared.
//
// Start with [Check.Follow], which keeps the diagnosis true of whatever run is on screen.
package checking

import (
	"errors"
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/engine/tutor/diagnosis"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/job"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// A Check is a text and what it shows. The zero value has no text.
type Check struct {
	Text string
	// Result and Err are both nil until the text is checked. Err is [engine.ErrCanceled] if the user stopped that.
	Result *diagnosis.Result
	Err    error
	// Adopted is whether the last change of the document was to take the program's settings.
	Adopted bool
	// Reveals counts how often the text is to scroll to the line at which the runs part.
	Reveals int

	slot    job.Slot
	begun   bool // the text has been checked against the present document, or is being checked
	seeks   bool // the next result moves the playhead
	isTyped bool // the user is typing, and the text must not scroll away
}

// A browser's text field has only one kind of line end, and the marks must be where its characters are.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// SetText replaces the text.
func (c *Check) SetText(text string) {
	c.Text = lineEnds.Replace(text)
	c.Adopted = false
	c.Again()
}

// Type is [Check.SetText] for a change that the user makes in the field.
func (c *Check) Type(text string) {
	c.SetText(text)
	c.isTyped = true
}

// Again checks the text anew, and then goes to the step at which the runs part.
func (c *Check) Again() {
	c.forget()
	c.seeks = true
	c.isTyped = false
}

// BeginDocument drops what was about the document before.
func (c *Check) BeginDocument() {
	c.forget()
	c.Adopted = false
}

// NoteAdopted notes that the present document has just taken the program's settings.
func (c *Check) NoteAdopted() { c.Adopted = true }

func (c *Check) forget() {
	c.slot.Cancel()
	c.Result = nil
	c.Err = nil
	c.begun = false
}

// Stop ends the job, if there is one.
func (c *Check) Stop() {
	if c.slot.Busy() {
		c.slot.Cancel()
		c.Err = engine.ErrCanceled
	}
}

// Slot returns the slot of the job, for the caller to resume.
func (c *Check) Slot() *job.Slot { return &c.slot }

// HasText reports whether there is anything to check.
func (c *Check) HasText() bool { return strings.TrimSpace(c.Text) != "" }

// Follow starts to check the text, unless that has been done for this document.
func (c *Check) Follow(doc document.Document, p *player.Player) {
	if c.begun || !c.HasText() || p.SettingUp() {
		return
	}
	c.begun = true
	diagnose := Diagnose(c.Text, doc, p.State)
	c.slot.Start(func(progress engine.Progress) {
		result, err := diagnose(progress)
		if errors.Is(err, engine.ErrCanceled) {
			return
		}
		c.Result = result
		c.Err = err
		if c.seeks && err == nil {
			c.seek(p)
		}
	})
}

// seek goes to the last step that stands beside a row of the text.
func (c *Check) seek(p *player.Player) {
	c.seeks = false
	if !c.isTyped {
		c.Reveals++
	}
	if pairs := c.Result.Pairs; len(pairs) > 0 {
		p.Seek(pairs[len(pairs)-1].Screen.T)
	}
}

// Diagnose returns the job that checks a text against the run of a document.
func Diagnose(text string, doc document.Document, p player.State) func(engine.Progress) (*diagnosis.Result, error) {
	return func(progress engine.Progress) (*diagnosis.Result, error) {
		if doc.Points.Len() == 0 || p.Run == nil {
			return nil, refusal.New("check-no-run")
		}
		return diagnosis.Check(text, p.Problem, doc.RunSettings(p.Problem), p.Answered(engine.Separable), progress)
	}
}

// Recognizes reports whether a text is sure to be weights rather than points.
func Recognizes(text string, doc document.Document, p player.State) bool {
	return doc.Points.Len() > 0 && p.Run != nil && diagnosis.Recognizes(text, p.Problem, doc.RunSettings(p.Problem))
}

// Settings returns the settings that make a document's run the program's, or nil if it is that already or cannot be.
func Settings(r *diagnosis.Result, doc document.Document) settings.Values {
	if r == nil || r.Verdict != diagnosis.Convention && r.Verdict != diagnosis.Valid {
		return nil
	}
	// A new run drops the picks and a carried line, so those that the program shares must be set again.
	keys := slices.Concat(r.Set, settings.Changed(doc.Restarted().Settings, r.Adopted))
	return settings.Some(r.Adopted, keys)
}
