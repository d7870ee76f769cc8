package app

import (
	"slices"

	"plaviz/engine"
	"plaviz/wasm/internal/settings"
)

// A Course is what a course or book takes for granted about ties and about the next mistake.
type Course struct {
	Name  string
	Zero  engine.Zero
	Order engine.Order
}

// Courses lists the conventions that the page knows.
var Courses = []Course{
	{Name: "ntu", Zero: engine.ZeroNegative, Order: engine.Cycle},
	{Name: "caltech", Zero: engine.ZeroMistake, Order: engine.Random},
	{Name: "lihang", Zero: engine.ZeroMistake, Order: engine.First},
	{Name: "mit", Zero: engine.ZeroMistake, Order: engine.Cycle},
	{Name: "berkeley", Zero: engine.ZeroPositive, Order: engine.Cycle},
}

// UseCourse sets the conventions of the named course.
func (a *App) UseCourse(name string) {
	i := slices.IndexFunc(Courses, func(c Course) bool { return c.Name == name })
	if i >= 0 {
		a.Set(settings.Values{settings.Zero: string(Courses[i].Zero), settings.Order: string(Courses[i].Order)})
	}
}

// Course returns the name of the course whose conventions the settings follow, or "".
func (d Document) Course() string {
	for _, c := range Courses {
		if c.Zero == d.Settings.Zero && c.Order == d.Settings.Order {
			return c.Name
		}
	}
	return ""
}
