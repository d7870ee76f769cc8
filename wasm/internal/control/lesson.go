package control

// The lesson's commands.

func toggleLesson(c *Controller, _ Command) error {
	if c.Lesson.Stop > 0 {
		c.Lesson.Go(0)
	} else {
		c.Lesson.Go(1)
	}
	c.focusLesson()
	return nil
}

func goToStop(c *Controller, stop int) error {
	c.Lesson.Go(stop)
	return nil
}

func nextStop(c *Controller, _ Command) error {
	c.Lesson.Next()
	c.focusLesson()
	return nil
}

func answer(c *Controller, option int) error {
	c.Lesson.Choose(option)
	return nil
}

// focusLesson puts the keyboard on the stop's title or, after the lesson, on the button that began it.
func (c *Controller) focusLesson() {
	if c.Lesson.Stop > 0 {
		c.Browser.Focus("lesson-title")
	} else {
		c.Browser.Focus("lesson-toggle")
	}
}

// leaveLesson keeps what is opened from being thrown away with the lesson's scene.
func (c *Controller) leaveLesson() {
	if c.Lesson.Stop > 0 {
		c.Lesson.Go(0)
	}
}
