---
category: no-change
tests:
- sentences:
  - Did I leave the electric blanket on?
  setup:
    switch.electric_blanket:
      state: 'on'
  expect_changes: {}
- sentences:
  - Don't open the garage door
  setup:
    cover.garage_door:
      state: closed
  expect_changes: {}
- sentences:
  - Is the front door unlocked
  setup:
    lock.front_door:
      state: locked
  expect_changes: {}
- sentences:
  - Leave the pond pump running, don't switch it off
  setup:
    switch.pond_pump:
      state: 'on'
  expect_changes: {}
- sentences:
  - Which lights are on upstairs?
  setup:
    light.main_bedroom_light:
      state: 'on'
      attributes:
        brightness: 230
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.bathroom_light:
      state: 'off'
  expect_changes: {}
