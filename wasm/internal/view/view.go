// Package view lists the views. Each is a package below this one that implements [scene.View],
// mostly from the drawings in package parts. Views only read the state.
package view

import (
	"plaviz/wasm/internal/scene"
	"plaviz/wasm/internal/view/angle"
	"plaviz/wasm/internal/view/plane"
	"plaviz/wasm/internal/view/space"
	"plaviz/wasm/internal/view/weights"
)

// All lists the views in order of preference: work opens in the first that suits it.
var All = []scene.View{plane.View{}, angle.View{}, space.View{}, weights.View{}}

// OpensBesidePlane reports whether the named view is best understood with the plane next to it.
func OpensBesidePlane(name string) bool {
	return name != plane.View{}.Name() && name != angle.View{}.Name()
}
