---
category: light
tests:
- sentences:
  - I'm trying to sort the washing and it's pitch black in the laundry
  setup:
    light.laundry_fluoro:
      state: 'off'
  expect_changes:
    light.laundry_fluoro:
      state: 'on'
  ignore_changes:
    light.laundry_fluoro:
    - color_mode
    - brightness
- sentences:
  - Matilda reckons her koala should glow green tonight
  setup:
    light.koala_night_light:
      state: 'on'
      attributes:
        brightness: 204
        rgb_color:
        - 255
        - 255
        - 255
    light.bar_strip:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.koala_night_light:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 255
        - 0
  ignore_changes:
    light.koala_night_light:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Everyone's come up for tea, so kill the downstairs lights
  setup:
    light.bar_strip:
      state: 'on'
      attributes:
        brightness: 204
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 204
    light.laundry_fluoro:
      state: 'on'
    light.kitchen_downlights:
      state: 'on'
      attributes:
        brightness: 204
    light.leadlight_pendant:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.bar_strip:
      state: 'off'
    light.pool_table_light:
      state: 'off'
    light.laundry_fluoro:
      state: 'off'
  ignore_changes:
    light.bar_strip:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.pool_table_light:
    - color_mode
    - brightness
    light.laundry_fluoro:
    - color_mode
    - brightness
- sentences:
  - The porch light's bringing in the moths, knock it back to twenty percent
  setup:
    light.verandah_lantern:
      state: 'on'
      attributes:
        brightness: 204
    light.leadlight_pendant:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.verandah_lantern:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.verandah_lantern:
    - color_mode
- sentences:
  - Lights out in here, but leave the one on the piano
  context_device: lounge_tv
  setup:
    light.lounge_chandelier:
      state: 'on'
      attributes:
        brightness: 204
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.kitchen_downlights:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.lounge_chandelier:
      state: 'off'
  ignore_changes:
    light.lounge_chandelier:
    - color_mode
    - brightness
- sentences:
  - I can hardly see the balls, give me full brightness over the billiard table
  setup:
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 51
    light.bar_strip:
      state: 'on'
      attributes:
        brightness: 51
  expect_changes:
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.pool_table_light:
    - color_mode
- sentences:
  - Dim the kitchen downlights to 40 percent
  setup:
    light.kitchen_downlights:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.kitchen_downlights:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.kitchen_downlights:
    - color_mode
- sentences:
  - Switch on the mango tree fairy lights
  setup:
    light.mango_tree_fairy_lights:
      state: 'off'
  expect_changes:
    light.mango_tree_fairy_lights:
      state: 'on'
  ignore_changes:
    light.mango_tree_fairy_lights:
    - color_mode
    - brightness
