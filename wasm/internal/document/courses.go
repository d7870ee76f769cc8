package document

import (
	"cmp"
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/settings"
)

// A Course is what a course, a book or a kind of worksheet takes for granted.
type Course struct {
	Name      string
	Zero      engine.Zero
	Order     engine.Order
	Update    engine.Update
	FixedBias bool
	Bias      engine.Bias
}

// PlainCourse is the name of the conventions that a newcomer finds.
const PlainCourse = "pla"

// Courses lists the conventions that the page knows, for the Algorithm drawer and the lab's homework alike.
var Courses = []Course{
	{Name: PlainCourse, Zero: engine.ZeroMistake, Order: engine.Cycle},
	{Name: "ntu", Zero: engine.ZeroNegative, Order: engine.Cycle},
	{Name: "caltech", Zero: engine.ZeroMistake, Order: engine.Random},
	{Name: "lihang", Zero: engine.ZeroMistake, Order: engine.First},
	{Name: "mit", Zero: engine.ZeroMistake, Order: engine.Cycle},
	{Name: "berkeley", Zero: engine.ZeroPositive, Order: engine.Cycle},
	{Name: "binary", Zero: engine.ZeroPositive, Order: engine.Cycle, Update: engine.ByError},
	{Name: "bipolar", Zero: engine.ZeroPositive, Order: engine.Cycle, Update: engine.Bipolar},
	{Name: "threshold", Zero: engine.ZeroPositive, Order: engine.Cycle, Update: engine.ByError, FixedBias: true, Bias: engine.Threshold},
}

// The settings that a course has a convention for, and those that each worksheet gives anew.
var (
	conventionKeys = []string{settings.Zero, settings.Order, settings.Update, settings.FixedBias, settings.Bias}
	worksheetKeys  = []string{settings.Eta, settings.Start, settings.Bias}
)

// CourseNamed returns one of [Courses], if there is one of that name.
func CourseNamed(name string) (Course, bool) {
	i := slices.IndexFunc(Courses, func(c Course) bool { return c.Name == name })
	if i < 0 {
		return Course{}, false
	}
	return Courses[i], true
}

// Settings returns the default settings under the course's conventions.
func (c Course) Settings() engine.Settings {
	s := settings.Default()
	s.Zero = c.Zero
	s.Order = c.Order
	s.Update = c.Update
	s.FixedBias = c.FixedBias
	s.Bias = c.Bias
	return s
}

// Conventions returns the settings that choosing the course sets.
func (c Course) Conventions() settings.Values { return settings.Some(c.Settings(), conventionKeys) }

// IsWorksheet reports whether the course stands for a way of writing exercises, each with its own η and start.
func (c Course) IsWorksheet() bool { return c.Update.HasOutputs() }

// updatesLike reports whether the course writes a correction as s does.
func (c Course) updatesLike(s engine.Settings) bool {
	return cmp.Or(c.Update, engine.ByLabel) == cmp.Or(s.Update, engine.ByLabel)
}

// Course returns the course that the work goes by. That is the user's, unless there is none or
// it writes the correction in another way. Then it is the first of those nearest to the settings.
func (d Document) Course() Course {
	chosen, known := CourseNamed(d.CourseName)
	if known && chosen.updatesLike(d.Settings) {
		return chosen
	}
	distance := func(c Course) int {
		changed := settings.Changed(d.Settings, c.Settings())
		return len(slices.DeleteFunc(changed, func(key string) bool { return key == settings.Bias }))
	}
	candidates := slices.DeleteFunc(slices.Clone(Courses), func(c Course) bool { return !c.updatesLike(d.Settings) })
	return slices.MinFunc(candidates, func(a, b Course) int { return distance(a) - distance(b) })
}

// Departures lists, sorted, the settings that the user has changed from those of the course. It leaves out
// what the example has set, what a worksheet gives anyway, and additions that the algorithm's name tells of.
func (d Document) Departures() []string {
	course := d.Course()
	usual := course.Settings()
	changed := settings.Changed(d.Settings, usual)
	if len(changed) == 0 {
		return nil
	}
	leftovers := d.Leftovers()
	return slices.DeleteFunc(changed, func(key string) bool {
		given := course.IsWorksheet() && slices.Contains(worksheetKeys, key)
		named := settings.InName(key) && settings.Word(usual, key) != "on"
		typedZeros := key == settings.Start && StartsAtZero(d.Settings)
		return given || named || typedZeros || leftovers[key] != nil
	})
}

// StartsAtZero reports whether a run under s starts from w = 0.
func StartsAtZero(s engine.Settings) bool {
	return !s.Start.LeastSquares && engine.IsZero(s.Start.Weights)
}
