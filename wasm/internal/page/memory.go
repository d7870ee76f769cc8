//go:build js && wasm

package page

import "runtime/debug"

// memoryTarget is a little more than the largest file needs, with the work before it kept for Undo.
const memoryTarget = 1280 << 20

// Wasm memory never shrinks and ends at 4 GB. Without a target, the collector lets garbage grow as large as the live data.
func init() { debug.SetMemoryLimit(memoryTarget) }
