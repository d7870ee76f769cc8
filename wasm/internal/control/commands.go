package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// A Command is what an element or key asks for. Arg is fixed in the element; Value is what the user entered.
type Command struct{ Name, Arg, Value string }

// An action carries out a command. Its error is shown to the user.
type action func(*Controller, Command) error

// An entry says what a command does, by which keys, and when.
type entry struct {
	do action
	// keys are named as in KeyboardEvent.key, letters in lower case, and give the command its Arg.
	keys map[string]string
	// when, if not nil, says whether the command has anything to do with the given Arg.
	when func(c *Controller, arg string) bool
	// whileAsked allows the command while the lesson waits for a prediction. It is
	// for those that neither run ahead nor change the scene.
	whileAsked bool
}

// keys returns shortcuts that need no Arg.
func keys(names ...string) map[string]string {
	args := map[string]string{}
	for _, name := range names {
		args[name] = ""
	}
	return args
}

var commands = map[string]entry{
	// The run
	"reset":       {do: onApp((*app.App).Reset), keys: keys("Home", "r")},
	"back":        {do: onPlayer((*player.Player).Back), keys: keys("ArrowLeft", "PageUp", "b"), when: hasEarlierStep},
	"step":        {do: onPlayer((*player.Player).Step), keys: keys("ArrowRight", "PageDown", "s"), when: hasLaterStep},
	"play":        {do: onPlayer((*player.Player).TogglePlay), keys: keys(" ", "p"), when: hasSteps},
	"end":         {do: onPlayer(func(p *player.Player) { p.Seek(engine.MaxLimit) }), keys: keys("End", "e"), when: hasLaterStep},
	"seek":        {do: withCount(seek)},
	"chart":       {do: withNumber(seekInChart), when: hasRun},
	"speed":       {do: withCount(setSpeed)},
	"faster":      {do: withCount(changeSpeed), keys: map[string]string{"[": "-1", "]": "1"}},
	"improve":     {do: onPlayer((*player.Player).NextImprovement)},
	"raise":       {do: raiseLimit, when: hasRun},
	"more-passes": {do: raisePasses},
	"cancel":      {do: cancel, whileAsked: true},

	// The points
	"tool":            {do: chooseTool, keys: map[string]string{"1": "positive", "2": "negative", "3": "flip", "4": "erase"}, when: hasPlane},
	"undo":            {do: onApp((*app.App).Undo), keys: keys("Ctrl+z"), when: canUndo},
	"redo":            {do: onApp((*app.App).Redo), keys: keys("Ctrl+y", "Ctrl+Shift+z"), when: canRedo},
	"clear":           {do: onApp(edit.Clear), when: canClear},
	"flip":            {do: withCount(flipPoint)},
	"remove":          {do: withCount(removePoint)},
	"remove-selected": {do: onApp(func(a *app.App) { edit.Remove(a, edit.InPlot, a.Display.Selected) }), keys: keys("Delete")},
	"cell":            {do: typeCell},
	"add":             {do: typePoint},
	"ask":             {do: askAboutPoint},
	"new-point":       {do: keepNewPoint},
	"move-row":        {do: withCount(moveRow), when: canMoveRow},
	"text":            {do: toggleText},
	"draft":           {do: keepDraft},
	"use-text":        {do: useText},
	"drop-draft":      {do: dropDraft},
	"example":         {do: openExample},
	"shape":           {do: setShape},
	"features":        {do: withCount(setFeatures)},
	"size":            {do: withCount(setSize)},
	"gap":             {do: withNumber(setGap)},
	"noise":           {do: withNumber(setNoise)},
	"new":             {do: drawAgain},
	"release":         {do: onApp(func(a *app.App) { a.History.EndGesture() }), whileAsked: true},

	// The line
	"rule":  {do: typeEntry, when: canSetEntry},
	"nudge": {do: nudgeEntry, when: canSetEntry},
	"pick":  {do: withCount(pickPoint)},

	// The settings
	"order":            {do: chooseOrder},
	"course":           {do: useCourse},
	"other-arithmetic": {do: switchArithmetic, when: hasRun},
	"set":              {do: setTyped},
	"start":            {do: chooseStart},
	"origin":           {do: setThroughOrigin},
	"standardize":      {do: standardize},
	"pocket":           {do: setPocket},
	"transform":        {do: chooseTransform},
	"formulas":         {do: typeFormulas},
	"lift":             {do: acceptLift, when: liftIsOffered},

	// What is on display
	"view":        {do: chooseView, keys: keys("v"), when: viewSuits},
	"beside":      {do: chooseBeside},
	"look-along":  {do: lookAlong, when: canLookAlong, whileAsked: true},
	"imagine":     {do: withNumber(imagine)},
	"layer":       {do: switchLayer, when: layerExists},
	"zoom":        {do: withNumber(zoom), keys: map[string]string{"+": "1.4", "=": "1.4", "-": "0.7"}, whileAsked: true},
	"fit":         {do: onApp((*app.App).Fit), keys: keys("0"), whileAsked: true},
	"tab":         {do: openTab},
	"next-tab":    {do: withCount(openNextTab)},
	"point-at":    {do: pointAtFigure},
	"pin":         {do: pinFigure},
	"chart-hover": {do: hoverInChart},
	"why":         {do: toggle(display.Why)},
	"margin":      {do: toggle(display.Margin)},
	"rule-forms":  {do: toggle(display.RuleForms)},
	"best":        {do: follow(display.BestLine)},
	"details":     {do: follow(display.Details)},
	"derivation":  {do: showDerivation},
	"select":      {do: withCount(selectPoint)},
	"let-go":      {do: letGo, whileAsked: true},
	"go-to":       {do: goToPoint},
	"rows":        {do: withCount(turnRows), when: hasRows},
	"columns":     {do: withCount(turnColumns), when: hasColumns},

	// The run's table and the dual form
	"visits":     {do: showVisits, when: canShowVisits},
	"table-only": {do: toggle(display.TableOnly)},
	"steps-page": {do: withCount(turnSteps), when: hasStepsPage},
	"copy-steps": {do: copySteps, when: hasTable},
	"dual":       {do: follow(display.Dual)},
	"gram":       {do: toggleGram},

	// The page
	"language":    {do: setLanguage, whileAsked: true},
	"present":     {do: togglePresent, keys: keys("f"), whileAsked: true},
	"drawer":      {do: toggleDrawer},
	"menu":        {do: toggleMenu, whileAsked: true},
	"end-hints":   {do: onApp(func(a *app.App) { a.Display.ShowHint(display.NoHint) })},
	"dialog":      {do: openDialog, keys: map[string]string{"?": "help"}, whileAsked: true},
	"closed":      {do: dialogClosed, whileAsked: true},
	"letter-keys": {do: useLetterKeys, whileAsked: true},
	"dismiss":     {do: onApp(func(a *app.App) { a.Notices.Dismiss() }), whileAsked: true},
	"accept":      {do: withCount(acceptOffer)},

	// Files and links
	"open":          {do: pickFile},
	"drop-test":     {do: onApp(func(a *app.App) { a.SetTest(engine.Points{}, nil) })},
	"recent":        {do: toggleRecent},
	"recent-open":   {do: openRecent},
	"recent-delete": {do: deleteRecent},
	"share":         {do: share, whileAsked: true},
	"copy":          {do: copyLink, whileAsked: true},
	"download":      {do: download, whileAsked: true},
	"choose":        {do: onApp((*app.App).StartChoosing)},

	// The column dialog, which a dropped file can also open while the lesson asks
	"choose-label":       {do: onDraft(chooseLabel), whileAsked: true},
	"choose-positive":    {do: onDraft(choosePositive), whileAsked: true},
	"choose-negative":    {do: onDraft(chooseNegative), whileAsked: true},
	"choose-feature":     {do: onDraft(chooseFeature), whileAsked: true},
	"choose-all":         {do: onDraft(chooseAllFeatures), whileAsked: true},
	"choose-none":        {do: onDraft(chooseNoFeature), whileAsked: true},
	"choose-list":        {do: chooseListedFeatures, whileAsked: true},
	"choose-option":      {do: chooseOption, whileAsked: true},
	"choose-rows":        {do: chooseRows, whileAsked: true},
	"choose-labels":      {do: pickLabels, whileAsked: true},
	"choose-drop-labels": {do: onApp(dropLabels), whileAsked: true},
	"choose-more":        {do: onApp(toggleMoreOptions), whileAsked: true},
	"choose-done":        {do: finishChoosing, whileAsked: true},

	// The lab
	"preset":  {do: usePreset},
	"runs":    {do: setRuns},
	"fresh":   {do: setFresh},
	"measure": {do: withCount(showMeasure)},
	"lab":     {do: toggleLab, when: canRunLab},
	"halve":   {do: halveEta, when: hasPoints},
	"trial":   {do: playTrial},
	"vary":    {do: chooseVariable},
	"typical": {do: withCount(playTypical)},

	// The lesson
	"lesson":       {do: toggleLesson, whileAsked: true},
	"stop":         {do: goToStop, whileAsked: true},
	"lesson-next":  {do: nextStop, whileAsked: true},
	"answer":       {do: withCount(answer), whileAsked: true},
	"lesson-show":  {do: showDeed, when: canShowDeed},
	"lesson-turn":  {do: withCount(turnLine)},
	"lesson-shift": {do: withCount(shiftLine)},
	"lesson-view":  {do: restoreView, whileAsked: true},
	"lesson-exit":  {do: exitTo, whileAsked: true},

	// Present mode and embeds
	"panel":       {do: choosePanel, keys: keys("t"), when: hasPanel},
	"edit":        {do: toggleEditing},
	"restore":     {do: onApp((*app.App).RestoreMoment)},
	"frame-panel": {do: chooseFramePanel, whileAsked: true},
	"copy-frame":  {do: copyFrame, whileAsked: true},
}

