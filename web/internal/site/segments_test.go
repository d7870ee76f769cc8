package site

import "testing"

func TestSegmentsAreJoined(t *testing.T) {
	const (
		before = moduleHeader + "\x01\x01\x00"
		after  = "\x00\x02\x01n"
		// "cd" is at address 5, and "a" at address 2.
		apart  = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x02\x0b\x01a"
		joined = "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00a\x00\x00cd"
	)
	got, err := joinSegments([]byte(before + apart + after))
	if err != nil || string(got) != before+joined+after {
		t.Errorf("%q, %v", got, err)
	}
	const passive = "\x0b\x04\x01\x01\x01a"
	for _, module := range []string{"", "text", before + apart[:9], before + passive} {
		if _, err := joinSegments([]byte(module)); err == nil {
			t.Errorf("%q was taken", module)
		}
	}
}
