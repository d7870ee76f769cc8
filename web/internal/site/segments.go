package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves runs of zeros out of a program's data, and so cuts it into as many as
// 100,000 segments. Their addresses compress far worse than the zeros would. The format is in
// the WebAssembly Core Specification, "Binary Format", under "Data Section".

const (
	moduleHeader = "\x00asm\x01\x00\x00\x00"
	dataSection  = 11
	// A segment's address is the expression "i32.const address, end", in memory 0.
	beforeAddress, afterAddress = "\x00\x41", "\x0b"
)

var errModule = errors.New("the program is not a WebAssembly module as Go's linker writes one")

// joinSegments returns the module with its data in one segment. That fills the
// memory with the same bytes, as a new memory is all zeros.
func joinSegments(module []byte) ([]byte, error) {
	in := moduleReader{rest: module}
	in.expect(moduleHeader)
	out := []byte(moduleHeader)
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		content := in.sized()
		if id == dataSection {
			memory, err := initialMemory(content)
			if err != nil {
				return nil, err
			}
			content = oneSegment(memory)
		}
		out = appendSized(append(out, byte(id)), content)
	}
	if in.failed {
		return nil, errModule
	}
	return out, nil
}

// initialMemory returns the memory as a data section fills it, up to the last byte that it sets.
func initialMemory(section []byte) ([]byte, error) {
	in := moduleReader{rest: section}
	var memory []byte
	for left := in.number(); left > 0 && !in.failed; left-- {
		in.expect(beforeAddress)
		address := in.number() // it is not negative, so its signed encoding reads as an unsigned one
		in.expect(afterAddress)
		data := in.sized()
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errModule
	}
	return memory, nil
}

// oneSegment returns the data section that has all of memory in a segment at address 0.
func oneSegment(memory []byte) []byte {
	const count, address = "\x01", "\x00"
	return appendSized([]byte(count+beforeAddress+address+afterAddress), memory)
}

func appendSized(out, content []byte) []byte {
	return slices.Concat(binary.AppendUvarint(out, uint64(len(content))), content)
}

// A moduleReader takes a module apart, and notes whether anything was not as expected.
type moduleReader struct {
	rest   []byte
	failed bool
}

func (r *moduleReader) expect(prefix string) {
	rest, found := bytes.CutPrefix(r.rest, []byte(prefix))
	r.rest = rest
	r.failed = r.failed || !found
}

func (r *moduleReader) number() int {
	v, length := binary.Uvarint(r.rest)
	if length <= 0 || v >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[length:]
	return int(v)
}

// sized returns the bytes that follow their own count.
func (r *moduleReader) sized() []byte {
	size := r.number()
	if size > len(r.rest) {
		r.failed = true
		return nil
	}
	content := r.rest[:size]
	r.rest = r.rest[size:]
	return content
}
