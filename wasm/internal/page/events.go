//go:build js && wasm

package page

import "syscall/js"

// The ways for the browser to call back.

// function wraps f for the browser, which passes it at most one value.
func function(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}

// callback is [function] for an f that waits its turn among the actions.
func (p *page) callback(f func(js.Value)) js.Func {
	return function(func(value js.Value) { p.run(func() { f(value) }) })
}

// await acts on a promise's value, or on its reason with ok false.
func (p *page) await(promise js.Value, then func(value js.Value, ok bool)) {
	var settled [2]js.Func
	for i := range settled {
		settled[i] = p.callback(func(value js.Value) {
			settled[0].Release()
			settled[1].Release()
			p.act(func() { then(value, i == 0) })
		})
	}
	promise.Call("then", settled[0], settled[1])
}

// on acts on an event.
func (p *page) on(target js.Value, name string, handle func(event js.Value)) {
	listen(target, name, func(event js.Value) { p.act(func() { handle(event) }) })
}

// onIf is on for an event that mostly means nothing, such as the press before a click, and then draws nothing anew.
func (p *page) onIf(target js.Value, name string, matters func(event js.Value) bool, handle func(event js.Value)) {
	listen(target, name, func(event js.Value) {
		if matters(event) {
			p.act(func() { handle(event) })
		}
	})
}

// onPointing is on for an event that only points at things.
func (p *page) onPointing(target js.Value, name string, handle func(event js.Value)) {
	listen(target, name, func(event js.Value) { p.hover(func() { handle(event) }) })
}

// listen handles an event ahead of the target's other listeners, for as long as this program lives.
// The handler may read the app, and changes it only through act.
func listen(target js.Value, name string, handle func(event js.Value)) {
	options := map[string]any{"capture": true, "passive": false, "signal": host.Get("signal")}
	target.Call("addEventListener", name, function(handle), options)
}

func preventDefault(event js.Value) { event.Call("preventDefault") }
