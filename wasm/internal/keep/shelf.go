package keep

import (
	"slices"
	"strings"
)

// A Shelf is the part of local storage whose keys begin with one name. No other work pushes anything out of it.
type Shelf struct {
	local  Storage
	prefix string
}

// Shelf returns this site's shelf of that name.
func (b Browser) Shelf(name string) Shelf { return Shelf{local: b.Local, prefix: b.key(name + " ")} }

// Keys lists the keys without the shelf's name, in order.
func (s Shelf) Keys() (keys []string) {
	for _, key := range s.local.Keys() {
		if short, found := strings.CutPrefix(key, s.prefix); found {
			keys = append(keys, short)
		}
	}
	slices.Sort(keys)
	return keys
}

func (s Shelf) Get(key string) string      { return s.local.Get(s.prefix + key) }
func (s Shelf) Set(key, text string) error { return s.local.Set(s.prefix+key, text) }
func (s Shelf) Remove(key string)          { s.local.Remove(s.prefix + key) }
