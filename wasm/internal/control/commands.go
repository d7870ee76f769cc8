package control

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/app/edit"
	"plaviz/wasm/internal/display"
	"plaviz/wasm/internal/lecture"
	"plaviz/wasm/internal/player"
	"plaviz/wasm/internal/practice"
	"plaviz/wasm/internal/worksheet"
)

// commands is every command, by the name that elements give in data-do and the like.
var commands = map[string]definition{
	// The run
	"reset":       {do: onApp((*app.App).Reset), keys: keys("Home", "r"), offered: forStepping},
	"back":        {do: onPlayer((*player.Player).Back), keys: keys("ArrowLeft", "PageUp", "b"), when: hasEarlierStep, offered: forStepping},
	"step":        {do: onPlayer((*player.Player).Step), keys: keys("ArrowRight", "PageDown", "s"), when: hasLaterStep, offered: forStepping},
	"play":        {do: onPlayer((*player.Player).TogglePlay), keys: keys(" ", "p"), when: hasSteps, offered: forStepping},
	"end":         {do: seekEnd, keys: keys("End", "e"), when: hasLaterStep, offered: forStepping},
	"seek":        {do: withCount(seek), offered: forStepping},
	"chart":       {do: withNumber(seekInChart), when: hasRun, offered: forStepping},
	"speed":       {do: withCount(setSpeed), offered: forStepping},
	"faster":      {do: withCount(changeSpeed), keys: map[string]string{"[": "-1", "]": "1"}, offered: forStepping},
	"improve":     {do: onPlayer((*player.Player).NextImprovement)},
	"raise":       {do: raiseLimit, when: hasRun},
	"more-passes": {do: raisePasses},
	"cancel":      {do: cancel, offered: always},

	// The points
	"tool":            {do: chooseTool, keys: toolKeys, when: hasPlane, offered: forPlacing},
	"undo":            {do: undo, keys: keys("Ctrl+z"), when: canUndo, offered: always},
	"redo":            {do: redo, keys: keys("Ctrl+y", "Ctrl+Shift+z"), when: canRedo, offered: always},
	"clear":           {do: onApp(edit.Clear), when: canClear},
	"flip":            {do: withCount(flipPoint)},
	"remove":          {do: withCount(removePoint)},
	"remove-selected": {do: removeSelected, keys: keys("Delete"), offered: forPlacing},
	"cell":            {do: typeCell},
	"add":             {do: typePoint},
	"ask":             {do: withValue(edit.Ask)},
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
	"release":         {do: onApp(func(a *app.App) { a.History.EndGesture() }), offered: always},

	// The line
	"rule":  {do: typeEntry, when: canSetEntry, offered: forSteering},
	"nudge": {do: nudgeEntry, when: canSetEntry, offered: forSteering},
	"pick":  {do: withCount(pickPoint)},

	// The settings
	"order":            {do: chooseOrder, offered: forConventions},
	"course":           {do: withValue(edit.UseCourse), offered: forConventions},
	"course-again":     {do: returnToCourse, when: departsFromCourse},
	"other-arithmetic": {do: switchArithmetic, when: hasRun},
	"set":              {do: setTyped, offered: forConventions},
	"start":            {do: chooseStart},
	"start-weight":     {do: typeStartWeight},
	"start-weights":    {do: typeStart},
	"update":           {do: withValue(edit.SetUpdate), offered: forConventions},
	"standardize":      {do: standardize},
	"pocket":           {do: setPocket},
	"transform":        {do: chooseTransform},
	"formulas":         {do: typeFormulas},
	"lift":             {do: acceptLift, when: liftIsOffered},

	// What is on display
	"view":        {do: chooseView, keys: keys("v"), when: viewSuits},
	"beside":      {do: chooseBeside},
	"look-along":  {do: lookAlong, when: canLookAlong, offered: always},
	"imagine":     {do: withNumber(imagine), offered: forImagining},
	"layer":       {do: switchLayer, when: layerExists},
	"zoom":        {do: withNumber(zoom), keys: map[string]string{"+": "1.4", "=": "1.4", "-": "0.7"}, offered: always},
	"fit":         {do: onApp((*app.App).Fit), keys: keys("0"), offered: always},
	"tab":         {do: onDisplay((*display.Display).OpenTab)},
	"widen":       {do: toggle(display.Wide), keys: keys("w")},
	"next-tab":    {do: withCount(openNextTab)},
	"point-at":    {do: onDisplay((*display.Display).PointAtFigure)},
	"pin":         {do: onDisplay((*display.Display).TogglePin)},
	"chart-hover": {do: hoverInChart, offered: forStepping},
	"why":         {do: showReason},
	"margin":      {do: toggle(display.Margin)},
	"rule-forms":  {do: toggle(display.RuleForms)},
	"best":        {do: follow(display.BestLine)},
	"details":     {do: follow(display.Details)},
	"derivation":  {do: showDerivation},
	"select":      {do: withCount(selectPoint)},
	"keyboard":    {do: useKeyboard, offered: always},
	"let-go":      {do: letGo, offered: always},
	"go-to":       {do: goToPoint},
	"rows":        {do: withCount(turnRows), when: hasRows},
	"columns":     {do: withCount(turnColumns), when: hasColumns},

	// The run's table and the dual form
	"visits":      {do: showVisits, when: canShowVisits},
	"steps-page":  {do: withCount(turnSteps), when: hasStepsPage},
	"copy-steps":  {do: copySteps, when: hasTable},
	"copy-python": {do: copyPython, when: hasRun},
	"dual":        {do: follow(display.Dual)},
	"gram":        {do: toggleGram},

	// Check my run
	"check":           {do: openCheck, when: canCheck},
	"check-close":     {do: closeCheck},
	"check-text":      {do: typeChecked},
	"check-clear":     {do: clearChecked},
	"check-again":     {do: checkAgain},
	"check-adopt":     {do: adoptChecked, when: canAdopt},
	"check-undo":      {do: undoAdopted, when: hasAdopted},
	"check-as-points": {do: openCheckedAsPoints, when: mayBePoints},

	// The columns of many weights
	"steps-part":   {do: onDisplay((*display.Display).ChoosePart)},
	"weights-page": {do: withCount(turnWeights), when: hasWeightsPage},
	"go-to-weight": {do: goToWeight, when: hasRun},

	// The page
	"language":    {do: setLanguage, offered: always},
	"present":     {do: togglePresent, keys: keys("f"), offered: always},
	"drawer":      {do: toggleDrawer, when: hasDrawer, offered: always},
	"menu":        {do: onDisplay((*display.Display).ToggleMenu), offered: always},
	"end-hints":   {do: onApp(func(a *app.App) { a.Display.ShowHint(display.NoHint) })},
	"dialog":      {do: onDisplay((*display.Display).OpenDialog), keys: map[string]string{"?": "help"}, offered: always},
	"closed":      {do: dialogClosed, offered: always},
	"letter-keys": {do: useLetterKeys, offered: always},
	"dismiss":     {do: onApp(func(a *app.App) { a.Notices.Dismiss() }), offered: always},
	"accept":      {do: withCount(acceptOffer), when: mayAccept, offered: always},

	// Files and links
	"open":          {do: browseForFile},
	"drop-test":     {do: onApp(func(a *app.App) { a.SetTest(engine.Points{}, nil) })},
	"recent":        {do: toggleRecent},
	"recent-open":   {do: openRecent},
	"recent-delete": {do: deleteRecent},
	"share":         {do: share, offered: always},
	"copy":          {do: copyLink, offered: always},
	"download":      {do: download, offered: always},
	"choose":        {do: onApp((*app.App).StartChoosing), offered: always},

	// Figures
	"figure":        {do: openFigure, offered: always},
	"choose-figure": {do: chooseFigure, offered: always},
	"save-figure":   {do: saveFigure, offered: always},

	// The column dialog, which a dropped file can also open while the lesson asks
	"choose-label":       {do: onDraft(chooseLabel), offered: always},
	"choose-positive":    {do: onDraft(choosePositive), offered: always},
	"choose-negative":    {do: onDraft(chooseNegative), offered: always},
	"choose-feature":     {do: onDraft(chooseFeature), offered: always},
	"choose-all":         {do: onDraft(chooseAllFeatures), offered: always},
	"choose-none":        {do: onDraft(chooseNoFeature), offered: always},
	"choose-list":        {do: chooseListedFeatures, offered: always},
	"choose-option":      {do: chooseOption, offered: always},
	"choose-rows":        {do: chooseRows, offered: always},
	"choose-labels":      {do: browseForLabels, offered: always},
	"choose-drop-labels": {do: onApp(dropLabels), offered: always},
	"choose-more":        {do: onApp(toggleMoreOptions), offered: always},
	"choose-done":        {do: finishChoosing, offered: always},

	// Worksheets
	"worksheets":      {do: openWorksheets, offered: forConventions},
	"sheets-kind":     {do: chooseSheetsKind, offered: always},
	"sheets-versions": {do: onForm((*worksheet.Form).TypeVersions), offered: always},
	"sheets-names":    {do: onForm((*worksheet.Form).TypeNames), offered: always},
	"sheets-seed":     {do: onForm((*worksheet.Form).TypeSeed), offered: always},
	"sheets-course":   {do: chooseSheetsCourse, offered: forConventions},
	"sheets-print":    {do: printSheets, when: canMakeSheets, offered: always},
	"sheets-answers":  {do: downloadAnswers, when: canMakeSheets, offered: always},
	"sheets-stop":     {do: stopSheets, offered: always},

	// The lab
	"preset":      {do: withValue(edit.UsePreset)},
	"runs":        {do: setRuns},
	"lab-weights": {do: showLastWeights},
	"fresh":       {do: setFresh},
	"measure":     {do: withCount(showMeasure)},
	"lab":         {do: toggleLab, when: canRunLab},
	"trial":       {do: playTrial},
	"vary":        {do: chooseVariable},
	"typical":     {do: withCount(playTypical)},

	// The lesson
	"lesson":       {do: toggleLesson, offered: always},
	"stop":         {do: goToStop, offered: always},
	"lesson-next":  {do: nextStop, offered: always},
	"answer":       {do: withCount(answer), offered: always},
	"lesson-show":  {do: demonstrate, when: canDemonstrate, offered: unlessVeiled},
	"lesson-turn":  {do: withCount(turnLine), offered: forSteering},
	"lesson-shift": {do: withCount(shiftLine), offered: forSteering},
	"lesson-view":  {do: restoreView, offered: always},
	"lesson-exit":  {do: exitTo, offered: always},

	// Practice
	"practice":         {do: enterPractice},
	"practice-own":     {do: practiseOwn},
	"practice-leave":   {do: leavePractice, offered: whilePractising},
	"practice-kind":    {do: chooseKind, offered: whilePractising},
	"practice-another": {do: anotherProblem, offered: whilePractising},
	"practice-type":    {do: typeAnswer, offered: whileWorking},
	"practice-enter":   {do: enterAnswer, offered: whileWorking},
	"practice-sign":    {do: withCount(negateAnswer), offered: whileWorking},
	"practice-check":   {do: answering((*practice.Practice).GoOn), offered: whileWorking},
	"practice-choose":  {do: withCount(chooseAnswer), offered: whileWorking},
	"practice-halted":  {do: answering((*practice.Practice).SayHalted), when: isPractisingRun, offered: whileWorking},
	"practice-claim":   {do: claimNoLine, when: isSeparating, offered: whileWorking},
	"practice-pick":    {do: withCount(pickForbidding), offered: whileWorking},
	"practice-show":    {do: showAnswer, offered: whileWorking},

	// Lectures
	"lectures":        {do: openLectures, offered: unlessEmbedded},
	"lecture-close":   {do: closeLecture, offered: withLecture},
	"lecture-list":    {do: listLectures, offered: unlessEmbedded},
	"lecture-open":    {do: openKeptLecture, offered: unlessEmbedded},
	"lecture-new":     {do: newLecture, offered: unlessEmbedded},
	"lecture-file":    {do: browseForFile, offered: unlessEmbedded},
	"lecture-keep":    {do: keepLecture, when: isOthersLecture, offered: unlessEmbedded},
	"lecture-discard": {do: discardLecture, when: hasContent, offered: forAuthor},
	"lecture-name":    {do: renameLecture, offered: forAuthor},
	"lecture-share":   {do: shareLecture, when: hasScenes, offered: withLecture},
	"lecture-save":    {do: func(c *Controller, _ Command) { c.saveLecture() }, when: hasScenes, offered: withLecture},
	"lecture-present": {do: presentLecture, when: hasScenes, offered: withLecture},
	"scene":           {do: withCount(selectScene), offered: withLecture},
	"scene-turn":      {do: withCount(turnScenes), when: hasNeighbour, offered: withLecture},
	"scene-answer":    {do: toggleAnswer, keys: keys("a"), when: hasAnswer, offered: withLecture},
	"scene-add":       {do: addScene, offered: unlessEmbedded},
	"scene-edit":      {do: editScene, when: hasScenes, offered: forAuthor},
	"scene-update":    {do: changingScene((*lecture.Lecture).Update, "scene.updated"), when: hasScenes, offered: forAuthor},
	"scene-delete":    {do: changingScene((*lecture.Lecture).Delete, "scene.deleted"), when: hasScenes, offered: forAuthor},
	"scene-duplicate": {do: duplicateScene, when: hasScenes, offered: forAuthor},
	"scene-move":      {do: withCount(moveScene), when: hasNeighbour, offered: forAuthor},
	"share-question":  {do: shareQuestion, when: sharesMoment, offered: always},

	// Present mode and embeds
	"panel":       {do: choosePanel, keys: keys("t"), when: hasPanel, offered: unlessVeiled},
	"edit":        {do: toggleEditing},
	"restore":     {do: onApp((*app.App).RestoreMoment)},
	"frame-panel": {do: chooseFramePanel, offered: always},
	"copy-frame":  {do: copyFrame, offered: always},
}
