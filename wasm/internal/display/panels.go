package display

import "plaviz/wasm/internal/player"

// A Panel is what stands beside the plot in present mode and in an embed.
type Panel string

const (
	StepPanel     Panel = "step"
	ProofPanel    Panel = "proof"
	TablePanel    Panel = "table"
	MistakesPanel Panel = "mistakes"
	LessonPanel   Panel = "lesson"
)

// RunPanels lists the panels that any document can have, in order.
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

// Chart returns the chart that is on screen. The lesson names that of a stop by its tab.
func (d Display) Chart() player.Chart {
	panel := d.ShownPanel()
	byTab := panel == LessonPanel || !d.Present && !d.Embed
	switch {
	case d.Dialog == FigureDialog:
		return d.Figure.Subject.Chart()
	case panel == ProofPanel, byTab && d.Tab == ProofTab:
		return player.ProofChart
	case panel == MistakesPanel, byTab && d.Tab == StepsTab:
		return player.MistakesChart
	}
	return player.NoChart
}

// ChoosePanel sets the panel of present mode or of an embed.
func (d *Display) ChoosePanel(panel Panel) { d.Panel = panel }

// SetPresent enters or leaves present mode, which an embed does not have.
func (d *Display) SetPresent(on bool) { d.Present = on && !d.Embed }

// Tab is one of the tabs beside the plot.
type Tab string

const (
	StepsTab  Tab = "steps"
	ProofTab  Tab = "proof"
	PointsTab Tab = "points"
	LabTab    Tab = "lab"
	// CheckTab takes the whole column, and is not among [Tabs].
	CheckTab Tab = "check"
)

// Tabs lists the tabs in order.
var Tabs = []Tab{StepsTab, ProofTab, PointsTab, LabTab}

// Checking reports whether Check my run is on screen.
func (d Display) Checking() bool { return d.Tab == CheckTab && !d.Present && !d.Embed }

// OpenTab shows a tab in place of the last one. An imagined t goes with the Proof tab, as its slider does.
func (d *Display) OpenTab(tab Tab) {
	d.Tab = tab
	d.imagined = untilNextStep[float64]{}
}

// Drawer is one of the drawers, or "" for none.
type Drawer string

const (
	DataDrawer      Drawer = "data"
	AlgorithmDrawer Drawer = "algorithm"
	SceneDrawer     Drawer = "scene"
)

// OpenDrawer shows a drawer in place of any other.
func (d *Display) OpenDrawer(drawer Drawer) { d.Drawer = drawer }

// Menu is one of the menus, or "" for none.
type Menu string

const (
	MoreMenu     Menu = "more"
	ViewMenu     Menu = "view"
	CopyMenu     Menu = "copy"
	NotesMenu    Menu = "notes"
	StopsMenu    Menu = "stops"
	ExamplesMenu Menu = "examples"
	LecturesMenu Menu = "lectures"
)

// ToggleMenu shows a menu in place of any other, or closes it if it is open.
func (d *Display) ToggleMenu(menu Menu) {
	if d.Menu == menu {
		menu = ""
	}
	d.Menu = menu
}

// Dialog is one of the dialogs, or "" for none.
type Dialog string

const (
	HelpDialog   Dialog = "help"
	ShareDialog  Dialog = "share"
	ExportDialog Dialog = "export"
	SheetsDialog Dialog = "sheets"
	FigureDialog Dialog = "figure"
)

// OpenDialog shows a dialog in place of any other. A link goes with the dialog that showed it.
func (d *Display) OpenDialog(dialog Dialog) {
	d.Dialog = dialog
	d.Sharing = Sharing{FramePanel: d.Sharing.FramePanel}
}

// CloseDialog closes whichever dialog is open.
func (d *Display) CloseDialog() { d.OpenDialog("") }
