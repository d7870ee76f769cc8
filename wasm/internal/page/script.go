//go:build js && wasm

package page

import (
	"syscall/js"

	"plaviz/wasm/internal/control"
)

// attachScript hands the loader the function behind window.pla, once the first picture is ready.
func (p *page) attachScript() {
	serve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.act(func() { p.serve(args[0]) })
		return nil
	})
	p.script.WhenSettled(func() { p.answers = append(p.answers, func() { host.Call("attach", serve) }) })
}

// serve starts on a request of the loader's; host.d.ts describes it.
func (p *page) serve(request js.Value) {
	call := control.Call{
		Method: request.Get("method").String(), Argument: request.Get("argument").String(), File: request.Get("name").String(),
		Answer: func(result []byte, err error) {
			p.answers = append(p.answers, func() {
				if err != nil {
					request.Call("reject", p.stage.Words.Error(err))
				} else {
					request.Call("resolve", string(result))
				}
			})
		},
	}
	source := request.Get("source")
	if source.IsUndefined() {
		p.script.Take(call)
		return
	}
	p.script.Hold(func(take func(control.Call)) {
		p.read(source, func(text string, err error) {
			call.Text, call.Refused = &text, err
			take(call)
		})
	})
}
