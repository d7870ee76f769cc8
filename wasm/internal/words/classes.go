package words

import (
	"fmt"

	"plaviz/engine"
	"plaviz/wasm/internal/document"
)

// Label returns the class y as a number: +1 or −1. [Symbol] has its mark.
func Label(y int) string { return Signed(fmt.Sprintf("%+d", y)) }

// Target returns the class y as a textbook's notation writes it: +1 and −1, or 1 and 0.
func Target(s engine.Settings, y int) string {
	if s.Update == engine.ByError {
		return Count(s.Target(y))
	}
	return Label(y)
}

// ClassName returns the name of the class y in at most so many characters, and unlike that of the other class.
func (c *Catalog) ClassName(doc document.Document, y, most int) string {
	return NameAmong(c.Class(doc, y), []string{c.Class(doc, -y)}, most)
}

// NameAmong is [Name] for one of several names. If it would be cut before it
// differs from one of the others, it loses some of its middle instead.
func NameAmong(name string, others []string, most int) string {
	runes := []rune(name)
	if len(runes) <= most {
		return isolate(name)
	}
	shared := 0
	for _, other := range others {
		if other != name {
			shared = max(shared, sharedStart(runes, other))
		}
	}
	if shared < most-2 {
		return Name(name, most)
	}
	const lead = 3 // characters kept before the first that differs
	start := most / 3
	resume := min(shared-lead, len(runes)-(most-start-1))
	return Name(string(runes[:start])+"…"+string(runes[resume:]), most)
}

// sharedStart returns how many characters two names begin with in common.
func sharedStart(name []rune, other string) (count int) {
	for _, r := range other {
		if count == len(name) || name[count] != r {
			break
		}
		count++
	}
	return count
}
