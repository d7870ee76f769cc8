package scene

// OpensBesidePlane reports whether the named view is best understood with the plane next to it.
func OpensBesidePlane(name string) bool { return name != plane{}.Name() && name != angle{}.Name() }
