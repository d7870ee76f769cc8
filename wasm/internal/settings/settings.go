// Package settings names the engine's settings, for controls, links, scripts and the lab alike.
//
// Start with the table below, which has one entry for each setting. Everything else in the package, and
// every list of settings elsewhere, is derived from it. [With] changes settings by name, and [All] lists them.
package settings

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
)

// The public names of the settings.
const (
	Order       = "order"
	Zero        = "zero"
	Repeat      = "repeat"
	Eta         = "eta"
	X0          = "x0"
	Start       = "start"
	Limit       = "limit"
	Patience    = "patience"
	Pocket      = "pocket"
	Standardize = "standardize"
	Seed        = "seed"
	Arithmetic  = "arithmetic"
	Picks       = "picks"
	Passes      = "passes"
	Average     = "average"
	Transform   = "transform"
	Update      = "update"
	FixedBias   = "fixedBias"
	Bias        = "bias"
)

// An entry describes one setting.
type entry struct {
	field      func(*engine.Settings) any // returns a pointer to the field that holds it
	reach      reach
	inName     bool           // whether the algorithm's name tells of it
	ownControl bool           // whether it needs more than a plain checkbox, field or menu with the ID "set-KEY"
	onlyFor    []engine.Order // the orders that use it, or nil for all
	zeroMeans  string         // the word for a count of 0, or "" where 0 is just a number
}

// reach says how much of the work a setting affects. The rest is kept when the setting changes.
type reach int

const (
	problem     reach = iota // the points as the learner sees them, and so the verdict too
	corrections              // which corrections are made
	extent                   // only where the run ends, what is kept beside it, or how it is written
)

func (e entry) differs(a, b *engine.Settings) bool {
	return !reflect.DeepEqual(get(e.field(a)), get(e.field(b)))
}

// all keeps the table's lines short.
type all = engine.Settings

var inPasses, atRandom = []engine.Order{engine.Cycle, engine.Shuffled}, []engine.Order{engine.Random}

var table = map[string]entry{
	X0:          {field: func(s *all) any { return &s.X0 }, reach: problem},
	Standardize: {field: func(s *all) any { return &s.Standardize }, reach: problem},
	Transform:   {field: func(s *all) any { return &s.Transform }, reach: problem, inName: true, ownControl: true},
	Order:       {field: func(s *all) any { return &s.Order }, reach: corrections, ownControl: true},
	Zero:        {field: func(s *all) any { return &s.Zero }, reach: corrections},
	Repeat:      {field: func(s *all) any { return &s.Repeat }, reach: corrections},
	Eta:         {field: func(s *all) any { return &s.Eta }, reach: corrections},
	Update:      {field: func(s *all) any { return &s.Update }, reach: corrections},
	FixedBias:   {field: func(s *all) any { return &s.FixedBias }, reach: corrections, inName: true},
	Start:       {field: func(s *all) any { return &s.Start }, reach: corrections, ownControl: true},
	Patience:    {field: func(s *all) any { return &s.Patience }, reach: corrections, onlyFor: atRandom, zeroMeans: "off"},
	Seed:        {field: func(s *all) any { return &s.Seed }, reach: corrections},
	Arithmetic:  {field: func(s *all) any { return &s.Arithmetic }, reach: corrections},
	Picks:       {field: func(s *all) any { return &s.Picks }, reach: corrections, inName: true, ownControl: true},
	Limit:       {field: func(s *all) any { return &s.Limit }, reach: extent, zeroMeans: "automatic"},
	Passes:      {field: func(s *all) any { return &s.Passes }, reach: extent, onlyFor: inPasses, zeroMeans: "off"},
	Pocket:      {field: func(s *all) any { return &s.Pocket }, reach: extent, inName: true},
	Bias:        {field: func(s *all) any { return &s.Bias }, reach: extent},
	Average:     {field: func(s *all) any { return &s.Average }, reach: extent, onlyFor: inPasses},
}

// Keys lists the names of all settings, sorted.
var Keys = slices.Sorted(maps.Keys(table))

// Values are settings by their public names, with the values that JSON has.
type Values = map[string]any

// Default returns the settings that a newcomer finds.
func Default() engine.Settings {
	s := engine.DefaultSettings()
	s.Arithmetic = engine.Exact
	return s
}

// All lists every setting of s.
func All(s engine.Settings) Values { return Some(s, Keys) }

// Some lists the settings of s that have the given names.
func Some(s engine.Settings, keys []string) Values {
	values := Values{}
	for _, key := range keys {
		values[key] = get(table[key].field(&s))
	}
	return values
}

// With returns s changed by values, or an error if any is wrong for dim features.
func With(s engine.Settings, values Values, dim int) (engine.Settings, error) {
	// In reverse order the transform comes before the start, whose length depends on it.
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(values))) {
		entry, known := table[key]
		if !known {
			return s, refusal.New("unknown-setting", key)
		}
		if !set(entry.field(&s), values[key]) {
			return s, refuse(key, entry.field(&s), s.Width(dim))
		}
	}
	if values[Transform] != nil && values[Start] == nil && len(s.Start.Weights) != s.Width(dim) {
		s.Start.Weights = nil // they were for other features
	}
	return s, s.Check(dim)
}

// Parse returns the value that the user typed or picked for a setting. A text that
// is no such value comes back as it is, for [With] to refuse.
func Parse(key, text string) any {
	if entry, known := table[key]; known {
		if value, ok := parse(entry.field(&engine.Settings{}), text); ok {
			return value
		}
	}
	return text
}

// Text returns one setting as it would be typed.
func Text(s engine.Settings, key string) string {
	if key == Transform {
		return strings.Join(s.Transform, ", ")
	}
	text, _ := json.Marshal(get(table[key].field(&s))) // every number in valid settings is finite
	return strings.ReplaceAll(strings.Trim(string(text), `"[]`), ",", ", ")
}

// Changed returns, sorted, the names of the settings that differ between a and b.
func Changed(a, b engine.Settings) []string {
	var changed []string
	for _, key := range Keys {
		if table[key].differs(&a, &b) {
			changed = append(changed, key)
		}
	}
	return changed
}

// InName reports whether the algorithm's name on the drawer's button tells of a setting that is on.
func InName(key string) bool { return table[key].inName }

// HasOwnControl reports whether a setting needs more than a plain checkbox, field or menu.
func HasOwnControl(key string) bool { return table[key].ownControl }

// OnlyFor returns the orders that use a setting, or nil if all do.
func OnlyFor(key string) []engine.Order { return table[key].onlyFor }

// SameProblem reports whether a and b make the same problem and verdict of any points.
func SameProblem(a, b engine.Settings) bool {
	for _, entry := range table {
		if entry.reach == problem && entry.differs(&a, &b) {
			return false
		}
	}
	return true
}

// KeepsCorrections reports whether a setting leaves every correction as it is, so that the user can stay at their step.
func KeepsCorrections(key string) bool { return table[key].reach == extent }

// IsSwitch reports whether a setting is either on or off.
func IsSwitch(key string) bool {
	_, isSwitch := table[key].field(&engine.Settings{}).(*bool)
	return isSwitch
}

// Word returns "on", "off" or "automatic" for a setting whose value means that, and else "".
// A count of 0 is such a value, and its field is left empty.
func Word(s engine.Settings, key string) string {
	switch get(table[key].field(&s)) {
	case true:
		return "on"
	case false:
		return "off"
	case 0.0:
		return table[key].zeroMeans
	}
	return ""
}
