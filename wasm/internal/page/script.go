//go:build js && wasm

package page

import (
	"syscall/js"

	"plaviz/wasm/internal/control"
)

// attachScript hands the loader the function behind window.pla, once the first picture is ready.
func (p *page) attachScript() {
	attach := func() { host.Call("attach", function(p.serve)) }
	p.script.WhenSettled(func() { p.answers = append(p.answers, attach) })
}

// serve starts on a request of the loader's; host.d.ts describes it.
func (p *page) serve(request js.Value) {
	call := control.Call{
		Method:   request.Get("method").String(),
		Argument: request.Get("argument").String(),
		File:     request.Get("name").String(),
		Answer: func(result []byte, err error) {
			p.answers = append(p.answers, func() { p.answer(request, result, err) })
		},
	}
	source := request.Get("source")
	if !source.IsUndefined() {
		call.Read = p.reader(source)
	}
	take := func() { p.script.Take(call) }
	if call.OnlyReads() {
		p.run(take)
	} else {
		p.act(take)
	}
}

func (p *page) answer(request js.Value, result []byte, err error) {
	if err != nil {
		request.Call("reject", p.stage.Words.Error(err))
	} else {
		request.Call("resolve", string(result))
	}
}
