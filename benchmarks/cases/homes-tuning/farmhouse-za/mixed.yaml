---
category: mixed
tests:
- sentences:
  - Lock the front door and turn off the braai light
  setup:
    lock.front_door:
      state: unlocked
    light.braai_light:
      state: 'on'
  expect_changes:
    lock.front_door:
      state: locked
    light.braai_light:
      state: 'off'
  ignore_changes:
    light.braai_light:
    - color_mode
    - brightness
- sentences:
  - The tank's getting low, so close all the irrigation except for the veggies
  setup:
    valve.lawn_sprinklers:
      state: open
      attributes:
        current_position: 100
    valve.orchard_drip_line:
      state: open
      attributes:
        current_position: 100
    valve.vegetable_drip_line:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.lawn_sprinklers:
      state: closed
    valve.orchard_drip_line:
      state: closed
  ignore_changes:
    valve.lawn_sprinklers:
    - current_position
    valve.orchard_drip_line:
    - current_position
- sentences:
  - I'm off for a nap, please lower the east blind and switch on the electric blanket
  setup:
    cover.east_blind:
      state: open
      attributes:
        current_position: 100
    cover.west_blind:
      state: closed
      attributes:
        current_position: 0
    switch.electric_blanket:
      state: 'off'
  expect_changes:
    cover.east_blind:
      state: closed
    switch.electric_blanket:
      state: 'on'
  ignore_changes:
    cover.east_blind:
    - current_position
- sentences:
  - Lock every door, just not the cottage because Thandi's still out
  setup:
    lock.front_door:
      state: unlocked
    lock.scullery_door:
      state: unlocked
    lock.cottage_door:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.scullery_door:
      state: locked
