---
category: light
tests:
- sentences:
  - I can't see what I'm eating, the dining room needs some light
  setup:
    light.chandelier:
      state: 'off'
  expect_changes:
    light.chandelier:
      state: 'on'
  ignore_changes:
    light.chandelier:
    - color_mode
    - brightness
- sentences:
  - We're all up in bed now, so the downstairs lights can go off
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 217
    light.reading_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 217
    light.entrance_light:
      state: 'on'
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.island_pendants:
      state: 'off'
    light.reading_lamp:
      state: 'off'
    light.chandelier:
      state: 'off'
    light.entrance_light:
      state: 'off'
  ignore_changes:
    light.island_pendants:
    - color_mode
    - brightness
    light.reading_lamp:
    - color_mode
    - brightness
    light.chandelier:
    - color_mode
    - brightness
    light.entrance_light:
    - color_mode
    - brightness
- sentences:
  - Bring Ana's lamp down to a fifth of full brightness
  setup:
    light.anas_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.ruis_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.anas_lamp:
      state: 'on'
      attributes:
        brightness: 51
  ignore_changes:
    light.anas_lamp:
    - color_mode
- sentences:
  - Could the baby's moon lamp glow red instead
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 255
        - 255
        brightness: 217
    light.candeeiro:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 255
        - 255
        brightness: 217
  expect_changes:
    light.moon_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 0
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
  - Kill the lights in here, would you
  context_device: kitchen_speaker
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 217
    light.under_cabinet_lights:
      state: 'on'
      attributes:
        brightness: 217
    light.chandelier:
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
  - Lights to sixty percent
  context_device: office_speaker
  setup:
    light.office_light:
      state: 'on'
      attributes:
        brightness: 217
    light.master_ceiling_light:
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
  - Apart from Rui's lamp, every light in the master bedroom should be off
  setup:
    light.master_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.ruis_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.anas_lamp:
      state: 'on'
      attributes:
        brightness: 217
    light.office_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.master_ceiling_light:
      state: 'off'
    light.anas_lamp:
      state: 'off'
  ignore_changes:
    light.master_ceiling_light:
    - color_mode
    - brightness
    light.anas_lamp:
    - color_mode
    - brightness
- sentences:
  - I'd like the candeeiro in blue this evening
  setup:
    light.candeeiro:
      state: 'on'
      attributes:
        rgb_color:
        - 255
        - 255
        - 255
        brightness: 217
    light.reading_lamp:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.candeeiro:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.candeeiro:
    - color_mode
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
    - brightness
- sentences:
  - Put the pendants over the island at 80 and the chandelier at 40 percent
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 26
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 26
    light.under_cabinet_lights:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 204
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.island_pendants:
    - color_mode
    light.chandelier:
    - color_mode
