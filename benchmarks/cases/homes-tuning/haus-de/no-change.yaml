---
category: no-change
tests:
- sentences:
  - Has anyone closed the garage door?
  setup:
    cover.garagentor:
      state: open
  expect_changes: {}
- sentences:
  - Please don't start the vacuum, the baby's asleep
  setup:
    vacuum.saugroboter:
      state: docked
  expect_changes: {}
- sentences:
  - How far open is the office blind
  setup:
    cover.office_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - I wasn't asking you to turn on the fountain
  setup:
    switch.fountain:
      state: 'off'
  expect_changes: {}
- sentences:
  - Are the path lights off?
  setup:
    light.path_lights:
      state: 'on'
  expect_changes: {}
