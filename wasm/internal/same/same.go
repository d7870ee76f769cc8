// Package same tells whether a value has changed, without a list of its fields that could be forgotten.
package same

import (
	"math"
	"reflect"
)

// Value reports whether a and b hold the same bits in every field, exported or not.
// Slices, maps, pointers and functions are the same only if they are one and the
// same, so the time does not grow with the data. Whoever changes their content in
// place must therefore change some other field too.
func Value[T any](a, b *T) bool {
	return equal(reflect.ValueOf(a).Elem(), reflect.ValueOf(b).Elem())
}

func equal(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Struct:
		return allEqual(a.NumField(), a.Field, b.Field)
	case reflect.Array:
		return allEqual(a.Len(), a.Index, b.Index)
	case reflect.Slice:
		return a.Len() == b.Len() && a.Pointer() == b.Pointer()
	case reflect.Map, reflect.Pointer, reflect.Func:
		return a.Pointer() == b.Pointer()
	case reflect.Float32, reflect.Float64:
		return math.Float64bits(a.Float()) == math.Float64bits(b.Float())
	case reflect.Interface:
		if a.IsNil() || b.IsNil() {
			return a.IsNil() == b.IsNil()
		}
		return a.Elem().Type() == b.Elem().Type() && equal(a.Elem(), b.Elem())
	}
	return a.Equal(b)
}

func allEqual(n int, a, b func(int) reflect.Value) bool {
	for i := range n {
		if !equal(a(i), b(i)) {
			return false
		}
	}
	return true
}
