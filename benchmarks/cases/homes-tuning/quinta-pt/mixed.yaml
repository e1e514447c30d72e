---
category: mixed
tests:
- sentences:
  - Close the nursery blind and get the humidifier running
  setup:
    cover.nursery_blind:
      state: open
      attributes:
        current_position: 100
    cover.master_blind:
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
  - Entrance light off, then lock the front door
  setup:
    light.entrance_light:
      state: 'on'
    light.festoon_lights:
      state: 'on'
    lock.front_door_lock:
      state: unlocked
    lock.side_gate_lock:
      state: unlocked
  expect_changes:
    light.entrance_light:
      state: 'off'
    lock.front_door_lock:
      state: locked
  ignore_changes:
    light.entrance_light:
    - color_mode
    - brightness
