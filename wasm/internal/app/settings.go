package app

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"plaviz/engine"
)

// A setting is described once, for controls, links and scripts alike. Its values are those of JSON.
type setting struct {
	get func(*engine.Settings) any
	set func(*engine.Settings, any) bool
}

// maxSeed is the largest whole number that JavaScript holds exactly.
const maxSeed = 1<<53 - 1

var settings = map[string]setting{
	"order":       word(func(s *engine.Settings) *string { return (*string)(&s.Order) }),
	"zero":        word(func(s *engine.Settings) *string { return (*string)(&s.Zero) }),
	"repeat":      plain(func(s *engine.Settings) *bool { return &s.Repeat }),
	"eta":         plain(func(s *engine.Settings) *float64 { return &s.Eta }),
	"x0":          plain(func(s *engine.Settings) *float64 { return &s.X0 }),
	"start":       {getStart, setStart},
	"limit":       whole(func(s *engine.Settings) *int { return &s.Limit }),
	"patience":    whole(func(s *engine.Settings) *int { return &s.Patience }),
	"pocket":      plain(func(s *engine.Settings) *bool { return &s.Pocket }),
	"standardize": plain(func(s *engine.Settings) *bool { return &s.Standardize }),
	"seed":        whole(func(s *engine.Settings) *uint64 { return &s.Seed }),
}

var word = plain[string]

func plain[T any](field func(*engine.Settings) *T) setting {
	return setting{
		func(s *engine.Settings) any { return *field(s) },
		func(s *engine.Settings, value any) (ok bool) {
			*field(s), ok = value.(T)
			return ok
		},
	}
}

func whole[T int | uint64](field func(*engine.Settings) *T) setting {
	return setting{
		func(s *engine.Settings) any { return float64(*field(s)) },
		func(s *engine.Settings, value any) bool {
			v, ok := value.(float64)
			*field(s) = T(v)
			return ok && v == math.Trunc(v) && 0 <= v && v <= maxSeed
		},
	}
}

func getStart(s *engine.Settings) any {
	switch {
	case s.Start.LeastSquares:
		return "least-squares"
	case s.Start.Weights != nil:
		return s.Start.Weights
	}
	return "zero"
}

func setStart(s *engine.Settings, value any) bool {
	switch value := value.(type) {
	case string:
		s.Start = engine.Start{LeastSquares: value == "least-squares"}
		return s.Start.LeastSquares || value == "zero"
	case []float64:
		s.Start = engine.Start{Weights: value}
		return true
	case []any:
		weights := make([]float64, len(value))
		for i, entry := range value {
			var ok bool
			if weights[i], ok = entry.(float64); !ok {
				return false
			}
		}
		return setStart(s, weights)
	}
	return false
}

// Values are settings by their public names.
type Values = map[string]any

// SettingValues lists all of s.
func SettingValues(s engine.Settings) Values {
	values := Values{}
	for key, setting := range settings {
		values[key] = setting.get(&s)
	}
	return values
}

// ChangedSettings returns, sorted, the names of the settings that differ between a and b.
func ChangedSettings(a, b engine.Settings) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(settings)), func(key string) bool {
		return SettingText(a, key) == SettingText(b, key)
	})
}

// SettingText returns one setting as it would be typed.
func SettingText(s engine.Settings, key string) string {
	text, _ := json.Marshal(settings[key].get(&s))
	return strings.ReplaceAll(strings.Trim(string(text), `"[]`), ",", ", ")
}

// WithValues returns s changed by values, or an error if any is wrong for dim features.
func WithValues(s engine.Settings, values Values, dim int) (engine.Settings, error) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		setting, known := settings[key]
		if !known {
			return s, Refusal("unknown-setting", key)
		}
		if !setting.set(&s, values[key]) {
			return s, settingRefusal(key, dim)
		}
	}
	return s, s.Check(dim)
}

func settingRefusal(key string, dim int) error {
	switch key {
	case "start":
		return Refusal(key, dim+1)
	case "limit", "patience":
		return Refusal(key, engine.MaxLimit)
	case "repeat", "pocket", "standardize":
		return Refusal("switch", key)
	}
	return Refusal(key)
}

// Set changes settings, all or none, and starts a new run.
func (a *App) Set(values Values) error {
	return a.change(a.restarted(), values)
}

// Extend changes settings that leave the corrections so far as they are, and stays at this step.
func (a *App) Extend(values Values) error {
	return a.change(a.Shown(), values)
}

func (a *App) change(doc Document, values Values) (err error) {
	if doc.Settings, err = WithValues(doc.Settings, values, a.Points.Dim()); a.Refuse(err) != nil {
		return err
	}
	refit := doc.Settings.Standardize != a.Settings.Standardize || doc.Settings.X0 == 0 && a.Settings.X0 != 0 && a.Points.Len() > 0
	if refit {
		doc.Windows[Plane] = Window{}
	}
	a.remember("", !refit)
	a.adopt(doc)
	return nil
}

// SetTyped changes a setting to what the user typed or picked.
func (a *App) SetTyped(key, text string) error {
	var value any = text
	if count, ok := ParseCount(text); ok && (key == "limit" || key == "patience") {
		value = float64(count)
	} else if number, ok := ParseNumber(text); ok {
		value = number
	} else if text == "true" || text == "false" {
		value = text == "true"
	} else if (key == "limit" || key == "patience") && strings.TrimSpace(text) == "" {
		value = 0.0
	} else if weights, ok := parseNumbers(text); ok && key == "start" {
		value = weights
	}
	return a.Set(Values{key: value})
}

// typed maps what other keyboards type to what strconv reads.
func typed(r rune) rune {
	switch {
	case r == '−':
		return '-'
	case r == '。':
		return '.'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// ParseNumber reads a typed number. A comma is refused, as 1,000 could be 1 or 1000.
func ParseNumber(text string) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(strings.Map(typed, text)), 64)
	return v, err == nil && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// ParseCount reads a typed whole number, also with its thousands apart as the page writes them.
func ParseCount(text string) (int, bool) {
	groups := strings.Split(strings.TrimSpace(strings.Map(typed, text)), ",")
	count, err := strconv.Atoi(strings.Join(groups, ""))
	return count, err == nil && !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
}

func parseNumbers(text string) (numbers []float64, ok bool) {
	fields := strings.FieldsFunc(strings.Map(typed, text), func(r rune) bool { return strings.ContainsRune(" \t,;()[]、　", r) })
	for _, field := range fields {
		v, ok := ParseNumber(field)
		if !ok {
			return nil, false
		}
		numbers = append(numbers, v)
	}
	return numbers, numbers != nil
}

// RaisedLimit returns the limit with which a stopped run would carry on.
func (s State) RaisedLimit() int { return min(10*s.Run.Limit(), engine.MaxLimit) }
