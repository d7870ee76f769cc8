package opening

import (
	"plaviz/engine"
	"plaviz/engine/table"
	"plaviz/wasm/internal/notice"
)

// An Outcome is what has come of opening a file: a [Question], [Points], a [TestSet] or [WaysOut].
type Outcome interface{ isOutcome() }

// A Question says that the column dialog has opened.
type Question struct{}

// Points are a file's points, which are to replace those on screen.
type Points struct {
	Selection table.Selection
	File      Opened
	Test      engine.Points // the file's test set under the new choice of columns, if it has one that still fits
	Ignored   []File        // files that came with it, and were not opened
}

// A TestSet is a file's points, on which those on screen are to be tested.
type TestSet struct {
	Selection table.Selection
	File      Opened
	Ignored   []File // files that came with it, and were not opened
}

// WaysOut are the buttons for the refusal that has just been shown.
type WaysOut []notice.Offer

func (Question) isOutcome() {}
func (Points) isOutcome()   {}
func (TestSet) isOutcome()  {}
func (WaysOut) isOutcome()  {}
