package app

// Display is what the user is looking at and pointing to. It is not saved.
type Display struct {
	Tool            Tool
	Hover, Selected int       // points, or -1
	Cursor          []float64 // the keyboard's place in the plane
	// Place is the empty place of the plane that the pointer or the cursor is at, whose score the tooltip tells.
	Place []float64
	// Grip is the part of the line that the pointer is on or holds.
	Grip Grip
	// Asked is the unlabelled point that the user typed to learn its score.
	Asked []float64
	// Pointed follows the pointer; Pinned stays, so that the point can be dragged meanwhile.
	Pointed, Pinned Spotlight
	ShowBest        bool // draw the line with the fewest mistakes
	Why             bool // the verdict's reason is unfolded
	Present, Embed  bool
	Narrow          bool // the plot has room for one view only
	// The user imagines that t, for as long as that moment is on screen.
	imagined   float64
	imaginedAt *Moment

	Glide Glide

	Veil  Veil
	Probe *[2]float64 // an unlabelled point that the lesson asks about

	// OnlyAdding makes a click add a point even next to another. The lesson asks for one in the midst of others.
	OnlyAdding bool
	// HeldTarget, if set, is drawn as w_f even when it no longer separates the points.
	HeldTarget []float64

	Withheld     Ability
	HiddenLimits Limit

	Panels
}

// Panels is the part of the display that lies outside the plot.
type Panels struct {
	Tab           Tab
	Panel         Panel
	Drawer        Drawer
	Menu          Menu
	Dialog        Dialog
	Touch         bool // the screen is used with fingers
	Hint          Hint
	ChartHover    ChartHover
	Link          string // the address in the share dialog; "" if the work is too large for one
	Copied        bool   // the link is on the clipboard
	CopyRefused   bool   // the user pressed Copy, and the browser did not allow it
	FramePanel    Panel  // that the share dialog's <iframe> asks for
	FrameCopied   bool   // that text is on the clipboard
	LetterKeysOff bool
	Details       bool // precision and recall are unfolded
	MarginOpen    bool // the geometric margin's explanation is unfolded
	RuleForms     bool // the rule's other forms are unfolded
	RecentOpen    bool // the list of recent work is unfolded
	Typing        bool // the text of the points is unfolded
	// Draft is that text once the user has changed it, and DraftErr why it was refused.
	Draft    *string
	DraftErr error
	// OwnFormulas shows the field for formulas even with a usual transform, or none.
	OwnFormulas bool
	// FormulasDraft is that field's text while FormulasErr says why it was refused.
	FormulasDraft string
	FormulasErr   error
	TableOnly     bool    // the run's table takes the room of the chart
	Visits        bool    // the run's table has every visit
	Derivations   [3]bool // which steps of the proof are unfolded
	Dual, Gram    bool    // the dual form and the Gram matrix are unfolded
	// The run's table was turned by so many pages at that moment.
	turned   int
	turnedAt *Moment
	NewPoint string // the text in the field for a new point
	// The first point and feature in the table of points.
	TableRow, TableColumn int
}

// Grip is a part of the line that can be dragged.
type Grip int

const (
	NoGrip   Grip = iota
	LineGrip      // shifts the line
	TipGrip       // the tip of w, which turns it
)

// Drawer is one of the drawers, or "" for none.
type Drawer string

const (
	DataDrawer      Drawer = "data"
	AlgorithmDrawer Drawer = "algorithm"
)

// Menu is one of the menus, or "" for none.
type Menu string

const (
	MoreMenu Menu = "more"
	ViewMenu Menu = "view"
	CopyMenu Menu = "copy"

	StopsMenu    Menu = "stops"
	ExamplesMenu Menu = "examples"
)

// Explaining reports whether the verdict's reason is on screen.
func (d Display) Explaining() bool { return d.Why && d.Tab != LabTab || d.Tab == ProofTab }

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
	StepsTab  Tab = "steps"
	ProofTab  Tab = "proof"
	PointsTab Tab = "points"
	LabTab    Tab = "lab"
)

// Tabs lists the panels in order.
var Tabs = []Tab{StepsTab, ProofTab, PointsTab, LabTab}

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

// TableRows and TableColumns are the size of one page of the table of points.
const TableRows, TableColumns = 10, 4

// PointAt puts the pointer on point i, or on none if there is no such point.
func (a *App) PointAt(i int) {
	if !a.has(i) {
		i = -1
	}
	a.Display.Hover = i
}

// Select marks point i in the plot and turns the table to it, or marks none if there is no such point.
func (a *App) Select(i int) {
	a.Display.Selected = -1
	if a.has(i) {
		a.Display.Selected = i
		a.TurnTable(i, a.Display.TableColumn)
	}
}

// TurnTable shows the page of the table that is nearest to a point and a feature.
func (a *App) TurnTable(point, feature int) {
	points := a.Doc.Points
	a.Display.TableRow = max(0, min(point, points.Len()-1)) / TableRows * TableRows
	a.Display.TableColumn = max(0, min(feature, points.Dim()-1)) / TableColumns * TableColumns
}
