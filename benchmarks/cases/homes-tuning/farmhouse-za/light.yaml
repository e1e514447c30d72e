---
category: light
tests:
- sentences:
  - Turn off the left bedside lamp
  setup:
    light.left_bedside_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.right_bedside_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.left_bedside_lamp:
      state: 'off'
  ignore_changes:
    light.left_bedside_lamp:
    - color_mode
    - brightness
- sentences:
  - Dim the dining ceiling light to 20%
  setup:
    light.dining_ceiling_light:
      state: 'on'
      attributes:
        brightness: 255
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 255
  expect_changes:
    light.dining_ceiling_light:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.dining_ceiling_light:
    - color_mode
- sentences:
  - Switch the cottage light on
  setup:
    light.cottage_light:
      state: 'off'
  expect_changes:
    light.cottage_light:
      state: 'on'
  ignore_changes:
    light.cottage_light:
    - color_mode
    - brightness
- sentences:
  - I can't see whether the chops are done, give me some light at the barbecue
  setup:
    light.braai_light:
      state: 'off'
  expect_changes:
    light.braai_light:
      state: 'on'
  ignore_changes:
    light.braai_light:
    - color_mode
    - brightness
- sentences:
  - The kids would love the lamp in the loft to be green, if you don't mind
  setup:
    light.loft_floor_lamp:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.wine_rack_strip:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.loft_floor_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 255
        - 0
  ignore_changes:
    light.loft_floor_lamp:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Put the standing lamp on in here, I want to read
  context_device: lounge_tv
  setup:
    light.lounge_floor_lamp:
      state: 'off'
    light.loft_floor_lamp:
      state: 'off'
    light.lounge_ceiling_light:
      state: 'off'
  expect_changes:
    light.lounge_floor_lamp:
      state: 'on'
  ignore_changes:
    light.lounge_floor_lamp:
    - color_mode
    - brightness
- sentences:
  - The overhead light in the lounge is on forty, give it another twenty percent
  setup:
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 102
    light.lounge_floor_lamp:
      state: 'on'
      attributes:
        brightness: 102
  expect_changes:
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.lounge_ceiling_light:
    - color_mode
- sentences:
  - All finished in here, the light can go out
  context_device: scullery_extractor
  setup:
    light.scullery_light:
      state: 'on'
    light.dining_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.cottage_light:
      state: 'on'
  expect_changes:
    light.scullery_light:
      state: 'off'
  ignore_changes:
    light.scullery_light:
    - color_mode
    - brightness
