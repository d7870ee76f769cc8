//go:build js && wasm

package page

import (
	"strconv"
	"strings"
	"syscall/js"

	"plaviz/wasm/internal/save"
)

func address() js.Value { return parent.Get("URL").New(parent.Get("location").Get("href")) }

func query() js.Value { return address().Get("searchParams") }

func replaceAddress(url js.Value) { parent.Get("history").Call("replaceState", nil, "", url) }

// Address returns a link to this page with the given fragment. The reader gets their own language.
func (p *page) Address(fragment string) string {
	url := address()
	url.Set("search", "")
	url.Set("hash", fragment)
	return url.Get("href").String()
}

// followLink opens the work in the address, or else its lesson, and then calls done.
func (p *page) followLink(done func()) {
	url := address()
	fragment := strings.TrimPrefix(url.Get("hash").String(), "#")
	if !save.IsFragment(fragment) {
		p.followLesson(done)
		return
	}
	if !p.app.Display.Embed {
		// From here on the tab keeps the work, and a reload must not go back to the link.
		url.Set("hash", "")
		replaceAddress(url)
	}
	p.script.Reading.Cancel()
	p.control.OpenLink(fragment, func(error) { done() })
}

func (p *page) followLesson(done func()) {
	stop, _ := strconv.Atoi(query().Call("get", "lesson").String()) // anything else means no lesson
	if stop != p.control.Lesson.Stop && !p.app.Display.Embed {
		p.control.Lesson.Go(stop)
	}
	done()
}

func (p *page) showLessonInAddress() {
	if p.lessonStop == p.control.Lesson.Stop {
		return
	}
	url := address()
	p.lessonStop = p.control.Lesson.Stop
	if p.lessonStop > 0 {
		url.Get("searchParams").Call("set", "lesson", p.lessonStop)
	} else {
		url.Get("searchParams").Call("delete", "lesson")
	}
	replaceAddress(url)
}
