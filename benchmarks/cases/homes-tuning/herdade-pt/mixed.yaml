---
category: mixed
tests:
- sentences:
  - Lock the courtyard gate, then put the lanterns out
  setup:
    lock.courtyard_gate:
      state: unlocked
    light.courtyard_lanterns:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    lock.courtyard_gate:
      state: locked
    light.courtyard_lanterns:
      state: 'off'
  ignore_changes:
    light.courtyard_lanterns:
    - color_mode
    - brightness
- sentences:
  - Start the dehumidifier and note regrout the shower on my repairs list
  setup:
    switch.dehumidifier:
      state: 'off'
  expect_changes:
    switch.dehumidifier:
      state: 'on'
    todo.repairs:
      state: '1'
  ignore_changes:
    todo.repairs:
    - todo_items
