---
category: mixed
tests:
- sentences:
  - Close the lounge curtains and put the arc lamp on
  setup:
    cover.bay_curtains:
      state: open
      attributes:
        current_position: 100
    light.arc_lamp:
      state: 'off'
  expect_changes:
    cover.bay_curtains:
      state: closed
    light.arc_lamp:
      state: 'on'
  ignore_changes:
    cover.bay_curtains:
    - current_position
    light.arc_lamp:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Garage light off and lock the back door
  setup:
    light.garage_light:
      state: 'on'
    lock.back_door:
      state: unlocked
  expect_changes:
    light.garage_light:
      state: 'off'
    lock.back_door:
      state: locked
  ignore_changes:
    light.garage_light:
    - color_mode
    - brightness
