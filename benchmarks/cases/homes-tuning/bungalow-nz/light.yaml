---
category: light
tests:
- sentences:
  - It's pitch black in the wash house and I can't find the pegs
  setup:
    light.laundry_light:
      state: 'off'
  expect_changes:
    light.laundry_light:
      state: 'on'
  ignore_changes:
    light.laundry_light:
    - color_mode
    - brightness
- sentences:
  - We're about to watch a movie, lounge lights off but leave the standard lamp going
  setup:
    light.lounge_pendant:
      state: 'on'
      attributes:
        brightness: 204
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.hall_light:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.lounge_pendant:
      state: 'off'
  ignore_changes:
    light.lounge_pendant:
    - color_mode
    - brightness
- sentences:
  - Manaia reckons her moon should be green tonight
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 204
        rgb_color:
        - 255
        - 255
        - 255
    light.bench_strip:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.moon_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 255
        - 0
  ignore_changes:
    light.moon_lamp:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - The mozzies are swarming, kill both lights out here
  context_device: verandah_speaker
  setup:
    light.verandah_lantern:
      state: 'on'
    light.festoon_lights:
      state: 'on'
      attributes:
        brightness: 204
    light.lounge_pendant:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.verandah_lantern:
      state: 'off'
    light.festoon_lights:
      state: 'off'
  ignore_changes:
    light.verandah_lantern:
    - color_mode
    - brightness
    light.festoon_lights:
    - color_mode
    - brightness
- sentences:
  - Knock the light in the passage back to twenty percent so it doesn't wake the wee one
  setup:
    light.hall_light:
      state: 'on'
      attributes:
        brightness: 204
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.hall_light:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.hall_light:
    - color_mode
- sentences:
  - I'm trying to get a splinter out, I need the downlights as bright as they'll go
  setup:
    light.kitchen_downlights:
      state: 'on'
      attributes:
        brightness: 77
  expect_changes:
    light.kitchen_downlights:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.kitchen_downlights:
    - color_mode
- sentences:
  - Set the bedside lamp to 60 percent
  setup:
    light.bedside_lamp:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.bedside_lamp:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.bedside_lamp:
    - color_mode
- sentences:
  - Switch off the workbench light, thanks
  setup:
    light.workbench_light:
      state: 'on'
    light.sleepout_light:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.workbench_light:
      state: 'off'
  ignore_changes:
    light.workbench_light:
    - color_mode
    - brightness
