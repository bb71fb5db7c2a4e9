scenario-step-refused = The rules refuse step { $step }.
scenario-surprise = Step { $step }, { $subject }: expected { $expected }, found { $found }.
scenario-as-expected = Everything went as the scenario expects.
unknown-lesson = There is no lesson called "{ $name }". Choose from: { $choices }.
lesson-is-over = This lesson is complete.
lesson-other-choice = The lesson asks for something else here. Read it again, or press “Show me”.
scenario-arg-file = A scenario, in TOML.
scenario-refused-has-steps = A "refused" at the top of a scenario expects the set-up to fail, so it can have no steps. To expect that an action is refused, put it in that step.
