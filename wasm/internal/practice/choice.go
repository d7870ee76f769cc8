package practice

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"

	"plaviz/engine/tutor/problem"
	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/settings"
)

// A Choice names one problem.
type Choice struct {
	Kind problem.Kind
	Seed uint64
	// Conventions is work whose course and [conventionKeys] the problem is to follow.
	Conventions document.Document
}

// Own is the kind of the run on the user's own points. It needs neither a seed nor conventions.
const Own problem.Kind = "own"

// conventionKeys are the settings that a problem takes from the user.
var conventionKeys = []string{
	settings.Zero, settings.Order, settings.Repeat, settings.Eta, settings.X0, settings.Update, settings.FixedBias, settings.Bias,
}

// problemDim is the number of features of every problem.
const problemDim = 2

// Parameters lists all that an address may have for a problem.
var Parameters = append([]string{"practice", "seed", "course"}, conventionKeys...)

// RandomSeed returns the seed of a new problem, short enough to be read out in class.
func RandomSeed() uint64 { return 1000 + rand.Uint64N(9000) }

// conventionsOf returns work that has nothing but the course and the conventions of doc.
func conventionsOf(doc document.Document) document.Document {
	only, _ := settings.With(settings.Default(), settings.Some(doc.Settings, conventionKeys), problemDim) // they were valid
	return document.Document{Settings: only, CourseName: doc.Course().Name}
}

// Query returns the parameters of the problem's address, without the "?". They have the course, and what departs from it.
func (c Choice) Query() string {
	query := "practice=" + string(c.Kind)
	if c.Kind == Own {
		return query
	}
	course := c.Conventions.Course()
	query += "&seed=" + strconv.FormatUint(c.Seed, 10) + "&course=" + course.Name
	for _, key := range settings.Changed(course.Settings(), c.Conventions.Settings) {
		if slices.Contains(conventionKeys, key) {
			query += "&" + key + "=" + url.QueryEscape(settings.Text(c.Conventions.Settings, key))
		}
	}
	return query
}

// ParseSeeded is [ParseQuery] for an address that must open the same problem for everyone.
func ParseSeeded(query string) (Choice, error) {
	parameters, _ := url.ParseQuery(query) // it skips only what is malformed
	if !parameters.Has("seed") || !slices.Contains(problem.Kinds, problem.Kind(parameters.Get("practice"))) {
		return Choice{}, refusal.New("scene-link")
	}
	return ParseQuery(query, document.Document{Settings: settings.Default()})
}

// ParseQuery reads the parameters of an address. Without a seed the problem
// is a new one, and without a course or a convention it has those of own.
func ParseQuery(query string, own document.Document) (Choice, error) {
	parameters, _ := url.ParseQuery(query) // it skips only what is malformed
	choice := Choice{Kind: problem.Kind(parameters.Get("practice")), Seed: RandomSeed(), Conventions: own}
	var err error
	if parameters.Has("seed") {
		choice.Seed, err = strconv.ParseUint(parameters.Get("seed"), 10, 64)
		if err != nil || choice.Seed > settings.MaxSeed {
			return choice, refusal.New("practice-seed", parameters.Get("seed"))
		}
	}
	values := settings.Values{}
	for _, key := range conventionKeys {
		if parameters.Has(key) {
			values[key] = settings.Parse(key, parameters.Get(key))
		}
	}
	name := document.PlainCourse
	if parameters.Has("course") {
		name = parameters.Get("course")
	} else if len(values) == 0 {
		return choice, nil
	}
	course, known := document.CourseNamed(name)
	if !known {
		return choice, refusal.New("practice-course", name)
	}
	s, err := settings.With(course.Settings(), values, problemDim)
	choice.Conventions = document.Document{Settings: s, CourseName: name}
	return choice, err
}
