package arithmetic

import (
	"math"

	"plaviz/engine/internal/decimal"
	"plaviz/engine/internal/vector"
)

// A unit is a positive decimal that turns whole numbers into real values.
type unit struct {
	value                  decimal.Number
	rounded                float64 // float64 nearest to the value
	numerator, denominator float64 // the value as a fraction of whole numbers; both 0 if a float64 cannot hold them
}

// newUnit returns size/10^places.
func newUnit(size float64, places int) unit {
	u := unit{value: decimal.Of(size).Times(decimal.New(1, -places))}
	u.rounded = u.value.Float()
	var grid decimal.Grid
	grid.Include(size)
	if grid.Fits() && grid.Places+places <= decimal.MaxPlaces {
		u.numerator, u.denominator = grid.Whole(size), math.Pow10(grid.Places+places)
	}
	return u
}

// roundsOnce reports whether times(whole) is the float64 nearest to the true product.
func (u *unit) roundsOnce(whole float64) bool {
	return whole == 0 || u.denominator > 0 && math.Abs(whole*u.numerator) < wholeLimit
}

// times returns whole·u, with its true sign.
func (u *unit) times(whole float64) float64 {
	if whole == 0 || u.denominator == 0 {
		return vector.Scale(whole, u.rounded)
	}
	return whole * u.numerator / u.denominator
}
