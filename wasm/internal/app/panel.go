package app

// A Panel is what stands beside the plot in present mode and in an embed.
type Panel string

const (
	StepPanel     Panel = "step"
	ProofPanel    Panel = "proof"
	TablePanel    Panel = "table"
	MistakesPanel Panel = "mistakes"
	LessonPanel   Panel = "lesson"
)

// RunPanels lists those that any work can have, in order.
var RunPanels = []Panel{StepPanel, ProofPanel, TablePanel, MistakesPanel}

// ShownPanel returns the panel on screen, or "" for none. Until one is chosen, present mode follows the open tab.
func (d Display) ShownPanel() Panel {
	switch {
	case !d.Present && !d.Embed:
		return ""
	case d.Embed || d.Panel != "":
		return d.Panel
	case d.Tab == ProofTab:
		return ProofPanel
	}
	return StepPanel
}

// chart returns the chart that is on screen. The lesson names that of a stop by its tab.
func (d Display) chart() chart {
	panel := d.ShownPanel()
	byTab := panel == LessonPanel || !d.Present && !d.Embed
	switch {
	case panel == ProofPanel, byTab && d.Tab == ProofTab:
		return proofChart
	case panel == MistakesPanel, byTab && d.Tab == StepsTab:
		return mistakesChart
	}
	return noChart
}
