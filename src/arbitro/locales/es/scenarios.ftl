scenario-step-refused = Las reglas rechazan el paso { $step }.
scenario-surprise = Paso { $step }, { $subject }: se esperaba { $expected } y hay { $found }.
scenario-as-expected = Todo ha salido como espera el escenario.
unknown-lesson = No hay ninguna lección llamada «{ $name }». Elige entre: { $choices }.
lesson-is-over = Ya has completado esta lección.
lesson-other-choice = La lección pide aquí otra cosa. Vuelve a leerla o pulsa «Enséñame».
scenario-arg-file = Un escenario, en TOML.
scenario-refused-has-steps = Un «refused» al principio del escenario espera que falle la preparación, así que no puede haber pasos. Para esperar que se rechace una acción, ponlo en ese paso.
