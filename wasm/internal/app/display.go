package app

// Display is what the user is looking at and pointing to. It is not saved.
type Display struct {
	Tool            Tool
	Tab             Tab
	Hover, Selected int // points, or -1
	// Pointed follows the pointer; Pinned stays, so that the point can be dragged meanwhile.
	Pointed, Pinned Spotlight
	ChartHover      ChartHover
	Cursor          *[2]float64 // the keyboard's place in the plane
	ShowBest        bool        // draw the line with the fewest mistakes
	Hint            bool        // nothing has been tried yet
	Present, Embed  bool
	Calm            bool // reduced motion
	Veil            Veil
	NoTarget        bool        // the lesson has not come to w_f yet
	Probe           *[2]float64 // an unlabelled point that the lesson asks about
	Dialog          Dialog
	Link            string // the address in the share dialog; "" if the work is too large for one
	Copied          bool   // the link is on the clipboard
	LetterKeysOff   bool
	Details         bool // precision and recall are unfolded
	// The first point and feature in the table of points.
	TableRow, TableColumn int
}

// Tool is what a click on the plot does.
type Tool string

const (
	AddPositive Tool = "positive"
	AddNegative Tool = "negative"
	Flip        Tool = "flip"
	Erase       Tool = "erase"
)

// Tab is one of the side panels.
type Tab string

const (
	ProofTab    Tab = "proof"
	MistakesTab Tab = "mistakes"
	PointsTab   Tab = "points"
	LabTab      Tab = "lab"
)

// Tabs lists the panels in order.
var Tabs = []Tab{ProofTab, MistakesTab, PointsTab, LabTab}

// Dialog is one of the dialogs, or "" for none.
type Dialog string

const (
	HelpDialog   Dialog = "help"
	ShareDialog  Dialog = "share"
	ExportDialog Dialog = "export"
)

// Spotlight names the figure of the proof whose cause is shown in the plot.
type Spotlight string

const (
	OnR   Spotlight = "R"
	OnRho Spotlight = "rho"
)

// Spotlight returns the figure to show, or "".
func (d Display) Spotlight() Spotlight {
	if d.Pointed != "" {
		return d.Pointed
	}
	return d.Pinned
}

// ChartHover is the step that the pointer is over in a chart.
type ChartHover struct {
	On bool
	T  int
}

// Veil says how much is hidden while the lesson asks for a prediction.
type Veil int

const (
	NoVeil     Veil = iota
	VeilFuture      // read-outs, charts and the run's length
	VeilLine        // the line and its sides too
)

// TableRows and TableColumns are the size of one page of the table of points.
const TableRows, TableColumns = 10, 4

// Show changes the display.
func (a *App) Show(change func(*Display)) {
	before := a.Display
	change(&a.Display)
	if !a.has(a.Hover) {
		a.Hover = -1
	}
	if !a.has(a.Selected) {
		a.Selected = -1
	}
	a.TableRow = max(0, min(a.TableRow, a.Points.Len()-1)) / TableRows * TableRows
	a.TableColumn = max(0, min(a.TableColumn, a.Points.Dim()-1)) / TableColumns * TableColumns
	if a.Display != before {
		a.Version++
	}
}

// Select marks point i in the plot and turns the table to it; -1 marks none.
func (a *App) Select(i int) {
	a.Show(func(d *Display) {
		if d.Selected = i; a.has(i) {
			d.TableRow = i
		}
	})
}

// SetView switches the picture. Only two features have a plane.
func (a *App) SetView(view View) {
	if view == Angle || a.Points.Dim() == 2 {
		a.View, a.Cursor = view, nil
		a.Version++
	}
}
