package display

// A Draft is a text that the user has typed, and that the page has not taken.
type Draft struct {
	Text string
	Err  error // why it was refused; nil if it has not been tried
}

// KeepPointsDraft keeps a text of points in its field, or for nil lets the field follow the points again.
func (d *Display) KeepPointsDraft(draft *Draft) { d.PointsDraft = draft }

// KeepFormulasDraft does the same for the formulas of the transform.
func (d *Display) KeepFormulasDraft(draft *Draft) { d.FormulasDraft = draft }

// KeepNewPoint keeps the text in the field for a new point. An answer about the text before is no longer true.
func (d *Display) KeepNewPoint(text string) {
	d.NewPoint = text
	d.Asked = nil
}