// Exists reports whether there is a command of that name.
func Exists(name string) bool { return commands[name].do != nil }

// Allows reports whether there is a command of that name that can be carried out now.
func (c *Controller) Allows(name, arg string) bool {
	entry, known := commands[name]
	if !known || !entry.whileAsked && c.withholds(name) {
		return false
	}
	return entry.when == nil || entry.when(c, arg)
}

// Do carries out a command if it is allowed, and reports whether it was.
func (c *Controller) Do(command Command) bool {
	if !c.Allows(command.Name, command.Arg) {
		return false
	}
	c.App.Notices.Refuse(commands[command.Name].do(c, command))
	return true
}

func onApp(do func(*app.App)) action {
	return func(c *Controller, _ Command) error {
		do(c.App)
		return nil
	}
}

func onPlayer(do func(*player.Player)) action {
	return onApp(func(a *app.App) { do(&a.Player) })
}

// operand returns the command's Arg or, if it has none, what the user entered.
func (command Command) operand() string {
	if command.Arg != "" {
		return command.Arg
	}
	return command.Value
}

// on reports whether the command comes from a checkbox that is checked, or from a button.
func (command Command) on() bool { return command.Value != "false" }

func parseCount(text string) (int, error) {
	count, ok := typed.Count(text)
	if !ok {
		return 0, refusal.New("not-a-count", text)
	}
	return count, nil
}

func parseNumber(text string) (float64, error) {
	v, ok := typed.Number(text)
	if !ok {
		return 0, refusal.New("not-a-number", text)
	}
	return v, nil
}

// withCount makes an action that needs a whole number.
func withCount(do func(*Controller, int) error) action { return withOperand(parseCount, do) }

// withNumber makes an action that needs a number.
func withNumber(do func(*Controller, float64) error) action { return withOperand(parseNumber, do) }

func withOperand[T any](parse func(string) (T, error), do func(*Controller, T) error) action {
	return func(c *Controller, command Command) error {
		operand, err := parse(command.operand())
		if err != nil {
			return err
		}
		return do(c, operand)
	}
}
