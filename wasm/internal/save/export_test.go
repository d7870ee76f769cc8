package save

// The fuzz test opens what it reads on a page. That imports this package, so the test stands outside it.
var Sample, Written, Cloud = sample, written, cloud
