package gesture

// LookAlong turns the space view until its plane is seen as a line, if there is such a view and such a plane.
func (in *Input) LookAlong() {
	window, possible := in.Stage.AlongPlane(in.App.State())
	if possible {
		in.App.GlideTo(window)
		in.pointAtNothing() // it has moved from under the pointer
	}
}
