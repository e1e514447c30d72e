---
category: light
tests:
- sentences:
  - The delivery guy says our front steps are pitch black, give him some light
  setup:
    light.stoop_lantern:
      state: 'off'
    light.vestibule_globe:
      state: 'on'
  expect_changes:
    light.stoop_lantern:
      state: 'on'
  ignore_changes:
    light.stoop_lantern:
    - color_mode
    - brightness
- sentences:
  - Andre's dozed off, so kill his reading light but leave mine
  setup:
    light.andres_reading_light:
      state: 'on'
      attributes:
        brightness: 200
    light.naomis_reading_light:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.andres_reading_light:
      state: 'off'
  ignore_changes:
    light.andres_reading_light:
    - color_mode
    - brightness
- sentences:
  - I want every light on the top floor out, apart from the baby's night light
  setup:
    light.andres_reading_light:
      state: 'on'
      attributes:
        brightness: 200
    light.naomis_reading_light:
      state: 'on'
      attributes:
        brightness: 200
    light.medicine_cabinet_light:
      state: 'on'
      attributes:
        brightness: 200
    light.moon_night_light:
      state: 'on'
      attributes:
        brightness: 50
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.andres_reading_light:
      state: 'off'
    light.naomis_reading_light:
      state: 'off'
    light.medicine_cabinet_light:
      state: 'off'
  ignore_changes:
    light.andres_reading_light:
    - color_mode
    - brightness
    light.naomis_reading_light:
    - color_mode
    - brightness
    light.medicine_cabinet_light:
    - color_mode
    - brightness
- sentences:
  - I can barely read my sheet music, give that lamp everything it's got
  context_device: parlor_hi_fi
  setup:
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 60
    light.parlor_chandelier:
      state: 'on'
      attributes:
        brightness: 100
  expect_changes:
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.piano_lamp:
    - color_mode
- sentences:
  - We're done cooking, no need for any lights in this room
  context_device: kitchen_radio
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 200
    light.under_cabinet_lights:
      state: 'on'
    light.den_floor_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.island_pendants:
      state: 'off'
    light.under_cabinet_lights:
      state: 'off'
  ignore_changes:
    light.island_pendants:
    - color_mode
    - brightness
    light.under_cabinet_lights:
    - color_mode
    - brightness
- sentences:
  - It's the holidays, let's have the bookshelves glowing red
  setup:
    light.bookcase_lights:
      state: 'on'
      attributes:
        brightness: 200
        rgb_color:
        - 255
        - 255
        - 255
    light.moon_night_light:
      state: 'on'
      attributes:
        brightness: 50
  expect_changes:
    light.bookcase_lights:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
        - 0
  ignore_changes:
    light.bookcase_lights:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Dim the parlor chandelier to 40 percent
  setup:
    light.parlor_chandelier:
      state: 'on'
      attributes:
        brightness: 255
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.parlor_chandelier:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.parlor_chandelier:
    - color_mode
- sentences:
  - Switch on the string lights in the back garden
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
