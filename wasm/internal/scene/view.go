package scene

import "plaviz/wasm/internal/app"

// A View is one kind of picture.
type View interface {
	app.View
}

// Views lists the views in order of preference.
var Views = []View{plane{}, angle{}}
