package scene

import (
	"plaviz/engine"
	"plaviz/wasm/internal/app"
)

// angle is the view of the plane spanned by w_f and w_t, in any dimension.
type angle struct{}

func (angle) Name() string { return "angle" }

func (angle) Suits(app.Document) bool { return true }

// Fit needs no points, as this view scales them into the unit disc.
func (angle) Fit(*engine.Problem) app.Window { return app.UnitWindow }
