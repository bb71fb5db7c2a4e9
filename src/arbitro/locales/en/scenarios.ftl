scenario-not-toml = This scenario is not valid TOML: { $detail }
scenario-step-refused = The rules refuse step { $step }.
scenario-surprise = Step { $step }, { $subject }: expected { $expected }, found { $found }.
scenario-as-expected = Everything went as the scenario expects.
unknown-lesson = There is no lesson called "{ $name }". Choose from: { $choices }.
lesson-is-over = This lesson is complete.
lesson-other-choice = The lesson asks for something else here. Read it again, or press “Show me”.
scenario-arg-file = A scenario, in TOML.
