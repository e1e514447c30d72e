---
category: light
tests:
- sentences:
  - I can't see a thing in the laundry, help me out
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
  - Nobody's on the first floor any more, so those lights can all go out
  setup:
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.headboard_glow:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.office_light:
      state: 'on'
      attributes:
        brightness: 217
    light.sofa_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.sink_light:
      state: 'on'
  expect_changes:
    light.master_ceiling_light:
      state: 'off'
    light.headboard_glow:
      state: 'off'
    light.moon_lamp:
      state: 'off'
    light.office_light:
      state: 'off'
  ignore_changes:
    light.master_ceiling_light:
    - color_mode
    - brightness
    light.headboard_glow:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.moon_lamp:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.office_light:
    - color_mode
    - brightness
- sentences:
  - Bring the hanging lights over the island down to a fifth
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 217
    light.sink_light:
      state: 'on'
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.island_pendants:
    - color_mode
- sentences:
  - Inês would like her moon lamp green tonight
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.headboard_glow:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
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
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - That's enough light in here, switch it all off
  context_device: kitchen_speaker
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 217
    light.sink_light:
      state: 'on'
    light.sofa_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.office_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.island_pendants:
      state: 'off'
    light.sink_light:
      state: 'off'
  ignore_changes:
    light.island_pendants:
    - color_mode
    - brightness
    light.sink_light:
    - color_mode
    - brightness
- sentences:
  - Apart from the candeeiro, kill every light on the ground floor
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 217
    light.sofa_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.entrance_light:
      state: 'on'
    light.laundry_light:
      state: 'on'
    light.candeeiro:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.office_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.island_pendants:
      state: 'off'
    light.sofa_lamp:
      state: 'off'
    light.entrance_light:
      state: 'off'
    light.laundry_light:
      state: 'off'
  ignore_changes:
    light.island_pendants:
    - color_mode
    - brightness
    light.sofa_lamp:
    - color_mode
    - brightness
    light.entrance_light:
    - color_mode
    - brightness
    light.laundry_light:
    - color_mode
    - brightness
- sentences:
  - Lights at sixty percent
  context_device: office_speaker
  setup:
    light.office_light:
      state: 'on'
      attributes:
        brightness: 217
    light.sofa_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.office_light:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.office_light:
    - color_mode
- sentences:
  - The lamp by the couch needs to be as bright as it goes
  setup:
    light.sofa_lamp:
      state: 'on'
      attributes:
        brightness: 51
    light.candeeiro:
      state: 'on'
      attributes:
        brightness: 51
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.sofa_lamp:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.sofa_lamp:
    - color_mode
- sentences:
  - Make the headboard red and shut off the master ceiling light
  setup:
    light.headboard_glow:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.headboard_glow:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
    light.master_ceiling_light:
      state: 'off'
  ignore_changes:
    light.headboard_glow:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.master_ceiling_light:
    - color_mode
    - brightness
