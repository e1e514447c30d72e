---
category: no-change
tests:
- sentences:
  - Did somebody leave the garage door open
  setup:
    cover.garage_door:
      state: open
  expect_changes: {}
- sentences:
  - Whatever you do, don't switch off the moon lamp
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes: {}
- sentences:
  - How warm is it in the baby's room right now
  setup:
    climate.nursery_heater:
      state: heat
      attributes:
        temperature: 20
  expect_changes: {}
- sentences:
  - No need to water the olive trees today
  setup:
    valve.olive_tree_irrigation:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
