---
category: light
tests:
- sentences:
  - It's pitch black in the laundry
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
  - Nobody's downstairs any more, get the lights down there off
  setup:
    light.lampara_del_salon:
      state: 'on'
      attributes:
        brightness: 230
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 230
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 230
    light.entrance_light:
      state: 'on'
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
    light.guest_lamp:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.lampara_del_salon:
      state: 'off'
    light.island_pendants:
      state: 'off'
    light.chandelier:
      state: 'off'
    light.entrance_light:
      state: 'off'
  ignore_changes:
    light.lampara_del_salon:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.island_pendants:
    - color_mode
    - brightness
    light.chandelier:
    - color_mode
    - brightness
    light.entrance_light:
    - color_mode
    - brightness
- sentences:
  - Could we have the chandelier at three quarters
  setup:
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 191
  ignore_changes:
    light.chandelier:
    - color_mode
- sentences:
  - Dim the lights over the island to 20
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.island_pendants:
    - color_mode
- sentences:
  - Give me some light in here
  context_device: dehumidifier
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
  - Light to sixty percent
  context_device: master_speaker
  setup:
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 153
  ignore_changes:
    light.master_ceiling_light:
    - color_mode
- sentences:
  - Change the lampara del salon to red
  setup:
    light.lampara_del_salon:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.lampara_del_salon:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.lampara_del_salon:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - The kids want their LED strip blue
  setup:
    light.playroom_led_strip:
      state: 'on'
      attributes:
        brightness: 230
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes:
    light.playroom_led_strip:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.playroom_led_strip:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Turn the fairy lights on out on the terrace
  setup:
    light.string_lights:
      state: 'off'
  expect_changes:
    light.string_lights:
      state: 'on'
  ignore_changes:
    light.string_lights:
    - color_mode
    - brightness
- sentences:
  - Upstairs lights off, all but the guest lamp
  setup:
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 230
    light.playroom_led_strip:
      state: 'on'
      attributes:
        brightness: 230
    light.playroom_ceiling_light:
      state: 'on'
    light.guest_lamp:
      state: 'on'
      attributes:
        brightness: 230
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    light.master_ceiling_light:
      state: 'off'
    light.playroom_led_strip:
      state: 'off'
    light.playroom_ceiling_light:
      state: 'off'
  ignore_changes:
    light.master_ceiling_light:
    - color_mode
    - brightness
    light.playroom_led_strip:
    - color_mode
    - rgb_color
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
    light.playroom_ceiling_light:
    - color_mode
    - brightness
