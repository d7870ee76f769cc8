package document

import "plaviz/wasm/internal/settings"

// A Course is what a course or book takes for granted about ties and about the next mistake.
type Course struct {
	Name        string
	Conventions settings.Values
}

// Courses lists the conventions that the page knows.
var Courses = []Course{
	{"ntu", settings.Values{settings.Zero: "negative", settings.Order: "cycle"}},
	{"caltech", settings.Values{settings.Zero: "mistake", settings.Order: "random"}},
	{"lihang", settings.Values{settings.Zero: "mistake", settings.Order: "first"}},
	{"mit", settings.Values{settings.Zero: "mistake", settings.Order: "cycle"}},
	{"berkeley", settings.Values{settings.Zero: "positive", settings.Order: "cycle"}},
}

// Course returns the name of the course whose conventions the settings follow, or "".
func (d Document) Course() string {
	for _, course := range Courses {
		following, _ := settings.With(d.Settings, course.Conventions, d.Points.Dim()) // conventions suit any points
		if len(settings.Changed(d.Settings, following)) == 0 {
			return course.Name
		}
	}
	return ""
}
