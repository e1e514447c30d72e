---
category: no-change
tests:
- sentences:
  - Is the vacuum still cleaning?
  setup:
    vacuum.conga:
      state: cleaning
  expect_changes: {}
- sentences:
  - Whatever you do, do not close the main water valve
  setup:
    valve.main_water_valve:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - What's the guest heater set to
  setup:
    climate.guest_heater:
      state: heat
      attributes:
        temperature: 18
  expect_changes: {}
- sentences:
  - Who turned on the pantry light?
  setup:
    light.pantry_light:
      state: 'off'
  expect_changes: {}
- sentences:
  - No need to unlock the side gate
  setup:
    lock.side_gate:
      state: locked
  expect_changes: {}
