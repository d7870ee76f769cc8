package settings

import (
	"reflect"
	"slices"
	"testing"

	"plaviz/engine"
)

func TestEveryFieldOfTheEngineHasOneEntry(t *testing.T) {
	var s engine.Settings
	for field, value := range reflect.ValueOf(&s).Elem().Fields() {
		entries := 0
		for _, entry := range table {
			if entry.field(&s) == value.Addr().Interface() {
				entries++
			}
		}
		if entries != 1 {
			t.Errorf("%s has %d entries in the table", field.Name, entries)
		}
	}
}

func TestWhatIsTypedReadsBack(t *testing.T) {
	for key, text := range map[string]string{
		Eta: "0.5", Limit: "30", Seed: "7", Pocket: "true", Order: "random", Arithmetic: "float",
		Start: "1, -2, 3", Picks: "2, 1", Transform: "x2, x1",
	} {
		s, err := With(Default(), Values{key: Parse(key, text)}, 2)
		if err != nil || Text(s, key) != text || !slices.Equal(Changed(s, Default()), []string{key}) {
			t.Errorf("%s = %s reads back as %s, and changes %v: %v", key, text, Text(s, key), Changed(s, Default()), err)
		}
	}
	if s, _ := With(Default(), Values{Picks: []any{2.0, 1.0}}, 2); !slices.Equal(s.Picks, []int{1, 0}) {
		t.Errorf("the engine gets points 2 and 1 as %v", s.Picks)
	}
}

func TestAValueOfAnotherTypeIsRefused(t *testing.T) {
	for key, value := range (Values{
		Eta: "1", Limit: 2.5, Seed: -1.0, Pocket: 1.0, Order: true, Arithmetic: "",
		Start: "one", Picks: []any{1.5}, Transform: "x1", "unknown": 1.0,
	}) {
		if _, err := With(Default(), Values{key: value}, 2); err == nil {
			t.Errorf("%s = %v is accepted", key, value)
		}
	}
}
