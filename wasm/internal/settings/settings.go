// Package settings names the engine's settings, for controls, links, scripts and the lab alike.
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
)

// An entry describes one setting.
type entry struct {
	field
	reach reach
}

// reach says how much a setting can change. What it cannot change is kept when it is set.
type reach int

const (
	problem     reach = iota // the points as the learner sees them, and so the verdict too
	corrections              // which corrections are made
	extent                   // only where the run ends, or what is kept beside it
)

func (e entry) differs(a, b *engine.Settings) bool { return !reflect.DeepEqual(e.get(a), e.get(b)) }

var table = map[string]entry{
	X0:          {number(func(s *engine.Settings) *float64 { return &s.X0 }), problem},
	Standardize: {onOff(func(s *engine.Settings) *bool { return &s.Standardize }), problem},
	Transform:   {transform, problem},
	Order:       {word(func(s *engine.Settings) *engine.Order { return &s.Order }), corrections},
	Zero:        {word(func(s *engine.Settings) *engine.Zero { return &s.Zero }), corrections},
	Repeat:      {onOff(func(s *engine.Settings) *bool { return &s.Repeat }), corrections},
	Eta:         {number(func(s *engine.Settings) *float64 { return &s.Eta }), corrections},
	Start:       {start, corrections},
	Patience:    {optionalCount(func(s *engine.Settings) *int { return &s.Patience }, "off"), corrections},
	Seed:        {seed, corrections},
	Arithmetic:  {arithmetic, corrections},
	Picks:       {picks, corrections},
	Limit:       {optionalCount(func(s *engine.Settings) *int { return &s.Limit }, "automatic"), extent},
	Passes:      {optionalCount(func(s *engine.Settings) *int { return &s.Passes }, "off"), extent},
	Pocket:      {onOff(func(s *engine.Settings) *bool { return &s.Pocket }), extent},
	Average:     {onOff(func(s *engine.Settings) *bool { return &s.Average }), extent},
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
func All(s engine.Settings) Values {
	values := Values{}
	for key, entry := range table {
		values[key] = entry.get(&s)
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
		if !entry.set(&s, values[key]) {
			return s, entry.refuse(key, s.Width(dim))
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
	entry, known := table[key]
	if !known {
		return text
	}
	return entry.parse(text)
}

// Text returns one setting as it would be typed.
func Text(s engine.Settings, key string) string {
	if key == Transform {
		return strings.Join(s.Transform, ", ")
	}
	text, _ := json.Marshal(table[key].get(&s)) // every number in valid settings is finite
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
	_, isSwitch := table[key].get(&engine.Settings{}).(bool)
	return isSwitch
}

// Word returns "on", "off" or "automatic" for a setting whose value means that, and else "".
// A count of 0 is such a value, and its field is left empty.
func Word(s engine.Settings, key string) string {
	switch table[key].get(&s) {
	case true:
		return "on"
	case false:
		return "off"
	case 0.0:
		return table[key].zeroMeans
	}
	return ""
}
