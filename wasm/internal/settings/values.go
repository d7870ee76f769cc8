package settings

import (
	"cmp"
	"math"
	"reflect"
	"strings"

	"plaviz/engine"
	"plaviz/wasm/internal/refusal"
	"plaviz/wasm/internal/typed"
)

// This file converts between the fields of [engine.Settings] and the values of JSON. Each function takes
// a pointer to a field, and goes by its type. A type that is not listed must be a kind of string.

// MaxSeed is the largest whole number that JavaScript holds exactly.
const MaxSeed = 1<<53 - 1

// The starts that have a name.
const startZero, startLeastSquares = "zero", "least-squares"

// get returns a field's value.
func get(field any) any {
	switch f := field.(type) {
	case *bool:
		return *f
	case *float64:
		return *f
	case *int:
		return float64(*f)
	case *uint64:
		return float64(*f)
	case *engine.Arithmetic: // a zero value gets its name, so that there is one way to say it
		return string(cmp.Or(*f, engine.Float))
	case *engine.Update:
		return string(cmp.Or(*f, engine.ByLabel))
	case *engine.Bias:
		return string(cmp.Or(*f, engine.BiasFirst))
	case *[]string:
		return append([]string{}, *f...)
	case *[]int: // points, which the user counts from 1 and the engine from 0
		numbers := make([]float64, len(*f))
		for k, i := range *f {
			numbers[k] = float64(i + 1)
		}
		return numbers
	case *engine.Start:
		if f.LeastSquares {
			return startLeastSquares
		}
		if f.Weights == nil {
			return startZero
		}
		return f.Weights
	}
	return reflect.ValueOf(field).Elem().String()
}

// set gives a field a value, and reports whether that has the right type. The engine checks its range.
func set(field, value any) (ok bool) {
	name, _ := value.(string)
	switch f := field.(type) {
	case *bool:
		*f, ok = value.(bool)
	case *float64:
		*f, ok = value.(float64)
	case *int:
		*f, ok = whole[int](value)
	case *uint64:
		*f, ok = whole[uint64](value)
	case *[]string:
		list, isList := listOf[string](value)
		*f, ok = append([]string(nil), list...), isList
	case *[]int:
		numbers, valid := listOf[float64](value)
		*f = nil
		for _, number := range numbers {
			i, isWhole := whole[int](number)
			*f = append(*f, i-1)
			valid = valid && isWhole
		}
		return valid
	case *engine.Start:
		weights, isList := listOf[float64](value)
		*f = engine.Start{Weights: weights, LeastSquares: name == startLeastSquares}
		return isList || name == startLeastSquares || name == startZero
	default:
		reflect.ValueOf(field).Elem().SetString(name)
		return name != ""
	}
	return ok
}

// parse reads a text that was typed for a field, and reports whether it is a value of the field's type.
func parse(field any, text string) (value any, ok bool) {
	switch field.(type) {
	case *bool:
		return text == "true", text == "true" || text == "false"
	case *float64, *uint64:
		return typed.Number(text)
	case *int: // a count, for which nothing typed means 0
		if n, ok := typed.Count(text); ok || strings.TrimSpace(text) == "" {
			return float64(n), true
		}
		return typed.Number(text)
	case *[]string:
		return typed.Formulas(text), true
	case *[]int, *engine.Start:
		return typed.Numbers(text)
	}
	return text, true
}

// refuse says what a value of the wrong type should have been. Width is the number of weights.
func refuse(key string, field any, width int) error {
	switch field.(type) {
	case *bool:
		return refusal.New("switch", key)
	case *int:
		return refusal.New(key, engine.MaxLimit)
	case *[]int:
		return refusal.New(key, engine.MaxPicks)
	case *engine.Start:
		return refusal.New(key, width)
	}
	return refusal.New(key)
}

// whole returns value if it is a whole number from 0 to MaxSeed.
func whole[T int | uint64](value any) (T, bool) {
	v, ok := value.(float64)
	return T(v), ok && v == math.Trunc(v) && 0 <= v && v <= MaxSeed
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
