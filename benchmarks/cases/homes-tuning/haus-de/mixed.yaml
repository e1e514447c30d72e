---
category: mixed
tests:
- sentences:
  - Shut the nursery blind and start the humidifier
  setup:
    cover.nursery_blind:
      state: open
      attributes:
        current_position: 100
    switch.humidifier:
      state: 'off'
  expect_changes:
    cover.nursery_blind:
      state: closed
    switch.humidifier:
      state: 'on'
  ignore_changes:
    cover.nursery_blind:
    - current_position
- sentences:
  - Lock the front door, and the porch light can go off too
  setup:
    lock.front_door_lock:
      state: unlocked
    light.porch_light:
      state: 'on'
  expect_changes:
    lock.front_door_lock:
      state: locked
    light.porch_light:
      state: 'off'
  ignore_changes:
    light.porch_light:
    - color_mode
    - brightness
