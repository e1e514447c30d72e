---
category: light
tests:
- sentences:
  - It's pitch black in the scullery and I can't find my wellies
  setup:
    light.scullery_light:
      state: 'off'
  expect_changes:
    light.scullery_light:
      state: 'on'
  ignore_changes:
    light.scullery_light:
    - color_mode
    - brightness
- sentences:
  - Gethin's nodded off over his book, put his lamp out but leave mine
  setup:
    light.gethins_reading_lamp:
      state: 'on'
      attributes:
        brightness: 180
    light.caryss_reading_lamp:
      state: 'on'
      attributes:
        brightness: 180
  expect_changes:
    light.gethins_reading_lamp:
      state: 'off'
  ignore_changes:
    light.gethins_reading_lamp:
    - color_mode
    - brightness
- sentences:
  - Wales have won, so the dresser had better go red
  setup:
    light.dresser_lights:
      state: 'on'
      attributes:
        brightness: 180
        rgb_color:
        - 255
        - 255
        - 255
    light.stone_wall_uplighter:
      state: 'on'
      attributes:
        brightness: 180
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.dresser_lights:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.dresser_lights:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - The spotlights round the fireplace are a bit fierce, twenty percent would do
  setup:
    light.inglenook_spots:
      state: 'on'
      attributes:
        brightness: 180
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 180
  expect_changes:
    light.inglenook_spots:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.inglenook_spots:
    - color_mode
- sentences:
  - The landing is the only light we need upstairs, the others up there can go off
  setup:
    light.landing_light:
      state: 'on'
      attributes:
        brightness: 180
    light.gethins_reading_lamp:
      state: 'on'
      attributes:
        brightness: 180
    light.caryss_reading_lamp:
      state: 'on'
      attributes:
        brightness: 180
    light.dragon_night_light:
      state: 'on'
      attributes:
        brightness: 180
    light.bathroom_downlights:
      state: 'on'
      attributes:
        brightness: 180
    light.beam_lights:
      state: 'on'
      attributes:
        brightness: 180
    light.porch_lantern:
      state: 'on'
  expect_changes:
    light.gethins_reading_lamp:
      state: 'off'
    light.caryss_reading_lamp:
      state: 'off'
    light.dragon_night_light:
      state: 'off'
    light.bathroom_downlights:
      state: 'off'
  ignore_changes:
    light.gethins_reading_lamp:
    - color_mode
    - brightness
    light.caryss_reading_lamp:
    - color_mode
    - brightness
    light.dragon_night_light:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.bathroom_downlights:
    - color_mode
    - brightness
- sentences:
  - Set the table pendants to 80 percent
  setup:
    light.table_pendants:
      state: 'on'
      attributes:
        brightness: 90
  expect_changes:
    light.table_pendants:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.table_pendants:
    - color_mode
- sentences:
  - Switch on the porch lantern and the path lights
  setup:
    light.porch_lantern:
      state: 'off'
    light.path_lights:
      state: 'off'
  expect_changes:
    light.porch_lantern:
      state: 'on'
    light.path_lights:
      state: 'on'
  ignore_changes:
    light.porch_lantern:
    - color_mode
    - brightness
    light.path_lights:
    - color_mode
    - brightness
- sentences:
  - Turn off the lights in this room
  context_device: extension_hi_fi
  setup:
    light.table_pendants:
      state: 'on'
      attributes:
        brightness: 180
    light.stone_wall_uplighter:
      state: 'on'
      attributes:
        brightness: 180
    light.beam_lights:
      state: 'on'
      attributes:
        brightness: 180
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 180
  expect_changes:
    light.table_pendants:
      state: 'off'
    light.stone_wall_uplighter:
      state: 'off'
  ignore_changes:
    light.table_pendants:
    - color_mode
    - brightness
    light.stone_wall_uplighter:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
