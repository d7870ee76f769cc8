package settings

import (
	"cmp"
	"math"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// MaxSeed is the largest whole number that JavaScript holds exactly.
const MaxSeed = 1<<53 - 1

// A field converts between one field of [engine.Settings] and a value of JSON.
type field struct {
	get func(*engine.Settings) any
	// set reports whether the value has the right type. The engine checks its range.
	set func(*engine.Settings, any) bool
	// parse reads a typed text, and returns the text itself if it is no value.
	parse func(string) any
	// refuse says what a value of the wrong type should have been. Width is the number of weights.
	refuse func(key string, width int) error
	// zeroMeans is the word for a count of 0, or "" where 0 is just a number.
	zeroMeans string
}

func refuseByKey(key string, _ int) error { return refusal.New(key) }

// word is a field that holds one of a few names.
func word[T ~string](at func(*engine.Settings) *T) field {
	return field{
		get: func(s *engine.Settings) any { return string(*at(s)) },
		set: func(s *engine.Settings, value any) bool {
			text, ok := value.(string)
			*at(s) = T(text)
			return ok
		},
		parse:  func(text string) any { return text },
		refuse: refuseByKey,
	}
}

// plain is a field that has the same type in JSON.
func plain[T any](at func(*engine.Settings) *T, parse func(string) any, refuse func(string, int) error) field {
	return field{
		get: func(s *engine.Settings) any { return *at(s) },
		set: func(s *engine.Settings, value any) (ok bool) {
			*at(s), ok = value.(T)
			return ok
		},
		parse:  parse,
		refuse: refuse,
	}
}

func number(at func(*engine.Settings) *float64) field { return plain(at, parseNumber, refuseByKey) }

func onOff(at func(*engine.Settings) *bool) field {
	return plain(at, parseSwitch, func(key string, _ int) error { return refusal.New("switch", key) })
}

func parseSwitch(text string) any {
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}

func parseNumber(text string) any {
	v, ok := typed.Number(text)
	if !ok {
		return text
	}
	return v
}

// wholeNumber returns value if it is a whole number from 0 to MaxSeed.
func wholeNumber(value any) (float64, bool) {
	v, ok := value.(float64)
	return v, ok && v == math.Trunc(v) && 0 <= v && v <= MaxSeed
}

// count is a number of steps or passes, which is typed as nothing if it is 0.
func count(at func(*engine.Settings) *int, zeroMeans string) field {
	return field{
		zeroMeans: zeroMeans,
		get:       func(s *engine.Settings) any { return float64(*at(s)) },
		set: func(s *engine.Settings, value any) bool {
			v, ok := wholeNumber(value)
			*at(s) = int(v)
			return ok
		},
		parse: func(text string) any {
			if strings.TrimSpace(text) == "" {
				return 0.0
			}
			n, ok := typed.Count(text)
			if !ok {
				return parseNumber(text)
			}
			return float64(n)
		},
		refuse: func(key string, _ int) error { return refusal.New(key, engine.MaxLimit) },
	}
}

var seed = field{
	get: func(s *engine.Settings) any { return float64(s.Seed) },
	set: func(s *engine.Settings, value any) bool {
		v, ok := wholeNumber(value)
		s.Seed = uint64(v)
		return ok
	},
	parse:  parseNumber,
	refuse: refuseByKey,
}

// arithmetic names the zero value, so that there is one way to say float.
var arithmetic = field{
	get: func(s *engine.Settings) any { return string(cmp.Or(s.Arithmetic, engine.Float)) },
	set: func(s *engine.Settings, value any) bool {
		name, _ := value.(string)
		s.Arithmetic = engine.Arithmetic(name)
		return name != ""
	},
	parse:  func(text string) any { return text },
	refuse: refuseByKey,
}

// picks counts its rows from 1, where the engine counts from 0.
var picks = field{
	get: func(s *engine.Settings) any {
		rows := make([]float64, len(s.Picks))
		for turn, i := range s.Picks {
			rows[turn] = float64(i + 1)
		}
		return rows
	},
	set: func(s *engine.Settings, value any) bool {
		rows, ok := listOf[float64](value)
		s.Picks = nil
		for _, row := range rows {
			_, whole := wholeNumber(row)
			ok = ok && whole
			s.Picks = append(s.Picks, int(row)-1)
		}
		return ok
	},
	parse:  parseNumbers,
	refuse: func(key string, _ int) error { return refusal.New(key, engine.MaxPicks) },
}

// The starts that have a name.
const (
	StartZero         = "zero"
	StartLeastSquares = "least-squares"
)

var start = field{
	get: func(s *engine.Settings) any {
		switch {
		case s.Start.LeastSquares:
			return StartLeastSquares
		case s.Start.Weights != nil:
			return s.Start.Weights
		}
		return StartZero
	},
	set: func(s *engine.Settings, value any) bool {
		name, named := value.(string)
		if named {
			s.Start = engine.Start{LeastSquares: name == StartLeastSquares}
			return name == StartLeastSquares || name == StartZero
		}
		weights, ok := listOf[float64](value)
		s.Start = engine.Start{Weights: weights}
		return ok
	},
	parse:  parseNumbers,
	refuse: func(key string, width int) error { return refusal.New(key, width) },
}

var transform = field{
	get: func(s *engine.Settings) any { return append([]string{}, s.Transform...) },
	set: func(s *engine.Settings, value any) bool {
		formulas, ok := listOf[string](value)
		s.Transform = append([]string(nil), formulas...)
		return ok
	},
	parse:  func(text string) any { return typed.Formulas(text) },
	refuse: refuseByKey,
}

func parseNumbers(text string) any {
	list, ok := typed.Numbers(text)
	if !ok {
		return text
	}
	return list
}

// listOf returns value if it is a list of T, from Go or from JSON.
func listOf[T any](value any) ([]T, bool) {
	switch value := value.(type) {
	case []T:
		return value, true
	case []any:
		list := make([]T, len(value))
		for i, item := range value {
			v, ok := item.(T)
			if !ok {
				return nil, false
			}
			list[i] = v
		}
		return list, true
	}
	return nil, false
}
