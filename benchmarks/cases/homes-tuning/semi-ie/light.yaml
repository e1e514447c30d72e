---
category: light
tests:
- sentences:
  - I can't see to sort the washing, it's pitch black in the utility
  setup:
    light.utility_light:
      state: 'off'
  expect_changes:
    light.utility_light:
      state: 'on'
  ignore_changes:
    light.utility_light:
    - color_mode
    - brightness
- sentences:
  - Knock off the big light there, the lamps will do us
  context_device: sitting_room_telly
  setup:
    light.big_light:
      state: 'on'
      attributes:
        brightness: 204
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.alcove_strip:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.big_light:
      state: 'off'
  ignore_changes:
    light.big_light:
    - color_mode
    - brightness
- sentences:
  - Sadhbh's afraid of the dark, so leave the landing lit but put out every other light upstairs
  setup:
    light.landing_light:
      state: 'on'
      attributes:
        brightness: 204
    light.bedside_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.sadhbhs_fairy_lights:
      state: 'on'
      attributes:
        brightness: 204
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.mirror_light:
      state: 'on'
    light.kitchen_spots:
      state: 'on'
      attributes:
        brightness: 204
    light.hall_lantern:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.bedside_lamp:
      state: 'off'
    light.sadhbhs_fairy_lights:
      state: 'off'
    light.desk_lamp:
      state: 'off'
    light.mirror_light:
      state: 'off'
  ignore_changes:
    light.bedside_lamp:
    - color_mode
    - brightness
    light.sadhbhs_fairy_lights:
    - color_mode
    - brightness
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    light.desk_lamp:
    - color_mode
    - brightness
    light.mirror_light:
    - color_mode
    - brightness
- sentences:
  - The ones hanging over the island are blinding me, forty percent is plenty
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 255
    light.kitchen_spots:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.island_pendants:
    - color_mode
- sentences:
  - Shels won the league, so let's have the alcove glowing red
  setup:
    light.alcove_strip:
      state: 'on'
      attributes:
        brightness: 204
        rgb_color:
        - 255
        - 255
        - 255
    light.sadhbhs_fairy_lights:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes:
    light.alcove_strip:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.alcove_strip:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - We're all finished eating, no need for any lights in here now
  context_device: kitchen_radio
  setup:
    light.kitchen_spots:
      state: 'on'
      attributes:
        brightness: 204
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 204
    light.standard_lamp:
      state: 'on'
      attributes:
        brightness: 204
    light.utility_light:
      state: 'on'
  expect_changes:
    light.kitchen_spots:
      state: 'off'
    light.island_pendants:
      state: 'off'
  ignore_changes:
    light.kitchen_spots:
    - color_mode
    - brightness
    light.island_pendants:
    - color_mode
    - brightness
- sentences:
  - Set the desk lamp to 80 percent
  setup:
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 77
  expect_changes:
    light.desk_lamp:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.desk_lamp:
    - color_mode
- sentences:
  - Switch on the festoon lights
  setup:
    light.festoon_lights:
      state: 'off'
  expect_changes:
    light.festoon_lights:
      state: 'on'
  ignore_changes:
    light.festoon_lights:
    - color_mode
    - brightness
