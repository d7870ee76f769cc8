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
	// runOnly promises that the setting changes neither the problem nor its verdict,
	// which are then kept. Without it they are worked out again.
	runOnly bool
}

func (e entry) differs(a, b *engine.Settings) bool { return !reflect.DeepEqual(e.get(a), e.get(b)) }

var table = map[string]entry{
	Order:       {field: word(func(s *engine.Settings) *engine.Order { return &s.Order }), runOnly: true},
	Zero:        {field: word(func(s *engine.Settings) *engine.Zero { return &s.Zero }), runOnly: true},
	Repeat:      {field: onOff(func(s *engine.Settings) *bool { return &s.Repeat }), runOnly: true},
	Eta:         {field: number(func(s *engine.Settings) *float64 { return &s.Eta }), runOnly: true},
	X0:          {field: number(func(s *engine.Settings) *float64 { return &s.X0 })},
	Start:       {field: start, runOnly: true},
	Limit:       {field: optionalCount(func(s *engine.Settings) *int { return &s.Limit }), runOnly: true},
	Patience:    {field: optionalCount(func(s *engine.Settings) *int { return &s.Patience }), runOnly: true},
	Pocket:      {field: onOff(func(s *engine.Settings) *bool { return &s.Pocket }), runOnly: true},
	Standardize: {field: onOff(func(s *engine.Settings) *bool { return &s.Standardize })},
	Seed:        {field: seed, runOnly: true},
	Arithmetic:  {field: arithmetic, runOnly: true},
	Picks:       {field: picks, runOnly: true},
	Passes:      {field: optionalCount(func(s *engine.Settings) *int { return &s.Passes }), runOnly: true},
	Average:     {field: onOff(func(s *engine.Settings) *bool { return &s.Average }), runOnly: true},
	Transform:   {field: transform},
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
		if !entry.runOnly && entry.differs(&a, &b) {
			return false
		}
	}
	return true
}
